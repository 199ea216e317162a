"""The ways in which a board can be symmetric."""

from random import Random
from typing import NamedTuple

from game.rules.grid import Grid


class Mirror(NamedTuple):
    """Swaps top with bottom, left with right, or both, which is a half turn."""

    grid: Grid
    flips_rows: bool
    flips_cols: bool

    def image(self, cells: int) -> int:
        grid = self.grid
        if self.flips_cols:
            cells = int(format(cells, f"0{grid.size}b")[::-1], 2)  # A half turn.
        if self.flips_rows == self.flips_cols:
            return cells
        last = grid.size - grid.cols
        strip = grid.row_masks[0]
        return sum((cells >> start & strip) << last - start for start in range(0, grid.size, grid.cols))

    def both(self, cells: int) -> int:
        return cells | self.image(cells)


def mirrors_of(grid: Grid) -> tuple[Mirror, Mirror, Mirror]:
    """The half turn, left to right, and top to bottom."""
    return Mirror(grid, True, True), Mirror(grid, False, True), Mirror(grid, True, False)


def random_mirror(grid: Grid, random: Random) -> Mirror:
    """Setters mostly choose the half turn."""
    return mirrors_of(grid)[random.random() < 0.25]
