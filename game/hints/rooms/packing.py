"""How shaded cells fit into a set of cells."""

from collections.abc import Callable
from functools import cache, lru_cache

from game.deadline import check_time
from game.hints.rooms.basics import cutting_part
from game.hints.rooms.reasons import Part
from game.hints.what_if import MOST_WAYS
from game.rules.grid import Grid

_SEARCH_STEPS = 400
_PART_CELLS = 12


def placements(
    grid: Grid, has_stars: bool, shaded: int, free: int, count: int | None, accept: Callable[[int], bool]
) -> tuple[int, ...] | None:
    """The ways to add `count` shaded cells (None: any number), or None if there are too many to list."""
    reach = grid.around if has_stars else grid.beside
    ways: list[int] = []
    stack = [(shaded, free & ~reach(shaded), count)]
    for _ in range(_SEARCH_STEPS):
        if not stack:
            return tuple(ways)
        way, left, missing = stack.pop()
        if missing == 0 or (missing is None and not left):
            if accept(way):
                ways.append(way)
                if len(ways) > MOST_WAYS:
                    break
        elif missing is None or 0 < missing <= _most_apart(grid, left):
            cell = left & -left
            stack.append((way, left ^ cell, missing))
            stack.append((way | cell, left & ~cell & ~reach(cell), missing and missing - 1))
    return None


def _most_apart(grid: Grid, cells: int) -> int:
    """A quick upper bound on how many of these cells can be shaded: one for each domino."""
    most = 0
    while cells:
        cell = cells & -cells
        partners = grid.beside(cell) & cells
        cells ^= cell | partners & -partners
        most += 1
    return most


@lru_cache(maxsize=4096)
def fullest(grid: Grid, part: int) -> tuple[int, tuple[int, ...] | None]:
    """The most shaded cells that a part can hold, and the ways to hold them if those are few."""
    count = _most_apart(grid, part)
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
