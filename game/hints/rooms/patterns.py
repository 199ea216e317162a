"""Room patterns: the cells on which all the few ways to fill a room agree, inside it or outside."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from game.deadline import check_time
from game.hints.engine.deduction import NOT_WORKED_OUT, Cases, Deduction, Failure, Fills, Finding, Way, decide, promise
from game.hints.engine.what_if import by_consequences
from game.hints.rooms.basics import cut_made, cutting_part
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.packing import placements, touching_parts
from game.hints.rooms.reasons import Crowded, Neighbours, RoomWays
from game.rules.grid import Grid, cells_in
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Room, is_rectangle

_MOST_FREE_CELLS = 30


class RoomRules(NamedTuple):
    """What a room's own filling must meet."""

    grid: Grid
    walled_grid: Grid
    room: Room
    has_stars: bool
    has_count: bool
    exact: bool

    def reach(self, cells: int) -> int:
        return self.grid.around(cells) if self.has_stars else self.grid.beside(cells)


def _rules_of(board: RoomBoard, room: Room) -> RoomRules:
    layout = board.layout
    puzzle = board.puzzle
    return RoomRules(board.grid, puzzle.walled_grid, room, layout.has_stars, layout.has_counts, puzzle.exact)


@lru_cache(maxsize=2048)
def _shadings(rules: RoomRules, shaded: int, white: int, may_cut: bool = False) -> tuple[int, ...] | None:
    grid = rules.grid
    room = rules.room
    number = room.number or 0
    free = room.cells & ~shaded & ~white

    def accept(way: int) -> bool:
        if not may_cut and cutting_part(grid, way):
            return False
        if room.letter is not None and (room.turned(way) == way) != (room.letter == "S"):
            return False
        if rules.has_count:
            return True
        largest = max((area.bit_count() for area in rules.walled_grid.areas(room.cells & ~way)), default=0)
        return largest == number if rules.exact else largest <= number

    if free.bit_count() > _MOST_FREE_CELLS:
        return None
    check_time()
    count = number - shaded.bit_count() if rules.has_count else None
    return placements(grid, rules.has_stars, shaded, free, count, accept)


def _fills(free: int, shading: int) -> Fills:
    return tuple(fill for fill in ((free & shading, SHADED), (free & ~shading, EMPTY)) if fill[0])


def agreement(board: RoomBoard, cells: int, shadings: tuple[int, ...]) -> tuple[int, str]:
    """The undecided cells that every way to fill `cells` shades, or else those that every way leaves empty."""
    shade = whiten = board.undecided
    for shading in shadings:
        shade &= shading
        whiten &= cells & ~shading | board.layout.reach(shading & board.undecided)
    return (shade, SHADED) if shade else (whiten, EMPTY)


def way_to_fill(grid: Grid, has_stars: bool, free: int, shading: int, outside: int = 0) -> Way:
    """With the rule that it breaks by itself, or else with the cells `outside` that it touches."""
    if cutting_part(grid, shading):
        return Way(_fills(free, shading), (), cut_made(grid, shading))
    steps = []
    for cell in cells_in(shading & free):
        if touched := outside & (grid.around if has_stars else grid.beside)(1 << cell):
            steps.append(decide("neighbours", Neighbours(1 << cell), touched, EMPTY, 1 << cell))
            outside ^= touched
    return Way(_fills(free, shading), tuple(steps))


@lru_cache(maxsize=512)
def _pattern_name(rules: RoomRules) -> str:
    grid = rules.grid
    room = rules.room
    if rules.has_count and not rules.has_stars and room.letter is None and is_rectangle(grid, room.cells):
        top, left, height, width = grid.bounds(room.cells)
        on_flat_edge = top in (0, grid.rows - height)
        on_side_edge = left in (0, grid.cols - width)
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


def _narrowing_marks(rules: RoomRules, shaded: int, white: int) -> int:
    """The room's marks without which there would be more ways."""
    shadings = set(_shadings(rules, shaded, white) or ())
    uses = shaded | white
    for cell in (*cells_in(white), *cells_in(shaded)):
        fewer = uses ^ 1 << cell
        wider = _shadings(rules, shaded & fewer, white & fewer)
        if wider is not None and set(wider) == shadings:
            uses = fewer
    return uses


def _listed(rules: RoomRules, shaded: int, white: int, outside: int) -> RoomWays:
    free = rules.room.cells & ~shaded & ~white
    every = _shadings(rules, shaded, white, True)
    shadings = _shadings(rules, shaded, white) if every is None else every
    ways = tuple(way_to_fill(rules.grid, rules.has_stars, free, shading, outside) for shading in shadings or ())
    return RoomWays(ways, rules.room, every is None)


def _agreed(rules: RoomRules, shaded: int, white: int, cells: int, mark: str) -> Deduction:
    reason = _listed(rules, shaded, white, cells & ~rules.room.cells)
    uses = _narrowing_marks(rules, shaded, white)
    return decide(_pattern_name(rules), reason, cells, mark, uses, 1 << rules.room.clue_cell)


def _no_way(rules: RoomRules, shaded: int, white: int) -> Failure:
    room = rules.room
    reason = _listed(rules, shaded, white, 0)
    clue = 1 << rules.room.clue_cell
    number = room.number or 0
    places = room.cells & ~white
    largest_part = 4 if rules.has_stars else 2
    if rules.has_count and not reason.ways and places.bit_count() <= largest_part * (number - 1):
        parts = touching_parts(rules.grid, rules.has_stars, places)
        if len(parts) < number:
            return Failure(Crowded(room, parts), white, clue)
    return Failure(reason, 0, refine=lambda: Failure(reason, _narrowing_marks(rules, shaded, white), clue))


def room_patterns(board: RoomBoard) -> Iterator[Finding]:
    for room in board.fresh_rooms(board.layout.numbered):
        if room.cells & board.undecided:
            rules = _rules_of(board, room)
            shaded = room.cells & board.shaded
            white = room.cells & board.white
            if shadings := _shadings(rules, shaded, white):
                cells, mark = agreement(board, room.cells, shadings)
                if cells:
                    refine = partial(_agreed, rules, shaded, white, cells, mark)
                    yield promise(_pattern_name(rules), ((cells, mark),), refine)
            elif shadings is not None:
                yield Failure(NOT_WORKED_OUT, 0, refine=partial(_no_way, rules, shaded, white))


def _framing(rules: RoomRules, shaded: int, white: int, ways: tuple[Way, ...]) -> tuple[Cases, int, int]:
    listed = _listed(rules, shaded, white, 0)
    listed.ways = ways + tuple(way for way in listed.ways if way.failure)
    return listed, _narrowing_marks(rules, shaded, white), 1 << rules.room.clue_cell


def _tight_rooms(board: RoomBoard, waves: int) -> Iterator[Deduction]:
    near = board.near_fresh
    for room in board.layout.numbered:
        if room.cells & near and (free := room.cells & board.undecided):
            rules = _rules_of(board, room)
            shaded = room.cells & board.shaded
            white = room.cells & board.white
            if len(shadings := _shadings(rules, shaded, white) or ()) > 1:
                cases = [_fills(free, each) for each in shadings]
                framing = partial(_framing, rules, shaded, white)
                yield from by_consequences("tight-room", board, cases, SHADED + EMPTY, waves, framing)


def tight_room(board: RoomBoard) -> Iterator[Deduction]:
    """Some ways to fill a room break a rule outside it at once, and the others agree."""
    return _tight_rooms(board, 0)


def tight_room_acts(board: RoomBoard) -> Iterator[Deduction]:
    """Each way to fill a room forces marks outside it, and those break a rule or agree."""
    return _tight_rooms(board, 1)
