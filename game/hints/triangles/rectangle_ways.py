"""This reason goes through the tilted rectangles that can have a side through one cell."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.hints.engine.deduction import (
    SOME_TRIANGLE,
    Cases,
    Deduction,
    Failure,
    Fills,
    Way,
    clues_used_by,
    marks_used_by,
)
from game.hints.engine.what_if import MOST_WAYS, Attempt, ListedCases, failed_way
from game.hints.explaining.figures import Annotations, Blocked, CellOutline, Ghost, Note, SlantedLine, Tone
from game.hints.explaining.wording import Aside, Case, FailureWording, Wording, word_failure, word_step
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.drawings import outline_of, overlap, slanted_side, stopped_by
from game.hints.triangles.rectangles import (
    SIDE_OF,
    MarkSet,
    Rectangle,
    TiltedBounds,
    cells_in_mark_set,
    diamond_on,
    rectangle_at,
    rectangles_with,
    white_corner,
)
from game.rules.grid import Cell, CellSet, Grid, cells_in, has_cell, union
from game.rules.marks import EMPTY, SHADED, TRIANGLES, Change, cells_with
from game.rules.puzzle import Puzzle
from game.words import Words, _, ngettext


class Obstacles(NamedTuple):
    grid: Grid
    blocks: CellSet
    marks: tuple[Change, ...]

    def met_by(self, rectangle: Rectangle) -> list[Change]:
        """Returns the black cells that a rectangle covers and the marks that differ from its own, empty ones last."""
        met = [(cell, SHADED) for cell in cells_in(rectangle.cells & self.blocks)]
        for cell, mark in (change for change in self.marks if has_cell(rectangle.cells, change[0])):
            allowed = TRIANGLES if mark == SOME_TRIANGLE else mark
            met += [(cell, mark) for _cells, own in rectangle.fills(self.grid, 1 << cell) if own not in allowed]
        return sorted(met, key=lambda obstacle: obstacle[1] == EMPTY)


class Misfit(NamedTuple):
    triangle: Change  # It is grown from this.
    bounds: TiltedBounds
    obstacle: Change | None  # None for the edge.

    @property
    def can_be_outgrown(self) -> bool:
        """An empty cell on a rectangle's side may lie inside a larger one, but all black stays in the way."""
        return self.obstacle is not None and self.obstacle[1] == EMPTY

    def stands_for(self, bounds: TiltedBounds, met: list[Change]) -> bool:
        return bounds.holds(self.bounds) and (not self.can_be_outgrown or self.obstacle in met)


def _candidates(obstacles: Obstacles, cell: Cell, triangle: str) -> list[TiltedBounds]:
    """Returns the rectangles between the black cells and those one step larger, the smallest first."""
    between_blocks = [each.bounds for each in rectangles_with(obstacles.grid, obstacles.blocks, cell, triangle) or ()]
    grown = (bounds.moved(side, 1) for bounds in between_blocks for side in range(4) if side != SIDE_OF[triangle])
    return sorted({*between_blocks, *grown}, key=lambda bounds: (bounds.area, bounds))


def first_misfits(obstacles: Obstacles, cell: Cell, triangle: str) -> list[Misfit]:
    """Returns the smallest rectangles on a triangle that run into something. One stands for each that does not fit."""
    if not rectangles_with(obstacles.grid, obstacles.blocks, cell, triangle):
        candidates = [diamond_on(obstacles.grid, (cell, triangle))]
    else:
        candidates = _candidates(obstacles, cell, triangle)
    misfits: list[Misfit] = []
    for bounds in candidates:
        rectangle = rectangle_at(obstacles.grid, bounds)
        met = obstacles.met_by(rectangle) if rectangle else []
        if (met or not rectangle) and not any(each.stands_for(bounds, met) for each in misfits):
            misfits.append(Misfit((cell, triangle), bounds, met[0] if met else None))
    return misfits


def _cells_of(grid: Grid, misfit: Misfit) -> CellSet:
    """Of a rectangle that leaves the board, returns those of its box."""
    (top, _col), (_row, right), (bottom, _col), (_row, left) = misfit.bounds.corners
    rectangle = rectangle_at(grid, misfit.bounds)
    return rectangle.cells if rectangle else grid.box(top, left, bottom - top, right - left)


def _running_into(grid: Grid, misfit: Misfit) -> Annotations:
    """Shows a rectangle that grows from its triangle until it runs into something."""
    corners = misfit.bounds.corners
    start = white_corner(grid, misfit.triangle)
    outline = SlantedLine(_cells_of(grid, misfit), Tone.FAULT, (*corners, corners[0]), grows_from=start)
    rectangle = rectangle_at(grid, misfit.bounds)
    if rectangle is None or misfit.obstacle is None:
        return (outline,)
    at, mark = misfit.obstacle
    if mark in (EMPTY, SOME_TRIANGLE):
        row, col = grid.place(at)
        return outline, Blocked(1 << at, Tone.FAULT, (row + 0.5, col + 0.5))
    ((_cells, own_mark),) = rectangle.fills(grid, 1 << at)
    return outline, overlap(grid, misfit.obstacle, own_mark)


@dataclass(slots=True)
class RectangleWays(Cases):
    """As a failure, every way is crossed out."""

    cell: Cell
    rectangles: tuple[Rectangle, ...]  # One for each way.
    triangles: str  # Those that the cell could hold.
    obstacles: Obstacles  # All other rectangles run into these.


class RectangleList:
    """This lists the rectangles with a side through a cell. It is complete only if it `is_short`."""

    def __init__(self, board: TriangleBoard, cell: Cell, ruled_out: MarkSet) -> None:
        self._grid = board.grid
        self._blocks = board.puzzle.blocks
        self._cell = cell
        self._marks = board.marks
        self._first_marks = board.first_marks
        self._ruled_out = ruled_out
        self._undecided = board.undecided
        self._own_mark: CellSet = board.triangles & 1 << cell
        self._triangles = board.marks[cell] if board.marks[cell] in TRIANGLES else TRIANGLES
        self.fitting: list[Rectangle] = []
        self.is_short = self._list_fitting()

    def _list_fitting(self) -> bool:
        ruled_out = self._ruled_out
        for triangle in self._triangles:
            between_blocks = rectangles_with(self._grid, self._blocks, self._cell, triangle)
            if between_blocks is None:
                return False
            self.fitting += [rectangle for rectangle in between_blocks if not rectangle.marks & ruled_out]
            if len(self.fitting) > MOST_WAYS:
                return False
        return True

    @property
    def cases(self) -> list[Fills]:
        return [rectangle.fills(self._grid, self._undecided) for rectangle in self.fitting]

    def _clashes(self, rectangle: Rectangle) -> CellSet:
        return cells_in_mark_set(self._grid, rectangle.marks & self._ruled_out)

    def _clashing(self) -> Iterator[Rectangle]:
        """Yields the rectangles that only marks rule out."""
        for triangle in self._triangles:
            for rectangle in rectangles_with(self._grid, self._blocks, self._cell, triangle) or ():
                if rectangle.marks & self._ruled_out:
                    yield rectangle

    def _barring_marks(self) -> CellSet:
        """Returns few marks that together rule out all those that clash."""
        unexplained = [self._clashes(rectangle) for rectangle in self._clashing()]
        barring: CellSet = 0
        while unexplained:
            counts = Counter(cell for clashes in unexplained for cell in cells_in(clashes))
            commonest = max(counts, key=lambda cell: counts[cell])
            unexplained = [clashes for clashes in unexplained if not clashes >> commonest & 1]
            barring |= 1 << commonest
        return barring

    def _mark_in(self, cell: Cell) -> str:
        """Returns a cell's mark as it was when the list was made, as a trial's board has gone on since."""
        if self._undecided >> cell & 1:
            return SOME_TRIANGLE
        return self._marks[cell]

    def make_reason(self, ways: tuple[Way, ...]) -> ListedCases:
        barring = self._barring_marks()
        # A picture blames the first black that a rectangle plainly meets, even where the reason can do without it.
        in_view = cells_with(self._first_marks, TRIANGLES) & union(map(self._clashes, self._clashing()))
        marks = tuple((cell, self._mark_in(cell)) for cell in cells_in(barring | in_view))
        obstacles = Obstacles(self._grid, self._blocks, marks)
        reason = RectangleWays(ways, self._cell, tuple(self.fitting), self._triangles, obstacles)
        return ListedCases(reason, barring | self._own_mark, clues_used=0)

    def all_fail(self, attempt: Attempt) -> Callable[[], Failure] | None:
        """If every rectangle breaks a rule, returns a function that works out how."""
        trials = []
        for fills in self.cases:
            trial = attempt(fills)
            if not (trial and trial.broken):
                return None
            trials.append((fills, trial))

        def work_out() -> Failure:
            ways = tuple(failed_way(fills, trial) for fills, trial in trials)
            listed = self.make_reason(ways)
            return Failure(listed.reason, listed.marks_used | marks_used_by(ways), clues_used_by(ways))

        return work_out


def _ruled_out(reason: RectangleWays, grid: Grid) -> tuple[Annotations, ...]:
    """Shows why there is no other rectangle."""
    misfits = [each for triangle in reason.triangles for each in first_misfits(reason.obstacles, reason.cell, triangle)]
    all_cells = union(_cells_of(grid, misfit) for misfit in misfits)
    pictures = []
    for misfit in misfits:
        start = (Ghost(1 << reason.cell, Tone.SUPPOSED, misfit.triangle[1]),) if len(reason.triangles) > 1 else ()
        fault = stopped_by(misfit.obstacle and (EMPTY if misfit.can_be_outgrown else SHADED))
        note = Note(all_cells, Tone.FAULT, _sizes_like(grid, misfit, reason.rectangles).filled(fault=fault))
        pictures.append((*start, *_running_into(grid, misfit), slanted_side(grid, misfit.triangle), note))
    return tuple(pictures)


def _sizes_like(grid: Grid, misfit: Misfit, fitting: tuple[Rectangle, ...]) -> Words:
    """Names the rectangles that a misfit stands for. They grow longer away from their triangle, and wider along it."""
    across = SIDE_OF[misfit.triangle[1]] // 2
    grown = {side // 2 for side in range(4) if misfit.bounds[side] != diamond_on(grid, misfit.triangle)[side]}
    if misfit.can_be_outgrown or any(rectangle.bounds.holds(misfit.bounds) for rectangle in fitting):
        return _("this one {fault}")
    if len(grown) == 1:
        return _("this long or longer {fault}") if across in grown else _("this wide or wider {fault}")
    return _("this big or bigger {fault}") if grown else _("even the smallest {fault}")


@word_step.register
def _word_rectangle_ways(reason: RectangleWays, step: Deduction, puzzle: Puzzle) -> Wording:
    grid = puzzle.grid
    cases = tuple(
        Case(way, (outline_of(rectangle, Tone.SUPPOSED, grid.place(reason.cell)),))
        for way, rectangle in zip(reason.ways, reason.rectangles)
    )
    left = [rectangle for rectangle, way in zip(reason.rectangles, reason.ways) if not way.failure]
    options = ngettext("Just one rectangle is left", "Just {count} rectangles are left", 0)
    failing = ngettext("This one fails too", "These fail too", len(cases) - len(left))
    if len(left) == 1:
        sentence = _("Only this one is left, so {result}.")
        if len(cases) > 1:
            sentence = _("{failing}; only this one is left, so {result}.", failing=failing)
        clause = _("the only rectangle that fits settles {cells}")
    elif left:
        sentence = _("In each that is left, {result}.")
        if len(cases) > len(left):
            sentence = _("{failing}; in each that is left, {result}.", failing=failing)
        clause = _("all rectangles that fit agree on {cells}")
    else:
        sentence = _("Those that are left break a rule, so {result}.") if cases else _("None is left, so {result}.")
        clause = _("no tilted rectangle has room at {cells}")
    if len(reason.triangles) > 1:
        aim = _("A triangle here needs a rectangle; these are blocked.")
        anchor: Annotations = (CellOutline(1 << reason.cell, Tone.EVIDENCE),)
    else:
        anchor = (slanted_side(grid, (reason.cell, reason.triangles)),)
        aim = _("This slanted side needs a rectangle; these are blocked.")
    return Wording(
        sentence,
        (outline_of(left[0], Tone.EVIDENCE),) if len(left) == 1 else anchor,
        clause,
        cases,
        plays_cases=True,
        failing=failing,
        options=Aside(options, tuple(case.evidence + anchor for case in cases)) if reason.has_ways_to_follow else None,
        lead_in=(Aside(aim, _ruled_out(reason, grid)),),
    )


@word_failure.register
def _word_no_rectangle(reason: RectangleWays, puzzle: Puzzle) -> FailureWording:
    return FailureWording(
        _("leave the framed triangle no rectangle"),
        _("every rectangle on it runs into something"),
        (CellOutline(1 << reason.cell, Tone.FAULT),),
        pictures=_ruled_out(reason, puzzle.grid),
    )
