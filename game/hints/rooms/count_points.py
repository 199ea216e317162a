"""Penalty theory counts the grid points that a crowded room's shaded cells must touch.

Shaded cells that touch at corners close no loop, and the edge acts as one more point of their chains. So a cell that
hangs from the edge by a chain takes three new points, one on the edge two, and one in a corner one. A chain that
floats takes one more, and a point that no shaded cell touches is lost. White runs in a loop round either.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.hints.engine.deduction import Deduction, Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import (
    Annotations,
    CellOutline,
    CountLabel,
    Dots,
    Ghost,
    GridPoint,
    Tone,
    Wiped,
)
from game.hints.explaining.wording import Aside, Wording, word_step
from game.hints.rooms.board import Group, RoomBoard
from game.hints.rooms.cutting import fence_figures
from game.hints.rooms.fences import chain_from
from game.rules import rooms
from game.rules.grid import CellSet, Grid, cells_in, only_first, union
from game.rules.kinds import Family
from game.rules.marks import SHADED
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import HARD
from game.words import _

NEW_POINTS = 3
MOST_EDGE_CELLS = 60  # The best use of more takes too long to find.


def points_saved(grid: Grid, cells: CellSet) -> int:
    """The edge counts as one point that all chains share, so a cell there needs one less, and two in a corner."""
    corners = (grid.row_masks[0] | grid.row_masks[-1]) & (grid.column_masks[0] | grid.column_masks[-1])
    return (cells & grid.rim).bit_count() + (cells & corners).bit_count()


@lru_cache(maxsize=2048)
def best_on_edge(grid: Grid, cells: CellSet) -> CellSet:
    """Of these cells at the edge, returns those that save the most points without touching."""
    if not cells:
        return 0
    first = only_first(cells)
    strip = grid.flood(first, cells)
    if strip != cells:
        return best_on_edge(grid, strip) | best_on_edge(grid, cells & ~strip)
    with_it = first | best_on_edge(grid, cells & ~first & ~grid.beside(first))
    without_it = best_on_edge(grid, cells & ~first)
    return max(with_it, without_it, key=lambda chosen: points_saved(grid, chosen))


def most_saved(grid: Grid, places: CellSet) -> int:
    return points_saved(grid, best_on_edge(grid, places & grid.rim))


def inner_points(grid: Grid, cells: CellSet) -> CellSet:
    """Returns the cells' corners off the edge. A point has the bit of the cell whose top left corner it is."""
    top_corners = cells | (cells & ~grid.column_masks[-1]) << 1
    all_corners = top_corners | top_corners << grid.cols
    return all_corners & grid.everything & ~grid.row_masks[0] & ~grid.column_masks[0]


def _islands(grid: Grid, places: CellSet) -> Iterator[CellSet]:
    """Yields the groups of places from which no chain of shaded cells can reach the edge."""
    places &= ~grid.flood(places & grid.rim, places, grid.around)
    while places:
        island = grid.flood(only_first(places), places, grid.around)
        places &= ~island
        yield island


class Waste(NamedTuple):
    bare_points: CellSet  # Only empty cells lie round these.
    islands: tuple[CellSet, ...]  # From these places no chain reaches the edge.
    on_edge: int  # So many fewer points can be saved there.

    @property
    def total(self) -> int:
        return self.bare_points.bit_count() + len(self.islands) + self.on_edge


@dataclass(frozen=True)
class Budget:
    grid: Grid
    group: Group
    places: CellSet  # The room's cells that were not empty when the count was made, and the `chained` ones.
    chained: CellSet  # These shaded cells outside the room are counted with its own.

    @property
    def shaded_count(self) -> int:
        return self.group.total + self.chained.bit_count()

    @cached_property
    def points(self) -> CellSet:
        return inner_points(self.grid, self.places)

    @cached_property
    def saved(self) -> int:
        return most_saved(self.grid, self.places)

    @cached_property
    def spare_points(self) -> int:
        return self.points.bit_count() + self.saved - NEW_POINTS * self.shaded_count

    @property
    def marks_used(self) -> CellSet:
        return (self.group.cells & ~self.places) | self.chained

    def waste(self, empty: CellSet) -> Waste:
        """Returns what is certain to be wasted once these cells are empty."""
        grid = self.grid
        left = self.places & ~empty
        bare_points = self.points & ~inner_points(grid, left)
        return Waste(bare_points, tuple(_islands(grid, left)), self.saved - most_saved(grid, left))

    def left_after(self, empty: CellSet) -> int:
        return self.spare_points - self.waste(empty).total

    def overspending(self, empty: CellSet, supposed: CellSet = 0) -> CellSet:
        """Returns few of the empty cells that, with the supposed ones, still waste too much."""
        needed = empty & self.places
        for cell in cells_in(needed):
            if self.left_after((needed & ~(1 << cell)) | supposed) < 0:
                needed &= ~(1 << cell)
        return needed


def budget_of(grid: Grid, group: Group, shaded: CellSet, empty: CellSet) -> Budget:
    """Counts a room together with those chains outside it that make its budget tighter."""
    places = group.cells & ~empty
    outside = shaded & ~group.cells

    def counting(chained: CellSet) -> Budget:
        return Budget(grid, group, places | chained, chained)

    touching = cells_in(grid.diagonal(places) & outside)
    chained = union(chain_from(grid, 1 << cell, outside) for cell in touching)
    least_left = counting(chained).left_after(0)
    while True:  # Each round takes away loose ends.
        before = chained
        for cell in cells_in(before):
            if counting(chained & ~(1 << cell)).left_after(0) <= least_left:
                chained &= ~(1 << cell)
        if chained == before:
            return counting(chained)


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
    """Returns a cell off the edge with as much of the room round it as any has, to draw an example there."""
    bare = group.cells & ~group.clue

    def space_round(cell: CellSet) -> tuple[int, int]:
        near = grid.around(cell)
        return (near & bare & ~grid.rim).bit_count(), (grid.around(near) & bare).bit_count()

    return max((1 << cell for cell in cells_in(grid.everything & ~grid.rim)), key=space_round)


def _growing_loop(grid: Grid, middle: CellSet) -> Iterator[Annotations]:
    """Shows on a bare board a chain that grows cell by cell into a loop, and the new points that each cell takes."""
    ring = grid.beside(middle)
    chain: CellSet = 0
    for cell in cells_in(ring):
        new_points = _corners_of(grid, 1 << cell) - _corners_of(grid, chain)
        chain |= 1 << cell
        yield (
            Wiped(grid.everything, Tone.EVIDENCE),
            Ghost(chain, Tone.SUPPOSED, SHADED),
            Dots(chain, Tone.RESULT, tuple(sorted(new_points))),
            *(fence_figures(grid, ring, Tone.FAULT) if chain == ring else ()),
        )


def cost_in_points(grid: Grid, group: Group, on_edge: CellSet, dots: Annotations) -> Iterator[Aside]:
    sentence = _("Each shaded cell uses up at least 3 new dots, as sharing more would close a loop.")
    yield Aside(sentence, tuple(_growing_loop(grid, middle_of(grid, group))))
    if on_edge:
        sentence = _("A cell on the edge uses 1 less, in a corner 2: that saves {saved} at most.")
        yield Aside(sentence.filled(saved=points_saved(grid, on_edge)), ((*dots, CellOutline(on_edge, Tone.SUPPOSED)),))


@word_step.register
def _word_point_count(reason: PointCount, step: Deduction, puzzle: Puzzle) -> Wording:
    grid = puzzle.grid
    room = reason.group.cells
    total = reason.group.total
    points = len(reason.points)
    dots = CellOutline(room, Tone.EVIDENCE), Dots(room, Tone.EVIDENCE, reason.points)
    if reason.on_edge:
        equation = f"3 × {total} − {points_saved(grid, reason.on_edge)} = {points}"
    else:
        equation = f"1 + 3 × {total} = {points}"
    aim = _("This room is so crowded that its shaded cells must touch all {points} dots.", points=points)
    return Wording(
        _("That leaves no dot to spare, and only {cells} can touch the large one, so it is shaded."),
        (*dots, CountLabel(room, Tone.EVIDENCE, equation), Dots(step.cells, Tone.RESULT, (reason.point,))),
        lead_in=(Aside(aim, (dots,)), *cost_in_points(grid, reason.group, reason.on_edge, dots)),
    )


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
