"""The penalty argument counts the grid points that a crowded room's shaded cells must touch."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from game.hints.engine.deduction import Deduction, Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.explainer import ExplainedStep, explain_step
from game.hints.explaining.figures import CellOutline, CountLabel, Dots, Ghost, GridPoint, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.explaining.page import SmallBoard
from game.hints.rooms.board import Group, RoomBoard
from game.hints.rooms.cutting import fence_figures
from game.rules import rooms
from game.rules.grid import CellSet, Grid, cells_in, only_first
from game.rules.kinds import Family
from game.rules.marks import SHADED
from game.rules.technique_id import TechniqueId
from game.rules.tiers import HARD
from game.words import _

_NEW_POINTS = 3  # A shaded cell adds so many to a chain: it shares one of its four corners, and two would close a loop.
_MOST_EDGE_CELLS = 60


@dataclass(slots=True)
class PointCount(Reason):
    """The room's shaded cells need all the grid points that they could touch, and one point has one cell left."""

    group: Group
    points: tuple[GridPoint, ...]
    on_edge: CellSet  # As many cells at the board's edge as can be shaded together.
    point: GridPoint

    @property
    def length(self) -> int:
        return 4


def _points_saved(grid: Grid, cells: CellSet) -> int:
    """The edge counts as one point that all chains share, so a cell there needs one less, and two in a corner."""
    corners = (grid.row_masks[0] | grid.row_masks[-1]) & (grid.column_masks[0] | grid.column_masks[-1])
    return (cells & grid.rim).bit_count() + (cells & corners).bit_count()


@lru_cache(maxsize=512)
def _best_on_edge(grid: Grid, cells: CellSet) -> CellSet:
    """Of these cells at the edge, returns those that save the most points without touching."""
    if not cells:
        return 0
    first = only_first(cells)
    strip = grid.flood(first, cells)
    if strip != cells:
        return _best_on_edge(grid, strip) | _best_on_edge(grid, cells & ~strip)
    with_it = first | _best_on_edge(grid, cells & ~first & ~grid.beside(first))
    without_it = _best_on_edge(grid, cells & ~first)
    return max(with_it, without_it, key=lambda chosen: _points_saved(grid, chosen))


def _inner_points(grid: Grid, cells: CellSet) -> CellSet:
    """Returns the cells' corners off the edge. A point has the bit of the cell whose top left corner it is."""
    top_corners = cells | (cells & ~grid.column_masks[-1]) << 1
    all_corners = top_corners | top_corners << grid.cols
    return all_corners & grid.everything & ~grid.row_masks[0] & ~grid.column_masks[0]


def _needs_every_point(grid: Grid, group: Group, places: CellSet) -> bool:
    spare = _inner_points(grid, places).bit_count() - _NEW_POINTS * group.total
    at_edge = places & grid.rim
    if not at_edge:
        return spare == 1  # The first cell of a chain takes all its four corners.
    if spare >= 0 or at_edge.bit_count() > _MOST_EDGE_CELLS:
        return False
    return spare + _points_saved(grid, _best_on_edge(grid, at_edge)) == 0


def _is_worth_counting(board: RoomBoard, group: Group) -> bool:
    """A narrow room has no space for a loop, and is better split into parts."""
    if group.total < 3 or not group.cells & board.undecided:
        return False
    bounds = board.grid.bounds(group.cells)
    return min(bounds.height, bounds.width) >= 3


def count_points(board: RoomBoard) -> Iterator[Deduction]:
    """A room is so crowded that its shaded cells must touch every grid point that they can."""
    grid = board.grid
    for group in board.layout.groups:
        if not _is_worth_counting(board, group):
            continue
        places = group.cells & ~board.empty
        # Counting the whole room cites no mark, so that is tried first.
        counted = next((cells for cells in (group.cells, places) if _needs_every_point(grid, group, cells)), 0)
        points = tuple(map(grid.place, cells_in(_inner_points(grid, counted))))
        for row, col in points:
            at_the_point = grid.box(row - 1, col - 1, 2, 2) & group.cells
            last = at_the_point & places
            if last.bit_count() == 1 and last & board.undecided:
                reason = PointCount(group, points, _best_on_edge(grid, counted & grid.rim), (row, col))
                marks_used = (at_the_point & ~last) | (group.cells & ~counted)
                yield decide(COUNT_POINTS.id, reason, last, SHADED, marks_used, group.clue)


def _corners_of(grid: Grid, cells: CellSet) -> set[GridPoint]:
    places = map(grid.place, cells_in(cells))
    return {(row + down, col + right) for row, col in places for down in (0, 1) for right in (0, 1)}


def _growing_loop(grid: Grid, room: CellSet) -> tuple[SmallBoard, ...]:
    """Shows a chain that grows cell by cell into a loop, in the room and off the edge if there is space."""
    rings = [grid.beside(1 << cell) for cell in cells_in(room & ~grid.rim)]
    ring = min(rings, key=lambda cells: ((cells & ~room).bit_count(), (cells & grid.rim).bit_count()), default=0)
    boards = []
    chain: CellSet = 0
    for cell in cells_in(ring):
        new_points = _corners_of(grid, 1 << cell) - _corners_of(grid, chain)
        chain |= 1 << cell
        figures = Ghost(chain, Tone.SUPPOSED, SHADED), Dots(chain, Tone.RESULT, tuple(sorted(new_points)))
        if chain == ring:
            fence = fence_figures(grid, ring, Tone.FAULT)
            boards.append(SmallBoard((*figures, *fence), is_crossed=True, caption=_("closes a loop")))
        else:
            boards.append(SmallBoard(figures, caption=_("{points} new points", points=len(new_points))))
    return tuple(boards)


@explain_step.register
def _explain_point_count(reason: PointCount, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    grid = namer.puzzle.grid
    room = reason.group.cells
    total = reason.group.total
    points = len(reason.points)
    dots = CellOutline(room, Tone.EVIDENCE), Dots(room, Tone.EVIDENCE, reason.points)
    sentence = _("Shaded cells in this room can touch {points} grid points, not counting the edge.", points=points)
    yield ExplainedStep(sentence, dots)
    sentence = _("Each shaded cell takes at least 3 new points, as sharing more would close a loop.")
    yield ExplainedStep(sentence, dots, small_boards=_growing_loop(grid, room))
    if reason.on_edge:
        saved = _points_saved(grid, reason.on_edge)
        sentence = _("Each cell at the edge needs 1 point less, in a corner 2: together at most {saved}.", saved=saved)
        yield ExplainedStep(sentence, (*dots, Ghost(reason.on_edge, Tone.SUPPOSED, SHADED)))
        equation = f"3 × {total} − {saved} = {points}"
        sentence = _("So the {total} shaded cells need all {points} points.")
    else:
        equation = f"1 + 3 × {total} = {points}"
        sentence = _("The first takes 4, so the {total} shaded cells need all {points} points.")
    yield ExplainedStep(sentence.filled(total=total, points=points), (*dots, CountLabel(room, Tone.EVIDENCE, equation)))
    sentence = _("Of the room's free cells only {cells} touches the orange point, so it is {mark}.")
    yield ExplainedStep(sentence, (*dots, Dots(step.cells, Tone.RESULT, (reason.point,))))


COUNT_POINTS = Technique(
    id=TechniqueId("count-points"),
    code="Room_20",
    title=_("Count the points"),
    lesson=_(
        "Shaded cells may not close a loop, so each takes up three new grid points, and fewer at the edge. If a room "
        "has no point to spare, every point touches a shaded cell."
    ),
    rank=3,
    searches=(Search(count_points, HARD, effort=14),),
    family=Family.ROOMS,
    needs=(rooms.no_touching, rooms.room_counts),
)
