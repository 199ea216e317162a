"""Arguments about where a room's or a line's shaded cells must go."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

from game.hints.deduction import Deduction, clues_of
from game.hints.rooms.board import Group, RoomBoard, decide
from game.hints.rooms.patterns import agreements, placements, way_steps
from game.rules.grid import Grid
from game.rules.marks import EMPTY

_PART_CELLS = 12
_LARGEST_BOX = 100


def _demands(board: RoomBoard, group: Group) -> list[Deduction]:
    """The stretches of a group's free cells that runs, rooms or lines need shaded cells in."""
    elsewhere = board.shaded | board.undecided & ~group.cells
    demands = [
        Deduction("run-needs", run & board.undecided, uses=run & board.white, area=run, numbers=(1,))
        for run in board.layout.runs_through[group.cells]
        if not run & elsewhere and run & board.undecided
    ]
    for cells, total, clue in board.layout.groups if board.layout.has_stars else ():
        free, missing = cells & board.undecided, total - (cells & board.shaded).bit_count()
        if free and missing > 0 and cells != group.cells and not free & ~group.cells:
            name = "room-needs" if clue else "line-needs"
            demands.append(Deduction(name, free, uses=cells ^ free, clues=clue, area=cells, numbers=(missing,)))
    return sorted(demands, key=lambda demand: (demand.cells.bit_count() / demand.numbers[0], demand.cells))


def pinned_count(board: RoomBoard) -> Iterator[Deduction]:
    """Separate demands use up a room's or a line's last shaded cells, which clears the rest."""
    for group in board.layout.groups:
        shaded, free = group.cells & board.shaded, group.cells & board.undecided
        missing = group.total - shaded.bit_count()
        if not free or missing <= 0:
            continue
        steps, uses, unclaimed = [], shaded, missing
        for demand in _demands(board, group):
            if not demand.cells & ~free and demand.numbers[0] <= unclaimed:
                steps.append(demand)
                free, uses, unclaimed = free ^ demand.cells, uses | demand.uses, unclaimed - demand.numbers[0]
        if free and not unclaimed:
            clues = group.clue | clues_of(steps)
            found = decide("pinned-count", free, EMPTY, uses, clues, group.cells, missing, bool(group.clue))
            yield replace(found, chain=tuple(steps))


@lru_cache(maxsize=4096)
def _capacity(grid: Grid, part: int) -> tuple[int, tuple[int, ...] | None]:
    """The most shaded cells that a part can hold, and the ways to hold them if those are few."""
    count = part.bit_count()
    while (ways := placements(grid, False, 0, part, count, lambda _: True)) == ():
        count -= 1
    return count, ways


@lru_cache(maxsize=256)
def _tightest_split(grid: Grid, free: int) -> tuple[int, ...]:
    """The free cells cut into small parts whose capacities add up to as little as possible."""

    @cache
    def split(cells: int) -> tuple[int, int, tuple[int, ...]]:
        top, left, height, width = grid.bounds(cells)
        halves = [grid.box(top, left, cut, width) for cut in range(1, height)]
        halves += [grid.box(top, left, height, cut) for cut in range(1, width)]
        options = []
        if cells.bit_count() <= _PART_CELLS:
            options.append((_capacity(grid, cells)[0], 1, (cells,)))
        for half in halves:
            one, other = split(cells & half), split(cells & ~half)
            options.append((one[0] + other[0], one[1] + other[1], one[2] + other[2]))  # type: ignore[arg-type]
        return min(options)

    return split(free)[2]


def split_and_pack(board: RoomBoard) -> Iterator[Deduction]:
    """A crowded room's parts can only just hold its number, so each part is full."""
    grid = board.grid
    for cells, total, clue in board.layout.groups:
        free, missing = cells & board.undecided, total - (cells & board.shaded).bit_count()
        if missing < 3 or missing * 3 < free.bit_count() or not free:
            continue
        _, _, height, width = grid.bounds(free)
        parts = _tightest_split(grid, free) if height * width <= _LARGEST_BOX else ()
        if len(parts) < 2 or sum(_capacity(grid, part)[0] for part in parts) != missing:
            continue
        steps = tuple(Deduction("part", part, area=part, numbers=(_capacity(grid, part)[0],)) for part in parts)
        for part in parts:
            ways = _capacity(grid, part)[1] or ()
            for decided, mark in agreements(board, part, ways) if ways else ():
                found = decide("split-and-pack", decided, mark, cells ^ free, clue, cells, missing, len(parts))
                yield replace(found, chain=steps + way_steps(part, ways))
