"""This reason goes through the tilted rectangles that can have a side through one cell."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

from game.hints.engine.cases import MOST_WAYS, Attempt, ListedCases
from game.hints.engine.deduction import Cases, Deduction, Failure, Fills, Reason, Way, clues_used_by, marks_used_by
from game.hints.engine.what_if import failed_way
from game.hints.explaining.explainer import (
    COUNT_OF_MOVES,
    ExplainedFailure,
    ExplainedStep,
    explain_failure,
    explain_step,
    figures_of_way,
    what_is_left,
)
from game.hints.explaining.figures import CellOutline, Cross, Figure, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.drawings import outline_of
from game.hints.triangles.rectangles import (
    SIDE_OF,
    MarkSet,
    Rectangle,
    cells_in_mark_set,
    mark_set,
    rectangle_at,
    rectangles_with,
)
from game.rules.grid import Cell, CellSet, cells_in, first_cell
from game.rules.marks import TRIANGLES
from game.words import _, ngettext

_WAYS_WITH_MISFITS = 3  # Fewer ways are filled up with some that do not fit.


@dataclass(slots=True)
class RectangleWays(Cases):
    """As a failure, every way is crossed out."""

    cell: Cell
    rectangles: tuple[Rectangle, ...]  # One for each way.
    fitting: int  # So many run into nothing. Any further ways only show how the others do.


@dataclass(slots=True)
class Blocked(Reason):
    """A rectangle covers a black cell, or a mark that it does not have there."""

    cell: Cell


class RectangleList:
    """This lists the rectangles with a side through a cell. It is complete only if it `is_short`."""

    def __init__(self, board: TriangleBoard, cell: Cell, ruled_out: MarkSet) -> None:
        self._grid = board.grid
        self._blocks = board.puzzle.blocks
        self._cell = cell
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

    def _misfits(self) -> Iterator[Rectangle]:
        """Yields the rectangles that only marks rule out."""
        for triangle in self._triangles:
            for rectangle in rectangles_with(self._grid, self._blocks, self._cell, triangle) or ():
                if rectangle.marks & self._ruled_out:
                    yield rectangle

    def _barring_marks(self) -> CellSet:
        """Returns few marks that together rule out all the misfits."""
        unexplained = [self._clashes(rectangle) for rectangle in self._misfits()]
        barring: CellSet = 0
        while unexplained:
            counts = Counter(cell for clashes in unexplained for cell in cells_in(clashes))
            commonest = max(counts, key=lambda cell: counts[cell])
            unexplained = [clashes for clashes in unexplained if not clashes >> commonest & 1]
            barring |= 1 << commonest
        return barring

    def _near_misses(self) -> list[Rectangle]:
        """Returns those one step larger or smaller than one that fits, which show why there are no more."""
        if not self.fitting:
            return sorted(self._misfits(), key=lambda rectangle: rectangle.cells.bit_count())
        grid = self._grid
        awkwardness = {}
        for rectangle in self.fitting:
            ((own_cell, triangle),) = rectangle.fills(grid, 1 << self._cell)
            movable_sides = (side for side in range(4) if side != SIDE_OF[triangle])
            for side, steps in product(movable_sides, (1, -1)):
                other = rectangle_at(grid, rectangle.bounds.moved(side, steps))
                if other and other not in self.fitting and other.marks & mark_set(grid, own_cell, triangle):
                    obstacles = self._clashes(other) | (other.cells & self._blocks)
                    is_smaller = steps < 0
                    awkwardness[other] = is_smaller, obstacles.bit_count(), other.cells.bit_count()
        return sorted(awkwardness, key=lambda rectangle: awkwardness[rectangle])

    def make_reason(self, ways: tuple[Way, ...]) -> ListedCases:
        barring = self._barring_marks()
        near_misses = self._near_misses()[: max(0, _WAYS_WITH_MISFITS - len(ways))]
        for rectangle in near_misses:
            obstacles = (rectangle.cells & self._blocks) or (self._clashes(rectangle) & barring)
            failure = Failure(Blocked(first_cell(obstacles)))
            ways += (Way(rectangle.fills(self._grid, self._undecided), failure=failure),)
        reason = RectangleWays(ways, self._cell, (*self.fitting, *near_misses), len(self.fitting), limits=barring)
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


def _opening(reason: RectangleWays, namer: CellNamer) -> ExplainedStep:
    own = 1 << reason.cell
    sentence = ngettext(
        "Only one tilted rectangle has room for a side through {cell}.",
        "Only {count} tilted rectangles have room for a side through {cell}.",
        reason.fitting,
        cell=namer.cells(own),
    )
    if reason.fitting == 1:
        return ExplainedStep(sentence, (outline_of(reason.rectangles[0], Tone.SUPPOSED),))
    return ExplainedStep(sentence, (CellOutline(own, Tone.EVIDENCE),))


@explain_step.register
def _explain_rectangle_ways(reason: RectangleWays, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    if reason.fitting == 0:
        yield ExplainedStep(
            _("Every tilted rectangle with a side through {cells} runs into something, so it is {mark}.")
        )
        return
    left = [rectangle for rectangle, way in zip(reason.rectangles, reason.ways) if not way.failure]
    if reason.has_ways_to_follow or 0 < len(left) < reason.fitting:
        yield _opening(reason, namer)
    if not left:
        sentence = _("Every tilted rectangle with a side through {cells} breaks a rule, so it is {mark}.")
    elif len(left) < reason.fitting:
        sentence = what_is_left(len(left), reason.fitting)
    elif len(left) == 1:
        sentence = ngettext(
            "Only this rectangle has room for a side through {cell}, so {cells} is {mark}.",
            "Only this rectangle has room for a side through {cell}, so {cells} are {mark}.",
            COUNT_OF_MOVES,
            cell=namer.cells(1 << reason.cell),
        )
    else:
        sentence = ngettext(
            "Only {ways} rectangles can have a side through {cell}, and in each {cells} is {mark}.",
            "Only {ways} rectangles can have a side through {cell}, and in each {cells} are {mark}.",
            COUNT_OF_MOVES,
            ways=len(left),
            cell=namer.cells(1 << reason.cell),
        )
    yield ExplainedStep(sentence, (outline_of(left[0], Tone.EVIDENCE),) if len(left) == 1 else ())


@figures_of_way.register
def _outline_the_rectangle(reason: RectangleWays, index: int) -> tuple[Figure, ...]:
    return (outline_of(reason.rectangles[index], Tone.SUPPOSED),)


@explain_failure.register
def _explain_no_rectangle(reason: RectangleWays, namer: CellNamer) -> ExplainedFailure:
    letter = namer.letter(reason.cell)
    return ExplainedFailure(
        _("But then no rectangle has room for a side through {cell}, so {cells} is {mark}.", cell=letter),
        _("That fails, as no rectangle has room for a side through {cell}.", cell=letter),
        _("no rectangle"),
        (CellOutline(1 << reason.cell, Tone.FAULT),),
    )


@explain_failure.register
def _explain_blocked(reason: Blocked, namer: CellNamer) -> ExplainedFailure:
    return ExplainedFailure(
        _("But then the rectangle runs into the crossed cell, so {cells} is {mark}."),
        _("That fails, as the rectangle runs into the crossed cell."),
        _("no room"),
        (Cross(1 << reason.cell, Tone.FAULT),),
    )
