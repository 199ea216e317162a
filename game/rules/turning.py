"""A puzzle and its marks, turned or mirrored. It is then the same puzzle, but does not look it."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from game.rules.grid import Cell, Grid, cell_set, cells_in
from game.rules.puzzle import Puzzle, in_reading_order

# Each triangle's black corner, as whether it lies at the bottom and whether it lies on the right.
_CORNERS = {"1": (False, True), "2": (False, False), "3": (True, False), "4": (True, True)}
_TRIANGLES = {corner: mark for mark, corner in _CORNERS.items()}


class Turning(NamedTuple):
    flips_rows: bool
    flips_cols: bool
    swaps: bool  # Whether rows then become columns.

    def cell(self, grid: Grid, cell: Cell) -> Cell:
        row, col = grid.place(cell)
        if self.flips_rows:
            row = grid.rows - 1 - row
        if self.flips_cols:
            col = grid.cols - 1 - col
        return col * grid.rows + row if self.swaps else row * grid.cols + col

    def _mark(self, mark: str) -> str:
        if mark not in _CORNERS:
            return mark
        is_low, is_right = _CORNERS[mark]
        is_low ^= self.flips_rows
        is_right ^= self.flips_cols
        return _TRIANGLES[(is_right, is_low) if self.swaps else (is_low, is_right)]

    def _sources(self, grid: Grid) -> list[Cell]:
        """Returns for each new cell the one that it comes from."""
        return sorted(range(grid.size), key=lambda cell: self.cell(grid, cell))

    def marks(self, grid: Grid, marks: str) -> str:
        return "".join(self._mark(marks[cell]) for cell in self._sources(grid))

    def puzzle(self, puzzle: Puzzle) -> Puzzle:
        grid = puzzle.grid
        labels = [puzzle.room_ids[cell] for cell in self._sources(grid)] if puzzle.room_ids else []

        def clue_cell(cell: Cell) -> Cell:
            """A room's clue stays in its first cell."""
            return labels.index(puzzle.room_ids[cell]) if labels else self.cell(grid, cell)

        ends_of_walls = ([self.cell(grid, cell) for cell in wall] for wall in puzzle.walls)
        return replace(
            puzzle,
            rows=puzzle.cols if self.swaps else puzzle.rows,
            cols=puzzle.rows if self.swaps else puzzle.cols,
            numbers=tuple(sorted((clue_cell(cell), number) for cell, number in puzzle.numbers)),
            letters=tuple(sorted((clue_cell(cell), letter) for cell, letter in puzzle.letters)),
            blocks=cell_set(self.cell(grid, cell) for cell in cells_in(puzzle.blocks)),
            room_ids=in_reading_order(labels),
            walls=tuple(sorted((min(ends), max(ends)) for ends in ends_of_walls)),
        )


TURNINGS = tuple(Turning(*choices) for choices in product((False, True), repeat=3) if any(choices))
