"""This reason goes through the tilted rectangles that can have a side through one cell."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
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
from game.hints.explaining.explainer import (
    COUNT_OF_MOVES,
    ExplainedFailure,
    ExplainedStep,
    explain_failure,
    explain_step,
    figures_of_way,
    in_pagefuls,
    what_is_left,
)
from game.hints.explaining.figures import Annotation, CellOutline, Ghost, SlantedLine, Tone, Walls
from game.hints.explaining.namer import CellNamer
from game.hints.explaining.page import MOST_SMALL_BOARDS, SmallBoard
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.drawings import outline_of, overlap, sharp_corner
from game.hints.triangles.rectangles import (
    SIDE_OF,
    MarkSet,
    Rectangle,
    TiltedBounds,
    cells_in_mark_set,
    rectangle_at,
    rectangles_with,
    smallest_with,
)
from game.rules.grid import Cell, CellSet, Grid, cells_in, union
from game.rules.marks import EMPTY, SHADED, TRIANGLES, Change, cells_with
from game.words import _, ngettext


class Obstacles(NamedTuple):
    grid: Grid
    blocks: CellSet
    marks: tuple[Change, ...]

    def met_by(self, rectangle: Rectangle) -> list[Change]:
        """Returns the black cells that a rectangle covers and the marks that differ from its own, empty ones last."""
        met = [(cell, SHADED) for cell in cells_in(rectangle.cells & self.blocks)]
        for cell, mark in self.marks:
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


def _grown_misfits(obstacles: Obstacles, cell: Cell, triangle: str) -> list[Misfit]:
    misfits: list[Misfit] = []
    for bounds in _candidates(obstacles, cell, triangle):
        rectangle = rectangle_at(obstacles.grid, bounds)
        met = obstacles.met_by(rectangle) if rectangle else []
        if (met or not rectangle) and not any(each.stands_for(bounds, met) for each in misfits):
            misfits.append(Misfit((cell, triangle), bounds, met[0] if met else None))
    return misfits


def first_misfits(obstacles: Obstacles, cell: Cell, triangles: str) -> list[Misfit]:
    """One of these stands for each rectangle that does not fit, but for the triangles that are crossed out at once."""
    hopeful = (triangle for triangle in triangles if not first_rectangle(obstacles, (cell, triangle)).is_crossed)
    return [misfit for triangle in hopeful for misfit in _grown_misfits(obstacles, cell, triangle)]


def _over_the_edge(grid: Grid, bounds: TiltedBounds) -> Iterator[Annotation]:
    """Shows a rectangle that reaches off the board, and in red the edge where it does."""
    corners = bounds.corners
    (top, top_col), (right_row, right), (bottom, bottom_col), (left_row, left) = corners
    yield SlantedLine(grid.box(top, left, bottom - top, right - left), Tone.SUPPOSED, (*corners, corners[0]))
    crossings = {
        "N": grid.box(0, top_col - 1, 1, 2) if top < 0 else 0,
        "S": grid.box(grid.rows - 1, bottom_col - 1, 1, 2) if bottom > grid.rows else 0,
        "W": grid.box(left_row - 1, 0, 2, 1) if left < 0 else 0,
        "E": grid.box(right_row - 1, grid.cols - 1, 2, 1) if right > grid.cols else 0,
    }
    for side, cells in crossings.items():
        yield from (Walls(1 << cell, Tone.FAULT, side) for cell in cells_in(cells))


def misfit_board(grid: Grid, misfit: Misfit) -> SmallBoard:
    cell, triangle = misfit.triangle
    ghost = Ghost(1 << cell, Tone.EVIDENCE, triangle)
    rectangle = rectangle_at(grid, misfit.bounds)
    if rectangle is None or misfit.obstacle is None:
        return SmallBoard((ghost, *_over_the_edge(grid, misfit.bounds)), is_crossed=True, caption=_("leaves the board"))
    at, mark = misfit.obstacle
    fault: Annotation = CellOutline(1 << at, Tone.FAULT)
    if mark == EMPTY:
        caption = _("cuts an empty cell")
    elif mark == SOME_TRIANGLE:
        caption = _("covers a triangle")
    else:
        ((_cells, own_mark),) = rectangle.fills(grid, 1 << at)
        fault = overlap(misfit.obstacle, own_mark)
        caption = _("covers black")
    return SmallBoard((ghost, outline_of(rectangle, Tone.SUPPOSED), fault), is_crossed=True, caption=caption)


def first_rectangle(obstacles: Obstacles, triangle: Change) -> SmallBoard:
    """Shows a triangle with its smallest rectangle, crossed out if no rectangle can grow from that."""
    grid = obstacles.grid
    cell, mark = triangle
    ghost = Ghost(1 << cell, Tone.EVIDENCE, mark)
    if angle := sharp_corner(grid, triangle):
        return SmallBoard((ghost, angle), is_crossed=True, caption=_("{degrees}° corner", degrees=45))
    smallest = smallest_with(grid, [triangle])
    assert smallest
    for obstacle in obstacles.met_by(smallest):
        misfit = Misfit(triangle, smallest.bounds, obstacle)
        if not misfit.can_be_outgrown:
            return misfit_board(grid, misfit)
    return SmallBoard((ghost, outline_of(smallest, Tone.SUPPOSED)), caption=_("may grow"))


@dataclass(slots=True)
class RectangleWays(Cases):
    """As a failure, every way is crossed out."""

    cell: Cell
    rectangles: tuple[Rectangle, ...]  # One for each way.
    triangles: str  # Those that the cell could hold.
    obstacles: Obstacles  # All other rectangles run into these.

    @property
    def misfits(self) -> list[Misfit]:
        return first_misfits(self.obstacles, self.cell, self.triangles)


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
        reason = RectangleWays(ways, self._cell, tuple(self.fitting), self._triangles, obstacles, limits=barring)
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


def _ruling_out(reason: RectangleWays, namer: CellNamer) -> Iterator[ExplainedStep]:
    """Yields the pages that show why there is no rectangle but the listed ones."""
    grid = namer.puzzle.grid
    cell = namer.cells(1 << reason.cell)
    own = CellOutline(1 << reason.cell, Tone.EVIDENCE), *namer.take_figures()
    starts = [first_rectangle(reason.obstacles, (reason.cell, triangle)) for triangle in reason.triangles]
    failing = [start for start in starts if start.is_crossed]
    by_triangle = groupby(reason.misfits, key=lambda misfit: misfit.triangle)
    grown = [[misfit_board(grid, misfit) for misfit in misfits] for _triangle, misfits in by_triangle]
    if len(starts) > 1 and failing and (not grown or len(failing) + sum(map(len, grown)) > MOST_WAYS):
        sentence = _(
            "Each triangle in {cell} needs a white rectangle on its slanted side; the crossed ones lack space."
        )
        yield ExplainedStep(sentence.filled(cell=cell), own, small_boards=tuple(starts))
        failing = []
    sentence = _("Grow a rectangle from a slanted side in {cell}: in each direction, red shows what stops it.")
    for boards in _kept_together([failing, *grown]):
        yield ExplainedStep(sentence.filled(cell=cell), own, small_boards=boards)
        sentence = _("In the same way, red shows what stops these other rectangles from {cell}.")


def _kept_together(sets: list[list[SmallBoard]]) -> list[tuple[SmallBoard, ...]]:
    """Fills pages so that the boards of one triangle stay on one page where they fit."""
    pages: list[tuple[SmallBoard, ...]] = []
    for boards in sets:
        if pages and len(pages[-1]) + len(boards) <= MOST_SMALL_BOARDS:
            pages[-1] += tuple(boards)
        else:
            pages += in_pagefuls(boards)
    return pages


def _opening(reason: RectangleWays, namer: CellNamer) -> Iterator[ExplainedStep]:
    """Yields the pages up to the ways that are to be followed, which share the last one with those ruled out."""
    *first_pages, last = _ruling_out(reason, namer)
    yield from first_pages
    are_crossed = all(board.is_crossed for board in last.small_boards)
    if are_crossed and len(last.small_boards) + len(reason.ways) <= MOST_SMALL_BOARDS:
        sentence = ngettext(
            "Grow a rectangle from a slanted side in {cell}: only way 1 has space.",
            "Grow a rectangle from a slanted side in {cell}: only the {count} numbered ways have space.",
            len(reason.ways),
        )
        yield last._replace(sentence=sentence.filled(cell=namer.cells(1 << reason.cell)), lists_ways=True)
        return
    yield last
    sentence = ngettext(
        "That leaves one rectangle with a side through {cell}.",
        "That leaves {count} rectangles with a side through {cell}.",
        len(reason.ways),
        cell=namer.cells(1 << reason.cell),
    )
    yield ExplainedStep(sentence, (CellOutline(1 << reason.cell, Tone.EVIDENCE),), lists_ways=True)


@explain_step.register
def _explain_rectangle_ways(reason: RectangleWays, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    if not reason.ways:
        *lead_in, last = _ruling_out(reason, namer)
        yield from lead_in
        yield last._replace(
            sentence=_("Every rectangle with a side through {cells} runs into something, so it is {mark}.")
        )
        return
    yield from (_opening if reason.has_ways_to_follow else _ruling_out)(reason, namer)
    left = [rectangle for rectangle, way in zip(reason.rectangles, reason.ways) if not way.failure]
    cell = namer.cells(1 << reason.cell)
    if not left:
        sentence = _("Each rectangle that is left for {cells} breaks a rule, so it is {mark}.")
    elif reason.has_ways_to_follow:
        sentence = what_is_left(len(left), len(reason.ways))
    elif len(left) < len(reason.ways):
        sentence = ngettext(
            "These rectangles are left, and wherever no rule breaks, {cells} is {mark}.",
            "These rectangles are left, and wherever no rule breaks, {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    elif len(left) == 1:
        sentence = ngettext(
            "That leaves only this rectangle for {cell}, so {cells} is {mark}.",
            "That leaves only this rectangle for {cell}, so {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    else:
        sentence = ngettext(
            "That leaves these {ways} rectangles for {cell}, and in each {cells} is {mark}.",
            "That leaves these {ways} rectangles for {cell}, and in each {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    figures = (outline_of(left[0], Tone.EVIDENCE),) if len(left) == 1 else ()
    yield ExplainedStep(sentence.filled(cell=cell, ways=len(left)), figures)


@figures_of_way.register
def _outline_the_rectangle(reason: RectangleWays, index: int) -> tuple[Annotation, ...]:
    return (outline_of(reason.rectangles[index], Tone.SUPPOSED),)


@explain_failure.register
def _explain_no_rectangle(reason: RectangleWays, namer: CellNamer) -> ExplainedFailure:
    *lead_in, last = _ruling_out(reason, namer)
    cell = namer.cells(1 << reason.cell)
    return ExplainedFailure(
        _("But every rectangle with a side through {cell} runs into something, so {cells} is {mark}.", cell=cell),
        _("That fails, as every rectangle with a side through {cell} runs into something.", cell=cell),
        _("no rectangle"),
        (CellOutline(1 << reason.cell, Tone.FAULT),),
        last.small_boards,
        tuple(lead_in),
    )
