"""The ways in which a board can be symmetric."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.grid import Grid, bits, mask_of


class Mirror(NamedTuple):
    """Swaps top with bottom, left with right, or both, which is a half turn."""

    flips_rows: bool
    flips_cols: bool
    opposite: tuple[int, ...]  # For each cell.

    def image(self, cells: int) -> int:
        return mask_of(map(self.opposite.__getitem__, bits(cells)))

    def both(self, cells: int) -> int:
        return cells | self.image(cells)


def _mirror(grid: Grid, flips_rows: bool, flips_cols: bool) -> Mirror:
    rows, cols = range(grid.rows)[:: -1 if flips_rows else 1], range(grid.cols)[:: -1 if flips_cols else 1]
    return Mirror(flips_rows, flips_cols, tuple(row * grid.cols + col for row in rows for col in cols))


@lru_cache(maxsize=32)
def mirrors_of(grid: Grid) -> tuple[Mirror, Mirror, Mirror]:
    """The half turn, left to right, and top to bottom."""
    return _mirror(grid, True, True), _mirror(grid, False, True), _mirror(grid, True, False)
