"""The room kinds: one variable a cell, true for shaded. Rules about connected areas are added lazily."""

from collections.abc import Callable, Iterator, Sequence

from game.rules import rooms
from game.rules.grid import bits
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, SHADED, cells_with
from game.rules.puzzle import Puzzle, Room
from game.rules.rule import Rule
from game.solve.formula import Formula


def _shaded(cells: int) -> list[int]:
    return [cell + 1 for cell in bits(cells)]


def _white(cells: int) -> list[int]:
    return [-cell - 1 for cell in bits(cells)]


def _no_touching(puzzle: Puzzle, formula: Formula) -> None:
    cols, size = puzzle.cols, puzzle.grid.size
    formula.clauses += [(-at, -at - 1) for at in range(1, size + 1) if at % cols]
    formula.clauses += [(-at, -at - cols) for at in range(1, size - cols + 1)]


def _stars_apart(puzzle: Puzzle, formula: Formula) -> None:
    _no_touching(puzzle, formula)
    cols = puzzle.cols
    for at in range(1, puzzle.grid.size - cols + 1):
        if at % cols:
            formula.clauses += [(-at, -at - cols - 1), (-at - 1, -at - cols)]


def _no_lone_whites(puzzle: Puzzle, formula: Formula) -> None:
    """The smallest pockets are ruled out at once; larger ones when a candidate shows them."""
    if min(puzzle.rows, puzzle.cols) > 1:
        formula.clauses += [[-cell - 1 for cell in beside] for beside in puzzle.grid.neighbours]


def _line_rule(puzzle: Puzzle, formula: Formula) -> None:
    formula.clauses += [range(run.start + 1, run.stop + 1, run.step) for run in puzzle.runs]


def _room_counts(puzzle: Puzzle, formula: Formula) -> None:
    for room in puzzle.rooms:
        if room.number is not None:
            formula.exactly(_shaded(room.cells), room.number)


def _stars_per_line(puzzle: Puzzle, formula: Formula) -> None:
    for line in puzzle.grid.row_masks + puzzle.grid.column_masks:
        formula.exactly(_shaded(line), puzzle.stars)


def _room_letters(puzzle: Puzzle, formula: Formula) -> None:
    for room in puzzle.rooms:
        if room.letter is not None and room.turn is not None:
            pairs = [(cell + 1, room.turn - cell + 1) for cell in bits(rooms.paired_cells(room))]
            if room.letter == "S":
                formula.clauses += [(-one, other) for one, other in pairs]
            else:
                unmatched = [formula.variable() for _ in pairs]
                formula.clauses.append(unmatched)
                for flag, (one, other) in zip(unmatched, pairs):
                    formula.clauses += [(-flag, one), (-flag, -other)]


def _cut_off(puzzle: Puzzle, shaded: int) -> Iterator[list[int]]:
    grid = puzzle.grid
    areas = sorted(grid.areas(grid.everything & ~shaded), key=int.bit_count)
    for pocket in areas[:-1]:
        # Of the pocket's fence, the stretch along any one part beyond it already cuts the board.
        fence = grid.beside(pocket) & shaded
        beyond = grid.flood(areas[-1], grid.everything & ~pocket & ~fence)
        yield _white(fence & grid.beside(beyond))


def _wrong_areas(puzzle: Puzzle, shaded: int) -> Iterator[list[int]]:
    for room in puzzle.rooms:
        if room.number is not None:
            areas = list(puzzle.walled_grid.areas(room.cells & ~shaded))
            for area in areas:
                if area.bit_count() > room.number:
                    yield from map(_shaded, _pieces(puzzle, area, room.number + 1))
            if puzzle.exact and max(map(int.bit_count, areas), default=0) < room.number:
                yield _white(_needed_fence(puzzle, room, room.cells & shaded))


def _pieces(puzzle: Puzzle, area: int, size: int) -> Iterator[int]:
    """Connected pieces of `size` cells that together cover `area`."""
    left = area
    while left:
        piece = puzzle.walled_grid.piece(left & -left, area, size)
        yield piece
        left &= ~piece


def _needed_fence(puzzle: Puzzle, room: Room, fence: int) -> int:
    """The shaded cells that keep every area of the room below its number."""
    assert room.number is not None
    for cell in bits(fence):
        if puzzle.walled_grid.flood(1 << cell, room.cells & ~fence).bit_count() < room.number:
            fence ^= 1 << cell
    return fence


_CLAUSES: dict[Rule, Callable[[Puzzle, Formula], None]] = {
    rooms.no_touching: _no_touching,
    rooms.stars_apart: _stars_apart,
    rooms.whites_connect: _no_lone_whites,
    rooms.line_rule: _line_rule,
    rooms.room_counts: _room_counts,
    rooms.stars_per_line: _stars_per_line,
    rooms.room_letters: _room_letters,
}
_LAZY_CLAUSES: dict[Rule, Callable[[Puzzle, int], Iterator[list[int]]]] = {
    rooms.whites_connect: _cut_off,
    rooms.area_limits: _wrong_areas,
}


class RoomEncoding:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.formula = Formula(puzzle.grid.size)
        rules = kind_of(puzzle).rules
        self._lazy = [_LAZY_CLAUSES[rule] for rule in rules if rule in _LAZY_CLAUSES]
        for rule in rules:
            if rule in _CLAUSES:
                _CLAUSES[rule](puzzle, self.formula)

    def literal(self, cell: int, mark: str) -> int:
        return cell + 1 if mark == SHADED else -cell - 1

    def solve(self, assumptions: Sequence[int] = ()) -> str | None:
        while (model := self.formula.solve(assumptions)) is not None:
            marks = "".join([SHADED if value else EMPTY for value in model[1 : self._puzzle.grid.size + 1]])
            shaded = cells_with(marks, SHADED)
            objections = [clause for find in self._lazy for clause in find(self._puzzle, shaded)]
            if not objections:
                return marks
            self.formula.clauses += objections
        return None

    def exclude(self, solution: str) -> None:
        self.formula.clauses.append([-self.literal(cell, mark) for cell, mark in enumerate(solution)])
