"""Arguments about where a room's or a line's shaded cells must go."""

from collections.abc import Iterator
from functools import lru_cache

from game.hints.engine.deduction import Deduction, decide
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.packing import fullest, tightest_split
from game.hints.rooms.patterns import agreement, way_to_fill
from game.hints.rooms.reasons import Demand, Group, Packed, Pinned, PointCount
from game.rules.grid import Grid, cells_in
from game.rules.marks import EMPTY, SHADED

_LARGEST_BOX = 100
_NEW_POINTS = 3  # That a shaded cell adds to a chain: it shares one of its four corners, and two would close a loop.
_MOST_EDGE_CELLS = 60


def _demands(board: RoomBoard, group: Group) -> list[tuple[Demand, int, int]]:
    """Where in a group the runs, rooms or lines need shaded cells, with the marks and the clue that say so."""
    elsewhere = board.shaded | board.undecided & ~group.cells
    demands = [
        (Demand(run & board.undecided, 1, run, True), run & board.white, 0)
        for run in board.layout.runs_through[group.cells]
        if not run & elsewhere and run & board.undecided
    ]
    for cells, total, clue in board.layout.groups if board.layout.has_stars else ():
        free = cells & board.undecided
        missing = total - (cells & board.shaded).bit_count()
        if free and missing > 0 and cells != group.cells and not free & ~group.cells:
            demands.append((Demand(free, missing, cells, False), cells ^ free, clue))
    return sorted(demands, key=lambda each: (each[0].cells.bit_count() / each[0].needed, each[0].cells))


def pinned_count(board: RoomBoard) -> Iterator[Deduction]:
    """Separate demands use up a room's or a line's last shaded cells, which clears the rest."""
    for group in board.layout.groups:
        shaded = group.cells & board.shaded
        free = group.cells & board.undecided
        missing = group.total - shaded.bit_count()
        if not free or missing <= 0:
            continue
        taken = []
        uses = shaded
        clues = group.clue
        unclaimed = missing
        for demand, marks, clue in _demands(board, group):
            if not demand.cells & ~free and demand.needed <= unclaimed:
                taken.append(demand)
                free = free ^ demand.cells
                uses = uses | marks
                clues = clues | clue
                unclaimed -= demand.needed
        if free and not unclaimed:
            yield decide("pinned-count", Pinned(group, missing, tuple(taken)), free, EMPTY, uses, clues)


def split_and_pack(board: RoomBoard) -> Iterator[Deduction]:
    """A crowded room's parts can only just hold its number, so each part is full."""
    grid = board.grid
    for group in board.layout.groups:
        free = group.cells & board.undecided
        missing = group.total - (group.cells & board.shaded).bit_count()
        if missing < 3 or missing * 3 < free.bit_count() or not free:
            continue
        _, _, height, width = grid.bounds(free)
        parts = tightest_split(grid, free) if height * width <= _LARGEST_BOX else ()
        if len(parts) < 2 or sum(part.capacity for part in parts) != missing:
            continue
        for part in parts:
            if shadings := fullest(grid, part.cells)[1]:
                cells, mark = agreement(board, part.cells, shadings)
                if cells:
                    ways = tuple(way_to_fill(grid, False, part.cells, each, cells & ~part.cells) for each in shadings)
                    reason = Packed(ways, group, parts, part)
                    yield decide("split-and-pack", reason, cells, mark, group.cells ^ free, group.clue)


def points_saved(grid: Grid, cells: int) -> int:
    """The edge counts as one point that all chains share, so a cell there needs one less, and two in a corner."""
    corners = (grid.row_masks[0] | grid.row_masks[-1]) & (grid.column_masks[0] | grid.column_masks[-1])
    return (cells & grid.rim).bit_count() + (cells & corners).bit_count()


@lru_cache(maxsize=512)
def _best_on_edge(grid: Grid, cells: int) -> int:
    """Of these cells at the edge, those that save the most points without touching."""
    if not cells:
        return 0
    cell = cells & -cells
    if (strip := grid.flood(cell, cells)) != cells:
        return _best_on_edge(grid, strip) | _best_on_edge(grid, cells ^ strip)
    choices = cell | _best_on_edge(grid, cells & ~cell & ~grid.beside(cell)), _best_on_edge(grid, cells ^ cell)
    return max(choices, key=lambda choice: points_saved(grid, choice))


def _inner_points(grid: Grid, cells: int) -> int:
    """The cells' corners off the edge. A point has the bit of the cell whose top left corner it is."""
    cells |= (cells & ~grid.column_masks[-1]) << 1
    return (cells | cells << grid.cols) & grid.everything & ~grid.row_masks[0] & ~grid.column_masks[0]


def _needs_every_point(grid: Grid, group: Group, places: int) -> bool:
    spare = _inner_points(grid, places).bit_count() - _NEW_POINTS * group.total
    if not (at_edge := places & grid.rim):
        return spare == 1  # The first cell of a chain takes all its four corners.
    return (
        spare < 0
        and at_edge.bit_count() <= _MOST_EDGE_CELLS
        and spare + points_saved(grid, _best_on_edge(grid, at_edge)) == 0
    )


def count_points(board: RoomBoard) -> Iterator[Deduction]:
    """A room so crowded that its shaded cells must touch every grid point that they can."""
    grid = board.grid
    for group in board.layout.groups if min(grid.rows, grid.cols) > 1 else ():
        # A narrow room has no space for a loop, and is better split into parts.
        if group.total < 3 or not group.cells & board.undecided or min(grid.bounds(group.cells)[2:]) < 3:
            continue
        places = group.cells & ~board.white
        counted = next((cells for cells in (group.cells, places) if _needs_every_point(grid, group, cells)), 0)
        points = tuple(map(grid.place, cells_in(_inner_points(grid, counted))))
        for row, col in points:
            touching = grid.box(row - 1, col - 1, 2, 2) & group.cells
            if (last := touching & places).bit_count() == 1 and last & board.undecided:
                reason = PointCount(group, points, _best_on_edge(grid, counted & grid.rim), (row, col))
                yield decide("count-points", reason, last, SHADED, touching ^ last | group.cells ^ counted, group.clue)
