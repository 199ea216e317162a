"""What the two drafters of shading puzzles share."""

from dataclasses import replace
from random import Random

from game.generate.drafter import Drafter, Order
from game.generate.rooms import layouts
from game.generate.rooms.floor_plan import FloorPlan
from game.generate.themes import PuzzleTheme
from game.rules import rooms
from game.rules.puzzle import Puzzle, Room, is_rectangle
from game.solve.solver import has_several_solutions


class RoomDrafter(Drafter):
    room_size: float  # The cells of an average room.

    def __init__(self, order: Order, random: Random, plainness: float) -> None:
        super().__init__(order, random, plainness)
        kind = self.kind
        grid = self.grid
        self.has_letters = kind.uses(rooms.room_letters)
        self.has_counts = kind.uses(rooms.room_counts)
        self._numbered_share = random.uniform(0.55, 0.8)
        choices = (2, 2, 2, 3) if self.has_counts else (2, 3, 3)
        self.only_number = random.choice(choices) if self.theme is PuzzleTheme.ONE_NUMBER else None
        room_size = (self.room_size if self.only_number is None else 3 + self.only_number) * (1 - plainness / 2)
        self.plan = FloorPlan(kind, grid, random, self.theme, round(room_size, 1))
        self._plain = Puzzle(kind.name, grid.rows, grid.cols, line_rule=random.choice(kind.line_rules))
        if kind.uses(rooms.area_limits):
            random.random()  # Nothing needs this draw, but without it every seed would give another Akichiwake.

    def unclued(self) -> Puzzle:
        return layouts.with_rooms(self._plain, self.plan.rooms)

    def takes_a_letter(self, room: Room) -> bool:
        return self.has_letters and room.opposite_sum is not None and room.cells.bit_count() > 1

    def every_number(self, puzzle: Puzzle, shaded: int) -> tuple[tuple[int, int], ...]:
        numbers = ((room.clue_cell, rooms.number_for(puzzle, room, shaded, self.has_counts)) for room in puzzle.rooms)
        return tuple(clue for clue in numbers if self.only_number in (None, clue[1]))

    def spare_clues(self, puzzle: Puzzle) -> list[int]:
        # A 0 or a 1 goes first, as published puzzles have few.
        return sorted(puzzle.number_at, key=lambda cell: self.worth(cell, puzzle) + self.random.random())

    def worth(self, cell: int, puzzle: Puzzle) -> float:
        return min(puzzle.number_at[cell], 2)

    def enough_numbers(self, puzzle: Puzzle) -> int:
        """Beside letters fewer, so that those come to matter."""
        return round(self._numbered_share * len(puzzle.rooms) / (2 if self.has_letters else 1))

    def is_worthy(self, puzzle: Puzzle) -> bool:
        """A variant must matter."""
        if not puzzle.numbers:
            return False
        if self.has_letters:
            return has_several_solutions(replace(puzzle, letters=()))
        return not self.kind.odd_rooms or sum(not is_rectangle(self.grid, room.cells) for room in puzzle.rooms) >= 2
