"""How shaded cells fit into a set of cells."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import islice

from game.deadline import check_time
from game.hints.engine.what_if import MOST_WAYS
from game.hints.rooms.basics import cutting_part
from game.hints.rooms.reasons import Part
from game.rules.grid import Grid, first_cell

_SEARCH_STEPS = 400
_RESULTS_KEPT = 4096
_PART_CELLS = 12


def placements(
    grid: Grid, has_stars: bool, shaded: int, free: int, count: int | None, accept: Callable[[int], bool]
) -> tuple[int, ...] | None:
    """The ways to add `count` shaded cells (None: any number), or None if there are too many to list."""
    search = _search_on(grid, has_stars)
    free &= ~search.reach(shaded)
    # Moved to the top row, the sets that the search keeps stay small on a giant board.
    shift = first_cell(free) // grid.cols * grid.cols if free else 0
    steps, additions = search.ways(free >> shift, count)
    ways = tuple(islice(filter(accept, (shaded | added << shift for added in additions)), MOST_WAYS + 1))
    return ways if steps < _SEARCH_STEPS and len(ways) <= MOST_WAYS else None


class _Search:
    """It keeps its results, as most of a search repeats the end of another: in the same room, or with one mark more."""

    def __init__(self, grid: Grid, has_stars: bool) -> None:
        self.reach = grid.around if has_stars else grid.beside
        self._cols = grid.cols
        self._first_column = grid.column_masks[0]
        self.ways = lru_cache(_RESULTS_KEPT)(self._ways)
        self.most_apart = lru_cache(_RESULTS_KEPT)(self._most_apart)

    def _ways(self, free: int, count: int | None) -> tuple[int, tuple[int, ...]]:
        """The steps that it takes to find all sets of cells that do not touch, and those unless it takes too many."""
        if count == 0 or (count is None and not free):
            return 1, (0,)
        if count is not None and not 0 < count <= self.most_apart(free):
            return 1, ()
        cell = free & -free
        steps, with_cell = self.ways(free & ~cell & ~self.reach(cell), count and count - 1)
        if steps < _SEARCH_STEPS:
            more, without = self.ways(free ^ cell, count)
            if (steps := steps + more + 1) < _SEARCH_STEPS:
                return steps, (*map(cell.__or__, with_cell), *without)
        return steps, ()

    def _most_apart(self, cells: int) -> int:
        """A quick upper bound on how many of these cells can be shaded: one for each domino."""
        cell = cells & -cells
        partner = cell << 1 & cells & ~self._first_column or cell << self._cols & cells
        return 1 + self.most_apart(cells ^ cell ^ partner) if cells else 0


_search_on = lru_cache(maxsize=2)(_Search)


@lru_cache(maxsize=4096)
def fullest(grid: Grid, part: int) -> tuple[int, tuple[int, ...] | None]:
    """The most shaded cells that a part can hold, and the ways to hold them if those are few."""
    count = _search_on(grid, False).most_apart(part)
    while (ways := placements(grid, False, 0, part, count, lambda way: not cutting_part(grid, way))) == ():
        count -= 1
    return count, ways


@lru_cache(maxsize=256)
def tightest_split(grid: Grid, free: int) -> tuple[Part, ...]:
    """The free cells cut into small parts whose capacities add up to as little as possible."""

    @cache
    def split(cells: int) -> tuple[int, int, tuple[Part, ...]]:
        """Of equally tight splits the one with the smallest parts, as their capacities are the easiest to see."""
        check_time()
        top, left, height, width = grid.bounds(cells)
        halves = [grid.box(top, left, cut, width) for cut in range(1, height)]
        halves += [grid.box(top, left, height, cut) for cut in range(1, width)]
        options = []
        if cells.bit_count() <= _PART_CELLS:
            part = Part(cells, fullest(grid, cells)[0])
            options.append((part.capacity, cells.bit_count() ** 2, (part,)))
        for half in halves:
            one, other = split(cells & half), split(cells & ~half)
            options.append((one[0] + other[0], one[1] + other[1], one[2] + other[2]))  # type: ignore[arg-type]
        return min(options)

    return split(free)[2]


def touching_parts(grid: Grid, has_stars: bool, cells: int) -> tuple[Part, ...]:
    """The cells in as few parts as can be found, each so small that all its cells touch."""

    @cache
    def cover(left: int) -> tuple[int, ...]:
        if not left:
            return ()
        check_time()
        row, col = grid.place((left & -left).bit_length() - 1)
        boxes = ((row, col, 2, 2), (row, col - 1, 2, 2)) if has_stars else ((row, col, 1, 2), (row, col, 2, 1))
        parts = {left & grid.box(*box) for box in boxes}
        return min(((part, *cover(left ^ part)) for part in sorted(parts)), key=len)

    return tuple(Part(part, 1) for part in cover(cells))
