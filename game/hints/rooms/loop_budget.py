"""Penalty theory: a crowded room has a fixed budget of grid points, which white loops and the edge may waste.

Shaded cells that touch at corners close no loop, and the edge acts as one more point of their chains. So a cell that
hangs from the edge by a chain takes three new points, one on the edge two, and one in a corner one. A chain that
floats takes one more, and a point that no shaded cell touches is lost. White runs in a loop round either.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.hints.rooms.board import Group
from game.hints.rooms.fences import chain_from
from game.rules.grid import CellSet, Grid, cells_in, only_first, union

NEW_POINTS = 3
MOST_EDGE_CELLS = 60  # The best use of more takes too long to find.


def points_saved(grid: Grid, cells: CellSet) -> int:
    """The edge counts as one point that all chains share, so a cell there needs one less, and two in a corner."""
    corners = (grid.row_masks[0] | grid.row_masks[-1]) & (grid.column_masks[0] | grid.column_masks[-1])
    return (cells & grid.rim).bit_count() + (cells & corners).bit_count()


@lru_cache(maxsize=2048)
def best_on_edge(grid: Grid, cells: CellSet) -> CellSet:
    """Of these cells at the edge, returns those that save the most points without touching."""
    if not cells:
        return 0
    first = only_first(cells)
    strip = grid.flood(first, cells)
    if strip != cells:
        return best_on_edge(grid, strip) | best_on_edge(grid, cells & ~strip)
    with_it = first | best_on_edge(grid, cells & ~first & ~grid.beside(first))
    without_it = best_on_edge(grid, cells & ~first)
    return max(with_it, without_it, key=lambda chosen: points_saved(grid, chosen))


def most_saved(grid: Grid, places: CellSet) -> int:
    return points_saved(grid, best_on_edge(grid, places & grid.rim))


def inner_points(grid: Grid, cells: CellSet) -> CellSet:
    """Returns the cells' corners off the edge. A point has the bit of the cell whose top left corner it is."""
    top_corners = cells | (cells & ~grid.column_masks[-1]) << 1
    all_corners = top_corners | top_corners << grid.cols
    return all_corners & grid.everything & ~grid.row_masks[0] & ~grid.column_masks[0]


def _joined(grid: Grid, seed: CellSet, places: CellSet) -> CellSet:
    """Returns the places that a chain from the seed could reach, from corner to corner."""
    while new := grid.around(seed) & places & ~seed:
        seed |= new
    return seed


def _islands(grid: Grid, places: CellSet) -> Iterator[CellSet]:
    places &= ~_joined(grid, places & grid.rim, places)
    while places:
        island = _joined(grid, only_first(places), places)
        places &= ~island
        yield island


class Waste(NamedTuple):
    bare_points: CellSet  # Only empty cells lie round these.
    islands: tuple[CellSet, ...]  # From these places no chain reaches the edge.
    on_edge: int  # So many fewer points can be saved there.

    @property
    def total(self) -> int:
        return self.bare_points.bit_count() + len(self.islands) + self.on_edge


@dataclass(frozen=True)
class Budget:
    grid: Grid
    group: Group
    places: CellSet  # The room's cells that were not empty when the count was made, and the `chained` ones.
    chained: CellSet  # These shaded cells outside the room are counted with its own.

    @property
    def shaded_count(self) -> int:
        return self.group.total + self.chained.bit_count()

    @cached_property
    def points(self) -> CellSet:
        return inner_points(self.grid, self.places)

    @cached_property
    def saved(self) -> int:
        return most_saved(self.grid, self.places)

    @cached_property
    def spare_points(self) -> int:
        return self.points.bit_count() + self.saved - NEW_POINTS * self.shaded_count

    @property
    def marks_used(self) -> CellSet:
        return (self.group.cells & ~self.places) | self.chained

    def waste(self, empty: CellSet) -> Waste:
        """Returns what is certain to be wasted once these cells are empty."""
        grid = self.grid
        left = self.places & ~empty
        bare_points = self.points & ~inner_points(grid, left)
        return Waste(bare_points, tuple(_islands(grid, left)), self.saved - most_saved(grid, left))

    def left_after(self, empty: CellSet) -> int:
        return self.spare_points - self.waste(empty).total

    def overspending(self, empty: CellSet, supposed: CellSet = 0) -> CellSet:
        """Returns few of the empty cells that, with the supposed ones, still waste too much."""
        needed = empty & self.places
        for cell in cells_in(needed):
            if self.left_after((needed & ~(1 << cell)) | supposed) < 0:
                needed &= ~(1 << cell)
        return needed


def budget_of(grid: Grid, group: Group, shaded: CellSet, empty: CellSet) -> Budget:
    """Counts a room together with those chains outside it that make its budget tighter."""
    places = group.cells & ~empty
    outside = shaded & ~group.cells

    def counting(chained: CellSet) -> Budget:
        return Budget(grid, group, places | chained, chained)

    touching = cells_in(grid.diagonal(places) & outside)
    chained = union(chain_from(grid, 1 << cell, outside) for cell in touching)
    least_left = counting(chained).left_after(0)
    while True:  # Each round takes away loose ends.
        before = chained
        for cell in cells_in(before):
            if counting(chained & ~(1 << cell)).left_after(0) <= least_left:
                chained &= ~(1 << cell)
        if chained == before:
            return counting(chained)
