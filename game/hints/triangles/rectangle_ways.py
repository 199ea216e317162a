"""This reason goes through the tilted rectangles that can have a side through one cell."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from game.hints.engine.cases import MOST_WAYS, Attempt, ListedCases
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
from game.hints.engine.what_if import failed_way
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
from game.hints.explaining.figures import CellOutline, Figure, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.explaining.page import MOST_SMALL_BOARDS, SmallBoard
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.drawings import outline_of
from game.hints.triangles.misfits import Misfit, Obstacles, first_misfits, first_rectangle, misfit_board
from game.hints.triangles.rectangles import (
    MarkSet,
    Rectangle,
    cells_in_mark_set,
    rectangles_with,
)
from game.rules.grid import Cell, CellSet, cells_in, union
from game.rules.marks import TRIANGLES, cells_with
from game.words import _, ngettext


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
def _outline_the_rectangle(reason: RectangleWays, index: int) -> tuple[Figure, ...]:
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
