"""The setter's idea, as far as suggestions can keep to it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.rules.grid import Cell, CellSet, cell_set, cells_in
from game.rules.puzzle import Puzzle
from game.workshop.editing.edits import clue_cell

LARGEST_WISHED_NUMBER = 9
BLACK_CELL_NUMBERS = range(5)


def place_of(puzzle: Puzzle, cell: Cell) -> CellSet:
    return puzzle.room_of(cell).cells if puzzle.rooms else 1 << cell


@dataclass(frozen=True)
class Wishes:
    numbers: tuple[int, ...] = ()  # In rising order. Without any, all are allowed.
    tier: str = ""
    locked_numbers: CellSet = 0  # Each of these cells keeps its number, or its room does.
    locked_shapes: CellSet = 0  # Each keeps its room as it is, or stays black or white.

    @property
    def holds_anything(self) -> bool:
        return bool(self.numbers or self.locked_numbers or self.locked_shapes)

    def with_next_lock(self, puzzle: Puzzle, cell: Cell) -> "Wishes":
        """First a number is locked, then its room too, and then neither. A number's cell is black in any case."""
        place = place_of(puzzle, cell)
        clue = 1 << clue_cell(puzzle, cell)
        has_number = clue_cell(puzzle, cell) in puzzle.number_at
        if has_number and not self.locked_numbers & place:
            return replace(self, locked_numbers=self.locked_numbers | clue)
        if not self.locked_shapes & place and (puzzle.rooms or not has_number):
            return replace(self, locked_shapes=self.locked_shapes | clue)
        return replace(self, locked_numbers=self.locked_numbers & ~place, locked_shapes=self.locked_shapes & ~place)

    def keeps_locks(self, before: Puzzle, after: Puzzle) -> bool:
        def locked(puzzle: Puzzle) -> tuple[object, ...]:
            clues = [clue_cell(puzzle, cell) for cell in cells_in(self.locked_numbers)]
            places = [place_of(puzzle, cell) for cell in cells_in(self.locked_shapes)]
            return list(map(puzzle.number_at.get, clues)), len(set(clues)), places, puzzle.blocks & self.locked_shapes

        return locked(before) == locked(after)

    def moved(self, new_cells: Mapping[Cell, Cell]) -> "Wishes":
        """The locks follow their cells when the board changes its size."""
        numbers, shapes = (
            cell_set(new_cells[cell] for cell in cells_in(cells) if cell in new_cells)
            for cells in (self.locked_numbers, self.locked_shapes)
        )
        return replace(self, locked_numbers=numbers, locked_shapes=shapes)

    def allows(self, sign: int | str) -> bool:
        """A letter is no number, so it is always allowed."""
        return not self.numbers or isinstance(sign, str) or sign in self.numbers

    def toggled(self, number: int) -> "Wishes":
        return replace(self, numbers=tuple(sorted(set(self.numbers) ^ {number})))


NO_WISHES = Wishes()


def wishable_numbers(puzzle: Puzzle) -> range:
    return range(LARGEST_WISHED_NUMBER + 1) if puzzle.rooms else BLACK_CELL_NUMBERS
