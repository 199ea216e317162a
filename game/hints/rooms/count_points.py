"""The penalty argument counts the grid points that a crowded room's shaded cells must touch."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.hints.engine.deduction import Deduction, Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.explainer import ExplainedStep, explain_step
from game.hints.explaining.figures import CellOutline, CountLabel, Dots, Figure, Ghost, GridPoint, Tone, Wiped
from game.hints.explaining.namer import CellNamer
from game.hints.explaining.page import SmallBoard
from game.hints.rooms.board import Group, RoomBoard
from game.hints.rooms.cutting import fence_figures
from game.hints.rooms.loop_budget import (
    MOST_EDGE_CELLS,
    NEW_POINTS,
    best_on_edge,
    inner_points,
    most_saved,
    points_saved,
)
from game.rules import rooms
from game.rules.grid import CellSet, Grid, cells_in
from game.rules.kinds import Family
from game.rules.marks import SHADED
from game.rules.technique_id import TechniqueId
from game.rules.tiers import HARD
from game.words import _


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


def _needs_every_point(grid: Grid, group: Group, places: CellSet) -> bool:
    spare = inner_points(grid, places).bit_count() - NEW_POINTS * group.total
    at_edge = places & grid.rim
    if not at_edge:
        return spare == 1  # The first cell of a chain takes all its four corners.
    if spare >= 0 or at_edge.bit_count() > MOST_EDGE_CELLS:
        return False
    return spare + most_saved(grid, at_edge) == 0


def is_worth_counting(board: RoomBoard, group: Group) -> bool:
    """A narrow room has no space for a loop, and is better split into parts."""
    if group.total < 3 or not group.cells & board.undecided:
        return False
    bounds = board.grid.bounds(group.cells)
    return min(bounds.height, bounds.width) >= 3


def count_points(board: RoomBoard) -> Iterator[Deduction]:
    """A room is so crowded that its shaded cells must touch every grid point that they can."""
    grid = board.grid
    for group in board.layout.groups:
        if not is_worth_counting(board, group):
            continue
        places = group.cells & ~board.empty
        # Counting the whole room cites no mark, so that is tried first.
        counted = next((cells for cells in (group.cells, places) if _needs_every_point(grid, group, cells)), 0)
        points = tuple(map(grid.place, cells_in(inner_points(grid, counted))))
        for row, col in points:
            at_the_point = grid.box(row - 1, col - 1, 2, 2) & group.cells
            last = at_the_point & places
            if last.bit_count() == 1 and last & board.undecided:
                reason = PointCount(group, points, best_on_edge(grid, counted & grid.rim), (row, col))
                marks_used = (at_the_point & ~last) | (group.cells & ~counted)
                yield decide(COUNT_POINTS.id, reason, last, SHADED, marks_used, group.clue)


def _corners_of(grid: Grid, cells: CellSet) -> set[GridPoint]:
    places = map(grid.place, cells_in(cells))
    return {(row + down, col + right) for row, col in places for down in (0, 1) for right in (0, 1)}


def middle_of(grid: Grid, group: Group) -> CellSet:
    """Returns a cell off the edge with as much of the room round it as any has, for a small board to be drawn there."""
    bare = group.cells & ~group.clue

    def space_round(cell: CellSet) -> tuple[int, int]:
        near = grid.around(cell)
        return (near & bare & ~grid.rim).bit_count(), (grid.around(near) & bare).bit_count()

    return max((1 << cell for cell in cells_in(grid.everything & ~grid.rim)), key=space_round)


def _growing_loop(grid: Grid, middle: CellSet) -> tuple[SmallBoard, ...]:
    """Shows a chain that grows cell by cell into a loop."""
    ring = grid.beside(middle)
    boards = []
    chain: CellSet = 0
    for cell in cells_in(ring):
        new_points = _corners_of(grid, 1 << cell) - _corners_of(grid, chain)
        chain |= 1 << cell
        figures = (
            Wiped(grid.everything, Tone.EVIDENCE),
            Ghost(chain, Tone.SUPPOSED, SHADED),
            Dots(chain, Tone.RESULT, tuple(sorted(new_points))),
        )
        if chain == ring:
            fence = fence_figures(grid, ring, Tone.FAULT)
            boards.append(SmallBoard((*figures, *fence), is_crossed=True, caption=_("closes a loop")))
        else:
            boards.append(SmallBoard(figures, caption=_("{points} new points", points=len(new_points))))
    return tuple(boards)


def new_points_page(grid: Grid, group: Group, dots: tuple[Figure, ...]) -> ExplainedStep:
    sentence = _("Each shaded cell takes at least 3 new points, as sharing more would close a loop.")
    return ExplainedStep(sentence, dots, small_boards=_growing_loop(grid, middle_of(grid, group)))


def edge_page(grid: Grid, on_edge: CellSet, dots: tuple[Figure, ...]) -> ExplainedStep:
    sentence = _("Each cell at the edge needs 1 point less, in a corner 2: together at most {saved}.")
    return ExplainedStep(
        sentence.filled(saved=points_saved(grid, on_edge)), (*dots, Ghost(on_edge, Tone.EVIDENCE, SHADED))
    )


@explain_step.register
def _explain_point_count(reason: PointCount, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    grid = namer.puzzle.grid
    room = reason.group.cells
    total = reason.group.total
    points = len(reason.points)
    dots = CellOutline(room, Tone.EVIDENCE), Dots(room, Tone.EVIDENCE, reason.points)
    sentence = _("Shaded cells in this room can touch {points} grid points, not counting the edge.", points=points)
    yield ExplainedStep(sentence, dots)
    yield new_points_page(grid, reason.group, dots)
    if reason.on_edge:
        saved = points_saved(grid, reason.on_edge)
        yield edge_page(grid, reason.on_edge, dots)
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
