"""A filling, or shading, is one way to shade a room's cells so that its own clues are met."""

from functools import lru_cache
from typing import NamedTuple

from game.deadline import check_time
from game.hints.engine.deduction import Fills, Way, decide
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.cutting import cut_made
from game.hints.rooms.fences import fences_in
from game.hints.rooms.neighbours import NEIGHBOURS, Neighbours
from game.hints.rooms.packing import all_placements, placements
from game.rules.grid import CellSet, Grid, cells_in
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Room
from game.rules.rooms import letter_for

_MOST_FREE_CELLS = 30


class RoomState(NamedTuple):
    """This is all that a room's fillings depend on, so they can be cached by it."""

    grid: Grid
    walled_grid: Grid
    room: Room
    has_stars: bool
    has_count: bool  # Otherwise its number limits its empty areas.
    must_reach_number: bool
    shaded: CellSet
    empty: CellSet

    @property
    def free(self) -> CellSet:
        return self.room.cells & ~self.shaded & ~self.empty

    @property
    def missing(self) -> int | None:
        """A room with a count needs so many more shaded cells."""
        return (self.room.number or 0) - self.shaded.bit_count() if self.has_count else None

    @property
    def clue(self) -> CellSet:
        return 1 << self.room.clue_cell


def state_of(board: RoomBoard, room: Room) -> RoomState:
    return RoomState(
        board.grid,
        board.puzzle.walled_grid,
        room,
        board.layout.has_stars,
        board.layout.has_counts,
        board.puzzle.exact,
        room.cells & board.shaded,
        room.cells & board.empty,
    )


def _meets_its_clues(state: RoomState, shading: CellSet) -> bool:
    room = state.room
    number = room.number or 0
    if room.letter is not None and letter_for(room, shading) != room.letter:
        return False
    if state.has_count:
        return True
    largest = max((area.bit_count() for area in state.walled_grid.areas(room.cells & ~shading)), default=0)
    return largest == number if state.must_reach_number else largest <= number


@lru_cache(maxsize=2048)
def shadings_of(state: RoomState, may_cut: bool = False) -> tuple[CellSet, ...] | None:
    """Returns the shaded cells of each filling, or None if there are too many to list."""

    def is_legal(shading: CellSet) -> bool:
        return (may_cut or not fences_in(state.grid, shading)) and _meets_its_clues(state, shading)

    if state.free.bit_count() > _MOST_FREE_CELLS:
        return None
    check_time()
    return placements(state.grid, state.has_stars, state.shaded, state.free, state.missing, is_legal)


def every_shading_of(state: RoomState) -> list[CellSet]:
    """Returns those that cut too, however many they are, for a room whose fillings could be listed."""
    shadings = all_placements(state.grid, state.has_stars, state.shaded, state.free, state.missing)
    return [shading for shading in shadings or () if _meets_its_clues(state, shading)]


def narrowing_marks(state: RoomState) -> CellSet:
    """Returns the room's marks without which there would be more fillings."""
    shadings = set(shadings_of(state) or ())
    needed = state.shaded | state.empty
    for cell in (*cells_in(state.empty), *cells_in(state.shaded)):
        fewer = needed & ~(1 << cell)
        wider = shadings_of(state._replace(shaded=state.shaded & fewer, empty=state.empty & fewer))
        if wider is not None and set(wider) == shadings:
            needed = fewer
    return needed


def fills_of(free: CellSet, shading: CellSet) -> Fills:
    fills = (free & shading, SHADED), (free & ~shading, EMPTY)
    return tuple((cells, mark) for cells, mark in fills if cells)


def agreement(board: RoomBoard, cells: CellSet, shadings: tuple[CellSet, ...]) -> tuple[CellSet, str]:
    """Returns the undecided cells that every way to fill `cells` shades, or else those that every way leaves empty."""
    always_shaded = board.undecided
    always_empty = board.undecided
    for shading in shadings:
        always_shaded &= shading
        always_empty &= (cells & ~shading) | board.layout.touching(shading & board.undecided)
    return (always_shaded, SHADED) if always_shaded else (always_empty, EMPTY)


def way_to_fill(grid: Grid, has_stars: bool, free: CellSet, shading: CellSet, outside: CellSet) -> Way:
    """Returns a filling with the rule that it breaks by itself, or else with the cells `outside` that it touches."""
    if fences_in(grid, shading):
        return Way(fills_of(free, shading), failure=cut_made(grid, shading))
    touching = grid.around if has_stars else grid.beside
    steps = []
    for cell in cells_in(shading & free):
        if touched := outside & touching(1 << cell):
            steps.append(decide(NEIGHBOURS.id, Neighbours(1 << cell), touched, EMPTY, 1 << cell))
            outside &= ~touched
    return Way(fills_of(free, shading), tuple(steps))
