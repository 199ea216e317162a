"""A wrong mark is refuted: it is supposed to be right, and followed until a rule breaks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.deadline import OutOfTimeError, time_limit
from game.hints.engine.board import Board
from game.hints.engine.deduction import Cases, Deduction, Way, clues_used_by, marks_used_by
from game.hints.engine.what_if import TO_THE_END, supposing, way_to
from game.hints.explaining.figures import Cross, Tone, Wiped
from game.hints.explaining.folding import telling_of
from game.hints.explaining.narrator import MARK_IS_WRONG
from game.hints.explaining.ordering import has_guesses
from game.hints.explaining.picture import HintPicture, HintStep, Shot
from game.hints.hint import Hint
from game.hints.ladder import board_for, with_further_finders
from game.hints.route import after, before, route_to
from game.hints.triangles.bad_corners import BadAngle, Cramped
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corridors import corridors
from game.hints.triangles.plain_steps import clue_steps
from game.rules.grid import Cell, CellSet, cell_set, cells_in, union
from game.rules.marks import UNDECIDED, Change, changed, differences, right_marks
from game.rules.puzzle import Puzzle
from game.rules.technique_id import MISTAKE
from game.words import ngettext

REFUTING_SECONDS = 8  # After these the wand only points at the wrong marks.
_FAILURES_COMPARED = 6
_COST_OF_A_GUESS = 8  # In plain steps.
_SHORT = 4  # In steps. A longer refutation gives way to a shorter one that prepares the ground.
_MOST_COMPARED = 8  # Of several wrong marks, and of a route's last steps.


class Refutation(NamedTuple):
    """The steps come first. Without a way, the last of them gives the cell another mark."""

    cell: Cell
    steps: Sequence[Deduction]
    way: Way | None

    @property
    def length(self) -> int:
        return sum(step.length for step in self.steps) + (self.way.length if self.way else 0)


def _ways_to_fail(board: Board, wrong: Change) -> Iterator[Way]:
    """Yields the rules that a mark breaks first, and the number that it spoils if bad corners are let pass."""
    cell, mark = wrong
    fills = ((1 << cell, mark),)
    starts = [board, with_further_finders(board)]
    if isinstance(board, TriangleBoard):
        starts.append(board.with_finders(clue_steps, corridors))
    for start in starts:
        trial = supposing(start, fills, TO_THE_END)
        for failure in (each.worked_out() for each in trial.broken[:_FAILURES_COMPARED]):
            yield way_to(failure.marks_used, fills, trial, failure)


def _awkwardness(refutation: Refutation) -> float:
    """The plainest end is a number that cannot be met. An odd corner, or a list of cases, takes more thought."""
    reason = refutation.way.failure.reason if refutation.way and refutation.way.failure else None
    if isinstance(reason, BadAngle):
        ending = 1.5 if reason.degrees in (225, 315) else 0.6
    else:
        ending = 0.8 if isinstance(reason, Cramped | Cases) else 0
    steps = (*refutation.steps, *(refutation.way.steps if refutation.way else ()))
    lists = sum(isinstance(step.reason, Cases) for step in steps)
    guesses = sum(has_guesses(each) for step in steps for each in (*step.earlier_steps, step))
    return refutation.length + ending + lists / 2 + _COST_OF_A_GUESS * guesses


def _plainest(refutations: Sequence[Refutation]) -> Refutation | None:
    return min(refutations, key=_awkwardness, default=None)


def _at_once(board: Board, wrong: Change) -> Refutation | None:
    cell, _mark = wrong
    return _plainest([Refutation(cell, (), way) for way in _ways_to_fail(board, wrong)])


def refutation_of(board: Board, wrong: Change) -> Refutation | None:
    """Returns the plainest refutation that is found. The board must have only right marks."""
    cell, _mark = wrong
    at_once = _at_once(board, wrong)
    if at_once and at_once.length <= _SHORT:
        return at_once
    options = [at_once] if at_once else []
    route = route_to(board, cell)
    for taken in range(max(1, len(route) - _MOST_COMPARED), len(route)):
        for way in _ways_to_fail(after(board, route[:taken]), wrong):
            options.append(Refutation(cell, before(route[:taken], way.marks_used), way))
    return _plainest(options) or (Refutation(cell, route, None) if route else None)


def told_refutation(puzzle: Puzzle, refutation: Refutation, others: Sequence[Cell] = ()) -> Hint:
    """Returns the hint that takes back the refuted mark, and with it the `others` that are wrong."""
    cell, steps, way = refutation
    parts: list[Deduction | Way] = [*steps, way] if way else [*steps]
    marks_used = marks_used_by(parts) & ~union(step.cells for step in steps)
    wrong = cell_set([cell, *others])
    start = HintPicture(puzzle, 1 << cell, shown=(Wiped(wrong, Tone.EVIDENCE),))
    telling = telling_of(
        start, lambda narrator, picture: narrator.tell_wrong_mark(picture, steps, way), must_be_brief=True
    )
    told = telling.in_full(parts, MARK_IS_WRONG)
    if others:
        told = (_crossed_out(wrong), *told)
    moves = tuple((each, UNDECIDED) for each in (cell, *others))
    return Hint(MISTAKE, moves, told, marks_used | wrong, clues_used_by(parts), telling.is_search)


def _crossed_out(wrong: CellSet) -> HintStep:
    text = ngettext(
        "This mark is not part of the solution, so nothing built on it can be trusted.",
        "These {count} marks are not part of the solution, so nothing built on them can be trusted.",
        wrong.bit_count(),
    )
    crosses = tuple(Cross(1 << cell, Tone.FAULT) for cell in cells_in(wrong))
    return HintStep(text, wrong, (Shot((), (crosses,)),))


def unexplained_mistake(wrong: Sequence[Cell]) -> Hint:
    cells = cell_set(wrong)
    return Hint(MISTAKE, tuple((cell, UNDECIDED) for cell in wrong), (_crossed_out(cells),), marks=cells)


def mistake_hint(puzzle: Puzzle, marks: str, solution: str, near: Cell) -> Hint:
    """Takes back all the wrong marks, and shows what the one breaks that is the easiest to refute."""
    wrong = differences(marks, solution)
    board = board_for(puzzle, right_marks(marks, solution), solution)
    nearest = sorted(wrong, key=lambda cell: puzzle.grid.distance(cell, near))[:_MOST_COMPARED]
    with suppress(OutOfTimeError), time_limit(REFUTING_SECONDS):
        quickest = _plainest([found for cell in nearest if (found := _at_once(board, (cell, marks[cell])))])
        chosen = quickest.cell if quickest else nearest[0]
        refutation = quickest
        with suppress(OutOfTimeError), time_limit(REFUTING_SECONDS / 2 if quickest else REFUTING_SECONDS):
            refutation = refutation_of(board, (chosen, marks[chosen]))
        if refutation:
            return told_refutation(puzzle, refutation, [cell for cell in wrong if cell != chosen])
    return unexplained_mistake(wrong)


def why_wrong(puzzle: Puzzle, marks: str, cell: Cell) -> Hint | None:
    """Follows the mark in a cell to a rule that it breaks, if plain consequences lead there. It needs no solution."""
    refutation = _at_once(board_for(puzzle, changed(marks, [(cell, UNDECIDED)])), (cell, marks[cell]))
    return told_refutation(puzzle, refutation) if refutation else None
