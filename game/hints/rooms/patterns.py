"""Room patterns: the cells on which all the few ways to fill a room agree."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from game.hints.deduction import Deduction
from game.hints.rooms.basics import cutting_part
from game.hints.rooms.board import RoomBoard, breach, decide
from game.rules.grid import Grid, bits
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Room, is_rectangle

MOST_WAYS = 6  # More than a player would care to go through.
_SEARCH_STEPS = 400
_MOST_FREE_CELLS = 30


class Terms(NamedTuple):
    """What a room's own filling must meet."""

    grid: Grid
    walled_grid: Grid
    room: Room
    has_stars: bool
    has_count: bool
    exact: bool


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
            if not cutting_part(grid, way) and accept(way):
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


@lru_cache(maxsize=2048)
def ways_to_fill(terms: Terms, shaded: int, white: int) -> tuple[int, ...] | None:
    grid, room = terms.grid, terms.room
    number, free = room.number or 0, room.cells & ~shaded & ~white

    def accept(way: int) -> bool:
        if room.letter is not None and (room.turned(way) == way) != (room.letter == "S"):
            return False
        if terms.has_count:
            return True
        largest = max((area.bit_count() for area in terms.walled_grid.areas(room.cells & ~way)), default=0)
        return largest == number if terms.exact else largest <= number

    if free.bit_count() > _MOST_FREE_CELLS:
        return None
    count = number - shaded.bit_count() if terms.has_count else None
    return placements(grid, terms.has_stars, shaded, free, count, accept)


def agreements(board: RoomBoard, cells: int, ways: tuple[int, ...]) -> Iterator[tuple[int, str]]:
    """The undecided cells that every way to fill `cells` shades, and those that every way whitens."""
    shade = whiten = board.undecided
    for way in ways:
        shade &= way
        whiten &= cells & ~way | board.layout.reach(way & board.undecided)
    if shade:
        yield shade, SHADED
    elif whiten:
        yield whiten, EMPTY


def way_steps(cells: int, ways: tuple[int, ...]) -> tuple[Deduction, ...]:
    if len(ways) == 1:
        return ()
    return tuple(Deduction("way", way, SHADED, area=cells, numbers=(at, len(ways))) for at, way in enumerate(ways, 1))


def _pattern_name(terms: Terms) -> str:
    grid, room = terms.grid, terms.room
    if terms.has_count and not terms.has_stars and room.letter is None and is_rectangle(grid, room.cells):
        top, left, height, width = grid.bounds(room.cells)
        on_flat_edge, on_side_edge = top in (0, grid.rows - height), left in (0, grid.cols - width)
        shape = (min(height, width), max(height, width), room.number or 0)
        if shape[0] == 1 and shape[1] == 2 * shape[2] - 1:
            return "strip"
        if shape == (2, 2, 2) and on_flat_edge and on_side_edge:
            return "corner-square"
        if shape == (2, 3, 3) and (on_flat_edge if width == 3 else on_side_edge):
            return "edge-block"
        if shape in ((3, 3, 4), (3, 3, 5)):
            return "three-by-three"
        if shape[0] == 2 and shape[1] == shape[2] > 2:
            return "zigzag"
    return "room-ways"


def _explained(found: Deduction, terms: Terms, shaded: int, white: int) -> Deduction:
    """The deduction with its pattern's name, its ways, and only the marks that narrow them."""
    ways, uses = ways_to_fill(terms, shaded, white), shaded | white
    for cell in (*bits(white), *bits(shaded)):
        fewer = uses ^ 1 << cell
        wider = ways_to_fill(terms, shaded & fewer, white & fewer)
        if wider is not None and set(wider) == set(ways or ()):
            uses = fewer
    if not ways:
        return replace(found, uses=uses, refine=None)
    chain = way_steps(terms.room.cells, ways)
    return replace(found, name=_pattern_name(terms), uses=uses, chain=chain, refine=None)


def room_patterns(board: RoomBoard) -> Iterator[Deduction]:
    layout = board.layout
    for room in board.fresh_rooms(layout.numbered):
        if room.cells & board.undecided:
            terms = Terms(
                board.grid, board.puzzle.walled_grid, room, layout.has_stars, layout.has_counts, board.puzzle.exact
            )
            shaded, white, clue = room.cells & board.shaded, room.cells & board.white, 1 << room.clue_cell
            ways, number = ways_to_fill(terms, shaded, white), room.number or 0
            if ways is None:
                continue
            findings = [] if ways else [breach("no-way", room.cells, 0, clue, number)]
            for cells, mark in agreements(board, room.cells, ways) if ways else ():
                findings.append(decide("room-ways", cells, mark, 0, clue, room.cells, number, len(ways)))
            for found in findings:
                found.refine = partial(_explained, found, terms, shaded, white)
                yield found
