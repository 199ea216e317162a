"""The room kinds have one atom for each cell, which holds if it is shaded."""

from collections.abc import Callable, Iterator, Sequence

from game.deadline import check_time
from game.rules import rooms
from game.rules.grid import Cell, CellSet, Grid, cells_in, only_first
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, SHADED, cells_with
from game.rules.puzzle import Puzzle
from game.rules.rule import Rule
from game.solve.program import Encoding, Program


def _shaded(cell: Cell) -> int:
    return cell + 1


def _empty(cell: Cell) -> int:
    return -cell - 1


def _each_shaded(cells: CellSet) -> list[int]:
    return [_shaded(cell) for cell in cells_in(cells)]


def _no_touching(puzzle: Puzzle, program: Program) -> None:
    cols = puzzle.cols
    size = puzzle.grid.size
    program.forbid((_shaded(cell), _shaded(cell + 1)) for cell in range(size) if cell % cols != cols - 1)
    program.forbid((_shaded(cell), _shaded(cell + cols)) for cell in range(size - cols))


def _stars_apart(puzzle: Puzzle, program: Program) -> None:
    _no_touching(puzzle, program)
    cols = puzzle.cols
    for top_left in cells_in(puzzle.grid.box(0, 0, puzzle.rows - 1, cols - 1)):
        falling = _shaded(top_left), _shaded(top_left + cols + 1)
        rising = _shaded(top_left + 1), _shaded(top_left + cols)
        program.forbid([falling, rising])


def _reached(grid: Grid, cells: CellSet, program: Program) -> dict[Cell, int]:
    """Returns for each cell an atom that spreads from empty cell to empty cell. The caller says where it starts."""
    atoms = {cell: program.atom() for cell in cells_in(cells)}
    for cell, atom in atoms.items():
        for other in grid.neighbours[cell]:
            if other in atoms:
                program.derive(atom, (atoms[other], _empty(cell)))
    return atoms


def _whites_connect(puzzle: Puzzle, program: Program) -> None:
    reached = _reached(puzzle.grid, puzzle.grid.everything, program)
    # Shaded cells never touch, so one of the first two is empty.
    program.derive(reached[0], (_empty(0),))
    if 1 in reached:
        program.derive(reached[1], (_shaded(0), _empty(1)))
    program.forbid((_empty(cell), -atom) for cell, atom in reached.items())
    if min(puzzle.rows, puzzle.cols) > 1:  # No cell is walled in. That follows, but this spares the solver finding it.
        program.forbid([_shaded(cell) for cell in beside] for beside in puzzle.grid.neighbours)


def _line_rule(puzzle: Puzzle, program: Program) -> None:
    program.forbid([_empty(cell) for cell in run] for run in puzzle.runs)


def _room_counts(puzzle: Puzzle, program: Program) -> None:
    for room in puzzle.rooms:
        if room.number is not None:
            program.exactly(room.number, _each_shaded(room.cells))


def _stars_per_line(puzzle: Puzzle, program: Program) -> None:
    for line in puzzle.grid.lines:
        program.exactly(puzzle.stars, _each_shaded(line))


def _room_letters(puzzle: Puzzle, program: Program) -> None:
    for room in puzzle.rooms:
        if room.letter is not None and room.opposite_sum is not None:
            unmatched = program.atom()
            for cell in cells_in(rooms.paired_cells(room)):
                program.derive(unmatched, (_shaded(cell), _empty(room.opposite_sum - cell)))
            program.forbid([(unmatched if room.letter == "S" else -unmatched,)])


def _areas_reached(puzzle: Puzzle, program: Program) -> None:
    """In Exact Akichiwake some area is as large as its number. That none is larger is left to `_large_areas`."""
    if not puzzle.exact:
        return
    for room in puzzle.rooms:
        if room.number:
            reached = _reached(puzzle.walled_grid, room.cells, program)
            seeds = [program.atom() for _ in reached]
            program.choose(seeds)
            program.exactly(1, seeds)
            for seed, (cell, atom) in zip(seeds, reached.items()):
                program.derive(atom, (seed, _empty(cell)))
            program.exactly(room.number, list(reached.values()))


def _large_areas(puzzle: Puzzle, marks: str) -> Iterator[list[int]]:
    """Yields empty patches of one cell too many. A room has too many shapes of those to forbid them beforehand."""
    grid = puzzle.walled_grid
    empty = cells_with(marks, EMPTY)
    for room in puzzle.rooms:
        if room.number is not None:
            for area in grid.areas(room.cells & empty):
                uncovered = area if area.bit_count() > room.number else 0
                while uncovered:
                    check_time()
                    patch = grid.patch(only_first(uncovered), area, room.number + 1)
                    yield [_empty(cell) for cell in cells_in(patch)]
                    uncovered &= ~patch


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
        self._atoms = range(1, puzzle.grid.size + 1)
        self.program = Program(puzzle.grid.size)
        self.program.choose(self._atoms)
        for rule in kind_of(puzzle).rules:
            CONSTRAINTS[rule](puzzle, self.program)

    def literal(self, cell: Cell, mark: str) -> int:
        return _shaded(cell) if mark == SHADED else _empty(cell)

    def solve(self, assumptions: Sequence[int] = ()) -> str | None:
        limits_areas = kind_of(self._puzzle).uses(rooms.area_limits)
        while (values := self.program.solve(self._atoms, assumptions)) is not None:
            marks = "".join([SHADED if value else EMPTY for value in values])
            too_large = list(_large_areas(self._puzzle, marks)) if limits_areas else []
            if not too_large:
                return marks
            self.program.forbid(too_large)
        return None
