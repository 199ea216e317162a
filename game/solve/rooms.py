"""The room kinds: one atom a cell, true for shaded."""

from collections.abc import Callable, Iterator, Sequence

from game.deadline import check_time
from game.rules import rooms
from game.rules.grid import Grid, cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, SHADED, cells_with
from game.rules.puzzle import Puzzle
from game.rules.rule import Rule
from game.solve.encoding import Encoding
from game.solve.program import Program


def _shaded(cells: int) -> list[int]:
    return [cell + 1 for cell in cells_in(cells)]


def _white(cells: int) -> list[int]:
    return [-cell - 1 for cell in cells_in(cells)]


def _no_touching(puzzle: Puzzle, program: Program) -> None:
    cols = puzzle.cols
    size = puzzle.grid.size
    program.forbid((at, at + 1) for at in range(1, size + 1) if at % cols)
    program.forbid((at, at + cols) for at in range(1, size - cols + 1))


def _stars_apart(puzzle: Puzzle, program: Program) -> None:
    _no_touching(puzzle, program)
    cols = puzzle.cols
    for at in range(1, puzzle.grid.size - cols + 1):
        if at % cols:
            program.forbid([(at, at + cols + 1), (at + 1, at + cols)])


def _reached(grid: Grid, cells: int, program: Program) -> dict[int, int]:
    """For each cell, an atom that spreads from white cell to white cell. The caller says where it starts."""
    atoms = {cell: program.atom() for cell in cells_in(cells)}
    for cell, atom in atoms.items():
        for other in grid.neighbours[cell]:
            if other in atoms:
                program.derive(atom, (atoms[other], -cell - 1))
    return atoms


def _whites_connect(puzzle: Puzzle, program: Program) -> None:
    reached = _reached(puzzle.grid, puzzle.grid.everything, program)
    # Shaded cells never touch, so one of the first two is white.
    program.derive(reached[0], (-1,))
    if 1 in reached:
        program.derive(reached[1], (1, -2))
    program.forbid((-cell - 1, -atom) for cell, atom in reached.items())
    if min(puzzle.rows, puzzle.cols) > 1:  # Follows from the above, but spares the solver finding it out.
        program.forbid([cell + 1 for cell in beside] for beside in puzzle.grid.neighbours)


def _line_rule(puzzle: Puzzle, program: Program) -> None:
    program.forbid([-cell - 1 for cell in run] for run in puzzle.runs)


def _room_counts(puzzle: Puzzle, program: Program) -> None:
    for room in puzzle.rooms:
        if room.number is not None:
            program.exactly(room.number, _shaded(room.cells))


def _stars_per_line(puzzle: Puzzle, program: Program) -> None:
    for line in puzzle.grid.row_masks + puzzle.grid.column_masks:
        program.exactly(puzzle.stars, _shaded(line))


def _room_letters(puzzle: Puzzle, program: Program) -> None:
    for room in puzzle.rooms:
        if room.letter is not None and room.opposite_sum is not None:
            unmatched = program.atom()
            for cell in cells_in(rooms.paired_cells(room)):
                program.derive(unmatched, (cell + 1, cell - room.opposite_sum - 1))
            program.forbid([(unmatched if room.letter == "S" else -unmatched,)])


def _areas_reached(puzzle: Puzzle, program: Program) -> None:
    """Some area is as large as its number. That none is larger is left to `_large_areas`."""
    for room in puzzle.rooms if puzzle.exact else ():
        if room.number:
            reached = _reached(puzzle.walled_grid, room.cells, program)
            seeds = [program.atom() for _ in reached]
            program.choose(seeds)
            program.exactly(1, seeds)
            for seed, (cell, atom) in zip(seeds, reached.items()):
                program.derive(atom, (seed, -cell - 1))
            program.exactly(room.number, list(reached.values()))


def _large_areas(puzzle: Puzzle, marks: str) -> Iterator[list[int]]:
    """White pieces of one cell too many. A room has too many shapes of those to forbid them all beforehand."""
    grid = puzzle.walled_grid
    white = cells_with(marks, EMPTY)
    for room in puzzle.rooms:
        if room.number is not None:
            for area in grid.areas(room.cells & white):
                uncovered = area if area.bit_count() > room.number else 0
                while uncovered:
                    check_time()
                    piece = grid.patch(uncovered & -uncovered, area, room.number + 1)
                    yield _white(piece)
                    uncovered &= ~piece


CONSTRAINTS: dict[Rule, Callable[[Puzzle, Program], None]] = {
    rooms.no_touching: _no_touching,
    rooms.stars_apart: _stars_apart,
    rooms.whites_connect: _whites_connect,
    rooms.line_rule: _line_rule,
    rooms.room_counts: _room_counts,
    rooms.stars_per_line: _stars_per_line,
    rooms.room_letters: _room_letters,
    rooms.area_limits: _areas_reached,
}


class RoomEncoding(Encoding):
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._cells = range(1, puzzle.grid.size + 1)
        self.program = Program(puzzle.grid.size)
        self.program.choose(self._cells)
        for rule in kind_of(puzzle).rules:
            CONSTRAINTS[rule](puzzle, self.program)

    def literal(self, cell: int, mark: str) -> int:
        return cell + 1 if mark == SHADED else -cell - 1

    def solve(self, assumptions: Sequence[int] = ()) -> str | None:
        limits_areas = kind_of(self._puzzle).uses(rooms.area_limits)
        while (values := self.program.solve(self._cells, assumptions)) is not None:
            marks = "".join([SHADED if value else EMPTY for value in values])
            if not (limits_areas and (too_large := list(_large_areas(self._puzzle, marks)))):
                return marks
            self.program.forbid(too_large)
        return None
