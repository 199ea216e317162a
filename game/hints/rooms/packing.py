"""These searches tell how shaded cells fit into a set of cells."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from game.deadline import check_time
from game.hints.engine.what_if import MOST_WAYS
from game.hints.rooms.fences import fences_in
from game.rules.grid import CellSet, Grid, first_cell, only_first

_SEARCH_STEPS = 400
_RESULTS_KEPT = 4096
_MOST_CELLS_A_PART = 12


class Part(NamedTuple):
    cells: CellSet
    capacity: int  # The most shaded cells that it can hold.


def all_placements(
    grid: Grid, has_stars: bool, shaded: CellSet, free: CellSet, count: int | None
) -> Iterator[CellSet] | None:
    """Returns the ways to add `count` shaded cells (None: any number), or None if the search is too long."""
    search = _search_on(grid, has_stars)
    free &= ~search.touching(shaded)
    # Moved to the top row, the sets that the search keeps stay small on a giant board.
    shift = first_cell(free) // grid.cols * grid.cols if free else 0
    steps, additions = search.ways(free >> shift, count)
    return (shaded | added << shift for added in additions) if steps < _SEARCH_STEPS else None


def placements(
    grid: Grid, has_stars: bool, shaded: CellSet, free: CellSet, count: int | None, accept: Callable[[CellSet], bool]
) -> tuple[CellSet, ...] | None:
    """Returns those of all placements that are accepted, or None if there are too many to list."""
    shadings = all_placements(grid, has_stars, shaded, free, count)
    if shadings is None:
        return None
    ways = tuple(islice(filter(accept, shadings), MOST_WAYS + 1))
    return ways if len(ways) <= MOST_WAYS else None


class _PlacementSearch:
    """It keeps its results, as most of a search repeats the end of another: in the same room, or with one mark more."""

    def __init__(self, grid: Grid, has_stars: bool) -> None:
        self.touching = grid.around if has_stars else grid.beside
        self._grid = grid
        self.ways = lru_cache(_RESULTS_KEPT)(self._ways)
        self.upper_bound = lru_cache(_RESULTS_KEPT)(self._upper_bound)

    def _ways(self, free: CellSet, count: int | None) -> tuple[int, tuple[CellSet, ...]]:
        """Returns the steps that it takes to find all sets of cells that do not touch, and those if they are few."""
        if count == 0 or (count is None and not free):
            return 1, (0,)
        if count is not None and not 0 < count <= self.upper_bound(free):
            return 1, ()
        first = only_first(free)
        others = free & ~first
        steps, ways_with_it = self.ways(others & ~self.touching(first), None if count is None else count - 1)
        if steps >= _SEARCH_STEPS:
            return steps, ()
        more_steps, ways_without_it = self.ways(others, count)
        steps += more_steps + 1
        if steps >= _SEARCH_STEPS:
            return steps, ()
        return steps, (*[first | way for way in ways_with_it], *ways_without_it)

    def _upper_bound(self, cells: CellSet) -> int:
        """Covers the cells with dominoes, each of which holds at most one shaded cell."""
        if not cells:
            return 0
        first = only_first(cells)
        to_the_right = first << 1 & cells & ~self._grid.column_masks[0]
        below = first << self._grid.cols & cells
        domino = first | (to_the_right or below)
        return 1 + self.upper_bound(cells & ~domino)


_search_on = lru_cache(maxsize=2)(_PlacementSearch)


@lru_cache(maxsize=4096)
def fullest(grid: Grid, part: CellSet) -> tuple[int, tuple[CellSet, ...] | None]:
    """Returns the most shaded cells that a part can hold, and the ways to hold them if those are few."""
    count = _search_on(grid, False).upper_bound(part)
    while True:
        ways = placements(grid, False, 0, part, count, accept=lambda way: not fences_in(grid, way))
        if ways != ():
            return count, ways
        count -= 1


class _Split(NamedTuple):
    """Of equally tight splits the one with the smallest parts sorts first, as their capacities are easiest to see."""

    capacity: int
    squared_sizes: int
    parts: tuple[Part, ...]

    def joined(self, other: "_Split") -> "_Split":
        return _Split(
            self.capacity + other.capacity, self.squared_sizes + other.squared_sizes, self.parts + other.parts
        )


@lru_cache(maxsize=256)
def tightest_split(grid: Grid, free: CellSet) -> tuple[Part, ...]:
    """Cuts the free cells into small parts whose capacities add up to as little as possible."""

    @cache
    def best_split(cells: CellSet) -> _Split:
        check_time()
        top, left, height, width = grid.bounds(cells)
        halves = [grid.box(top, left, cut, width) for cut in range(1, height)]
        halves += [grid.box(top, left, height, cut) for cut in range(1, width)]
        options = [best_split(cells & half).joined(best_split(cells & ~half)) for half in halves]
        if cells.bit_count() <= _MOST_CELLS_A_PART:
            capacity, _ways = fullest(grid, cells)
            options.append(_Split(capacity, cells.bit_count() ** 2, (Part(cells, capacity),)))
        return min(options)

    return best_split(free).parts


def touching_parts(grid: Grid, has_stars: bool, cells: CellSet) -> tuple[Part, ...]:
    """Cuts the cells into as few parts as can be found, each so small that all its cells touch."""

    @cache
    def cover(left: CellSet) -> tuple[CellSet, ...]:
        if not left:
            return ()
        check_time()
        row, col = grid.place(first_cell(left))
        if has_stars:
            boxes = grid.box(row, col, 2, 2), grid.box(row, col - 1, 2, 2)
        else:
            boxes = grid.box(row, col, 1, 2), grid.box(row, col, 2, 1)
        first_parts = sorted({left & box for box in boxes})
        return min(((part, *cover(left & ~part)) for part in first_parts), key=len)

    return tuple(Part(part, capacity=1) for part in cover(cells))
