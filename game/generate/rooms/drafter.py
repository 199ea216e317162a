"""What all drafters of shading puzzles share, and the one that starts from a solution."""

from dataclasses import replace
from random import Random

from game.generate.drafter import Candidate, Drafter, Order, Rework, Reworker, random_window
from game.generate.goal import opening_share
from game.generate.rooms.layouts import FloorPlan, with_rooms
from game.generate.rooms.shading import random_shading, wiped
from game.generate.themes import PuzzleTheme
from game.rules import rooms
from game.rules.grid import Cell, CellSet
from game.rules.marks import SHADED, UNDECIDED, cells_with
from game.rules.puzzle import Puzzle, Room, is_rectangle
from game.rules.rooms import letter_for
from game.rules.tiers import HARD
from game.solve.solver import has_several_solutions

LONGEST_OPENING = 0.5  # Of a hard board, so much may be decided before its first hard step, as in published Heyawake.


class RoomDrafter(Drafter):
    room_size: float  # The cells of an average room.

    def __init__(self, order: Order, random: Random, plainness: float) -> None:
        super().__init__(order, random, plainness)
        kind = self.kind
        self.has_letters = kind.uses(rooms.room_letters)
        self.has_counts = kind.uses(rooms.room_counts)
        self._numbered_share = random.uniform(0.55, 0.8)
        self.only_number: int | None = None
        room_size = self.room_size
        if self.theme is PuzzleTheme.ONE_NUMBER:
            # A limit on areas says less than a count, and one above 1 hardly ever settles a board by itself.
            self.only_number = random.choice((2, 2, 2, 3)) if self.has_counts else 1
            room_size = 3 + self.only_number
        room_size = round(room_size * (1 - plainness / 2), 1)
        self.plan = FloorPlan(kind, self.grid, random, self.theme, self.random_mirror(), room_size)
        self._without_rooms = Puzzle(
            kind.name, self.grid.rows, self.grid.cols, line_rule=random.choice(kind.line_rules)
        )

    def without_clues(self) -> Puzzle:
        return with_rooms(self._without_rooms, self.plan.rooms)

    def takes_a_letter(self, room: Room) -> bool:
        return self.has_letters and room.opposite_sum is not None and room.cells.bit_count() > 1

    def allows_number(self, number: int) -> bool:
        return self.only_number in (None, number)

    def every_number(self, puzzle: Puzzle, shaded: CellSet) -> tuple[tuple[Cell, int], ...]:
        """Returns all the numbers that a shading gives and the theme allows."""
        numbers = ((room.clue_cell, rooms.number_for(puzzle, room, shaded, self.has_counts)) for room in puzzle.rooms)
        return tuple((cell, number) for cell, number in numbers if self.allows_number(number))

    def numbers_to_try_without(self, puzzle: Puzzle) -> list[Cell]:
        return sorted(puzzle.number_at, key=lambda cell: self.worth_of_number(cell, puzzle) + self.random.random())

    def worth_of_number(self, cell: Cell, puzzle: Puzzle) -> float:
        """A 0 or a 1 is the first to go, as published puzzles have few."""
        return min(puzzle.number_at[cell], 2)

    def enough_numbers(self, puzzle: Puzzle) -> int:
        """Beside letters there are half as many, so that the letters come to matter."""
        numbers = self._numbered_share * len(puzzle.rooms)
        return round(numbers / 2 if self.has_letters else numbers)

    def opens_well(self, puzzle: Puzzle, solution: str) -> bool:
        """A hard step that comes only near the end feels like a guess."""
        return self.goal.tier < HARD or opening_share(puzzle, solution) <= LONGEST_OPENING

    def is_worthy(self, puzzle: Puzzle) -> bool:
        """What makes the kind a variant must matter."""
        if not puzzle.numbers:
            return False
        if self.has_letters:
            return has_several_solutions(replace(puzzle, letters=()))
        if self.kind.odd_rooms:
            return len([room for room in puzzle.rooms if not is_rectangle(self.grid, room.cells)]) >= 2
        return True


_S_ROOM_CHANCE = 0.45  # Chance seldom shades a room symmetrically, so some are made to be.


class Reshader(RoomDrafter, Reworker):
    """Starting from a solution is slow on a large board, but finds hard puzzles among the small."""

    room_size = 4.8
    patience = 30

    def start(self) -> Candidate | None:
        return self._shaded_anew(UNDECIDED * self.grid.size, self.grid.everything)

    def rework(self, candidate: Candidate, cell: Cell, stalls: int) -> Rework | None:
        window = random_window(self.grid, cell, 3, self.random)
        self.plan.rooms = [room.cells for room in candidate.puzzle.rooms]
        recut = self.plan.recut(window, leeway=0.5)
        patch = recut | self.plan.cells_of_rooms_in(window)
        affected = patch | self.grid.around(patch)
        reworked = self._shaded_anew(candidate.solution, affected)
        return Rework(reworked, affected) if reworked else None

    def _shaded_anew(self, marks: str, cells: CellSet) -> Candidate | None:
        """Shades these cells anew, and reads off the clues."""
        puzzle = self.without_clues()
        lettered = [room for room in puzzle.rooms if self.takes_a_letter(room)]
        wished = [room for room in lettered if not room.cells & ~cells and self.random.random() < _S_ROOM_CHANCE]
        with_wishes = replace(puzzle, letters=tuple((room.clue_cell, "S") for room in wished))
        solution = random_shading(with_wishes, wiped(marks, cells), self.random)
        if solution is None:
            return None
        shaded = cells_with(solution, SHADED)
        letters = tuple((room.clue_cell, letter_for(room, shaded)) for room in lettered)
        return Candidate(replace(puzzle, numbers=self.every_number(puzzle, shaded), letters=letters), solution)
