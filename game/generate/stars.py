"""A star board is drafted as a few large rooms, stars that fit them, and then the numbers that those give."""

from dataclasses import asdict, replace
from random import Random
from statistics import mode

from game.generate.drafter import Candidate, Order, Rework, Reworker
from game.generate.rooms.layouts import is_room_of_at_least, with_rooms
from game.generate.rooms.shading import random_shading
from game.generate.themes import PuzzleTheme
from game.rules.grid import Cell, CellSet, Grid, cell_set, cells_in, has_cell, union
from game.rules.judge import broken_rules
from game.rules.marks import SHADED, cells_with
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, EXPERT, HARD, MEDIUM, STARTER
from game.solve.solver import has_several_solutions


def _handed(grid: Grid, rooms: list[CellSet], cell: Cell, taker: CellSet, mirror: Mirror) -> list[CellSet]:
    """Returns the rooms after one has taken a cell, and its mirror image the opposite cell."""
    gains = {taker: 1 << cell}
    twin = mirror.image(grid, taker)
    gains[twin] = gains.get(twin, 0) | mirror.image(grid, 1 << cell)
    moved = mirror.with_image(grid, 1 << cell)
    return [(room & ~moved) | gains.get(room, 0) for room in rooms]


def _centre(grid: Grid) -> CellSet:
    """Returns the cell that a half turn leaves in place, if there is one."""
    return 1 << (grid.size // 2) if grid.size % 2 == 1 else 0


def _seeds(grid: Grid, count: int, random: Random, mirror: Mirror) -> list[Cell]:
    if mirror is Mirror.NONE:
        return random.sample(range(grid.size), count)
    first_half = cell_set(random.sample(range(grid.size // 2), count // 2))
    return list(cells_in(mirror.with_image(grid, first_half) | _centre(grid)))


def _best_to_take(grid: Grid, room: CellSet, ring: CellSet, random: Random) -> Cell:
    """Cells in a nook come first, which keeps a room compact."""
    return max(cells_in(ring), key=lambda cell: (grid.around(1 << cell) & room).bit_count() + 3 * random.random())


def grown_rooms(grid: Grid, count: int, random: Random, mirror: Mirror) -> list[CellSet]:
    rooms = [1 << cell for cell in _seeds(grid, count, random, mirror)]
    while free := grid.everything & ~union(rooms):
        room = random.choice(rooms)
        if ring := grid.beside(room) & free:
            rooms = _handed(grid, rooms, _best_to_take(grid, room, ring, random), room, mirror)
    return rooms


def with_a_border_moved(
    grid: Grid, rooms: list[CellSet], near: Cell, random: Random, mirror: Mirror
) -> list[CellSet] | None:
    """Returns the rooms with a cell handed across a border, if one nearby can be."""
    fixed = 0 if mirror is Mirror.NONE else _centre(grid)
    nearby = list(cells_in(grid.around(grid.around(1 << near))))
    for cell in random.sample(nearby, len(nearby)):
        takers = [room for room in rooms if room & grid.beside(1 << cell) and not room >> cell & 1]
        if takers and not fixed >> cell & 1:
            after = _handed(grid, rooms, cell, random.choice(takers), mirror)
            if all(is_room_of_at_least(grid, room, 2) for room in set(after) - set(rooms)):
                return after
    return None


# For each tier, the patience and how often a sidestep is tried. Stars reach along whole lines, so a new start mostly
# does better than a long repair; but few boards are easy enough, or hard enough, by chance.
_PATIENCE_AND_SIDESTEPS = {STARTER: (200, 3), EASY: (200, 3), MEDIUM: (25, 26), HARD: (25, 26), EXPERT: (60, 1)}
_FEWEST_AND_MOST_ROOMS = {1: (4, 7), 2: (5, 8)}  # By the stars in a line.
_HARDENING_PATIENCE = 70  # Hardly one small board in a hundred is expert by chance.
_LARGEST_ROOM = 0.47  # Of the board.


class _WithoutLineRule(Puzzle):
    def has_border(self, cell: Cell, later: Cell) -> bool:
        return False


class StarDrafter(Reworker):
    def __init__(self, order: Order, random: Random, plainness: float) -> None:
        super().__init__(order, random, plainness)
        side = self.grid.rows
        self.patience, self.sidestep_every = _PATIENCE_AND_SIDESTEPS[self.goal.tier]
        if side > 10:  # There few starts have any solution.
            self.patience = max(self.patience, 150)
        self.hardening_patience = _HARDENING_PATIENCE
        self._mirror = Mirror.HALF_TURN if self.theme is PuzzleTheme.SYMMETRIC else Mirror.NONE
        self._fewest_numbers = 3 if self.theme is PuzzleTheme.ONE_NUMBER else 1
        stars = 2 if side >= 9 and random.random() < 0.8 else 1
        line_rule = random.choice(self.kind.line_rules)
        self._without_rooms = Puzzle(self.kind.name, side, side, line_rule=line_rule, stars=stars)

    def start(self) -> Candidate | None:
        room_count = self.random.randint(*_FEWEST_AND_MOST_ROOMS[self._without_rooms.stars])
        return self._with_numbers(grown_rooms(self.grid, room_count, self.random, self._mirror), solution=None)

    def rework(self, candidate: Candidate, cell: Cell, stalls: int) -> Rework | None:
        old_rooms = [room.cells for room in candidate.puzzle.rooms]
        new_rooms = with_a_border_moved(self.grid, old_rooms, cell, self.random, self._mirror)
        if new_rooms is None:
            return None
        reworked = self._with_numbers(new_rooms, candidate.solution)
        # Each run that needs a star helps the solver, so none is given up.
        if reworked is None or len(reworked.puzzle.runs) < len(candidate.puzzle.runs):
            return None
        moved = union(new & ~old for new, old in zip(new_rooms, old_rooms))
        return Rework(reworked, affected=union(line for line in self.grid.lines if line & moved))

    def varied(self, candidate: Candidate, cell: Cell) -> Rework | None:
        """A border moves, and the same rooms have numbers as before."""
        old_rooms = candidate.puzzle.rooms
        new_rooms = with_a_border_moved(self.grid, [room.cells for room in old_rooms], cell, self.random, self._mirror)
        if not new_rooms or not (full := self._with_numbers(new_rooms, candidate.solution)):
            return None
        numbered = union(new for new, old in zip(new_rooms, old_rooms) if old.number is not None)
        numbers = tuple(clue for clue in full.puzzle.numbers if has_cell(numbered, clue[0]))
        if len(numbers) < self._fewest_numbers:
            return None
        # Stars reach along whole lines, so no part of the board can be judged by itself.
        return Rework(Candidate(replace(full.puzzle, numbers=numbers), full.solution), affected=0)

    def _with_numbers(self, rooms: list[CellSet], solution: str | None) -> Candidate | None:
        """Returns the board of these rooms with this solution, or with a random one, if they suit each other."""
        if max(room.bit_count() for room in rooms) > (_LARGEST_ROOM + self.plainness) * self.grid.size:
            return None
        puzzle = with_rooms(self._without_rooms, rooms)
        solution = solution or random_shading(puzzle, puzzle.blank, self.random)
        if solution is None or broken_rules(puzzle, solution):
            return None
        stars = cells_with(solution, SHADED)
        numbers = [(room.clue_cell, (room.cells & stars).bit_count()) for room in puzzle.rooms]
        if self.theme is PuzzleTheme.ONE_NUMBER:
            commonest = mode(number for _cell, number in numbers)
            numbers = [(cell, number) for cell, number in numbers if number == commonest]
        if len(numbers) < self._fewest_numbers:
            return None
        return Candidate(replace(puzzle, numbers=tuple(numbers)), solution)

    def enough_numbers(self, puzzle: Puzzle) -> int:
        return max(self._fewest_numbers, len(puzzle.rooms) // 3)

    def is_worthy(self, puzzle: Puzzle) -> bool:
        """The line rule must matter."""
        return has_several_solutions(_WithoutLineRule(**asdict(puzzle)))
