"""What all drafters of shading puzzles share, and the one that starts from a solution."""

from dataclasses import replace
from random import Random

from game.generate.drafter import Candidate, Drafter, Order, Rework, Reworker, random_window, within_two_steps
from game.generate.rooms.layouts import FloorPlan, with_rooms
from game.generate.rooms.shading import random_shading, wiped
from game.generate.themes import PuzzleTheme
from game.rules import rooms
from game.rules.grid import Cell, CellSet, has_cell
from game.rules.marks import SHADED, UNDECIDED, cells_with
from game.rules.puzzle import Puzzle, Room, is_rectangle
from game.rules.rooms import letter_for
from game.solve.solver import has_several_solutions

# When a finished puzzle is varied, these are the chances that a number goes and no room changes, that another
# number takes its place, and that a new room gets one.
_UNNUMBER_CHANCE = 0.3
_SWAP_CHANCE = 0.7
_NUMBER_CHANCE = 0.8


class RoomDrafter(Drafter):
    room_size: float  # The cells of an average room.
    longest_opening = 0.5  # As in published Heyawake. A hard step that comes only near the end feels like a guess.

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

    def varied(self, candidate: Candidate, cell: Cell) -> Rework | None:
        """The solution stays, under other numbers or other rooms."""
        puzzle, solution = candidate
        shaded = cells_with(solution, SHADED)
        room = puzzle.room_of(cell)
        if self.random.random() < _UNNUMBER_CHANCE:
            changed = room.cells
            other = self._with_number_moved(puzzle, room, shaded)
        else:
            self.plan.rooms = [each.cells for each in puzzle.rooms]
            changed = self.plan.recut(random_window(self.grid, cell, 3, self.random), leeway=0.5)
            other = self._with_new_rooms(puzzle, changed, shaded) if changed else None
        if other is None:
            return None
        return Rework(Candidate(other, solution), within_two_steps(self.grid, changed))

    def _with_number_moved(self, puzzle: Puzzle, room: Room, shaded: CellSet) -> Puzzle | None:
        if room.number is None:
            return None
        fewer = puzzle.with_room(replace(room, number=None))
        unused = [clue for clue in self.every_number(puzzle, shaded) if clue not in puzzle.numbers and clue[1] > 0]
        if not unused or self.random.random() >= _SWAP_CHANCE:
            return fewer
        cell, number = self.random.choice(unused)
        return fewer.with_room(replace(puzzle.room_of(cell), number=number))

    def _with_new_rooms(self, before: Puzzle, changed: CellSet, shaded: CellSet) -> Puzzle | None:
        """Gives a puzzle the plan's rooms, unless the shading breaks their line rule."""
        puzzle = self.without_clues()
        if not all(run & shaded for run in puzzle.run_masks):
            return None
        numbers = [clue for clue in before.numbers if not has_cell(changed, clue[0])]
        for cell, number in self.every_number(puzzle, shaded):
            if has_cell(changed, cell) and number > 0 and self.random.random() < _NUMBER_CHANCE:
                numbers.append((cell, number))
        letters = [clue for clue in before.letters if not has_cell(changed, clue[0])]
        for room in puzzle.rooms:
            if room.cells & changed and self.takes_a_letter(room):
                letters.append((room.clue_cell, letter_for(room, shaded)))
        return puzzle.with_clues(numbers, letters)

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
    """With every number written, hard steps often carry the solving on, so this is the way to hard boards."""

    room_size = 5.2
    patience = 60
    solves_locally = True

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
        with_wishes = puzzle.with_clues(numbers=(), letters=((room.clue_cell, "S") for room in wished))
        solution = random_shading(with_wishes, wiped(marks, cells), self.random)
        if solution is None:
            return None
        shaded = cells_with(solution, SHADED)
        letters = tuple((room.clue_cell, letter_for(room, shaded)) for room in lettered)
        return Candidate(puzzle.with_clues(self.every_number(puzzle, shaded), letters), solution)
