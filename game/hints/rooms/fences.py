"""Shaded cells that touch at corners form a chain. A fence is a chain that cuts the empty cells in two."""

from functools import lru_cache

from game.rules.grid import CellSet, Grid, cell_set, cells_in


@lru_cache(maxsize=1024)
def fences_in(grid: Grid, shaded: CellSet) -> CellSet:
    """Returns the shaded cells that lie on a loop, or on a chain from edge to edge."""
    if min(grid.rows, grid.cols) == 1:
        ends = cell_set((0, grid.size - 1))
        return shaded & ~ends
    while True:  # Each round takes away the loose ends.
        held = grid.diagonal_twice(shaded) | (grid.diagonal(shaded) & grid.rim)
        if not shaded & ~held:
            return shaded
        shaded &= held


@lru_cache(maxsize=1024)
def chain_from(grid: Grid, seed: CellSet, shaded: CellSet) -> CellSet:
    return grid.flood(seed, shaded, grid.diagonal)


def one_fence(grid: Grid, chain: CellSet) -> CellSet:
    """Returns a fence in a chain that has no cell to spare."""
    fence = fences_in(grid, chain)
    for cell in cells_in(fence):
        fence = fences_in(grid, fence & ~(1 << cell)) or fence
    return fence
