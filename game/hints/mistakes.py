"""A wrong mark is refuted: it is supposed to be right, and followed until a rule breaks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.deadline import OutOfTimeError, time_limit
from game.hints.choose import writer_for
from game.hints.engine.board import Board
from game.hints.engine.deduction import Deduction, Way, clues_used_by, marks_used_by
from game.hints.engine.what_if import TO_THE_END, failed_way, supposing
from game.hints.explaining.figures import Cross, Tone
from game.hints.explaining.page import HintPage
from game.hints.hint import Hint
from game.hints.ladder import board_for, with_further_finders
from game.hints.route import after, before, route_to
from game.rules.grid import Cell, CellSet, cell_set, cells_in, union
from game.rules.marks import UNDECIDED, Change, changed, differences, right_marks
from game.rules.puzzle import Puzzle
from game.rules.technique_id import MISTAKE
from game.words import ngettext

REFUTING_SECONDS = 8  # After these the wand only points at the wrong marks.
_MOST_PAGES_IN_A_LESSON = 7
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
    cell, mark = wrong
    fills = ((1 << cell, mark),)
    for start in (board, with_further_finders(board)):
        trial = supposing(start, fills, TO_THE_END)
        if trial.broken:
            yield failed_way(fills, trial)


def _shortest(refutations: Sequence[Refutation]) -> Refutation | None:
    return min(refutations, key=lambda refutation: refutation.length, default=None)


def _at_once(board: Board, wrong: Change) -> Refutation | None:
    cell, _mark = wrong
    return _shortest([Refutation(cell, (), way) for way in _ways_to_fail(board, wrong)])


def refutation_of(board: Board, wrong: Change) -> Refutation | None:
    """Returns the shortest refutation that is found. The board must have only right marks."""
    cell, _mark = wrong
    at_once = _at_once(board, wrong)
    if at_once and at_once.length <= _SHORT:
        return at_once
    options = [at_once] if at_once else []
    route = route_to(board, cell)
    for taken in range(max(1, len(route) - _MOST_COMPARED), len(route)):
        for way in _ways_to_fail(after(board, route[:taken]), wrong):
            options.append(Refutation(cell, before(route[:taken], way.marks_used), way))
    return _shortest(options) or (Refutation(cell, route, None) if route else None)


def paged_refutation(puzzle: Puzzle, refutation: Refutation, others: Sequence[Cell] = ()) -> Hint:
    """Returns the hint that takes back the refuted mark, and with it the `others` that are wrong."""
    cell, steps, way = refutation
    parts: list[Deduction | Way] = [*steps, way] if way else [*steps]
    derived = union(step.cells for step in steps)
    marks_used = marks_used_by(parts) & ~derived
    clues_used = clues_used_by(parts)
    wrong = [cell, *others]
    writer = writer_for(puzzle, cell, marks_used | clues_used)
    pages = writer.pages_of_wrong_mark(cell_set(wrong), steps, way)
    if others:
        pages = (_crossed_out(cell_set(wrong)), *pages)
    return Hint(MISTAKE, tuple((each, UNDECIDED) for each in wrong), pages, marks_used | cell_set(wrong), clues_used)


def _crossed_out(wrong: CellSet) -> HintPage:
    text = ngettext(
        "This mark is not part of the solution, so nothing built on it can be trusted.",
        "These {count} marks are not part of the solution, so nothing built on them can be trusted.",
        wrong.bit_count(),
    )
    return HintPage(text, wrong, tuple(Cross(1 << cell, Tone.FAULT) for cell in cells_in(wrong)), cited=wrong)


def unexplained_mistake(wrong: Sequence[Cell]) -> Hint:
    cells = cell_set(wrong)
    return Hint(MISTAKE, tuple((cell, UNDECIDED) for cell in wrong), (_crossed_out(cells),), marks=cells)


def mistake_hint(puzzle: Puzzle, marks: str, solution: str, near: Cell) -> Hint:
    """Takes back all the wrong marks, and shows what the one breaks that is the easiest to refute."""
    wrong = differences(marks, solution)
    board = board_for(puzzle, right_marks(marks, solution), solution)
    nearest = sorted(wrong, key=lambda cell: puzzle.grid.distance(cell, near))[:_MOST_COMPARED]
    with suppress(OutOfTimeError), time_limit(REFUTING_SECONDS):
        quickest = _shortest([found for cell in nearest if (found := _at_once(board, (cell, marks[cell])))])
        chosen = quickest.cell if quickest else nearest[0]
        refutation = quickest
        with suppress(OutOfTimeError), time_limit(REFUTING_SECONDS / 2 if quickest else REFUTING_SECONDS):
            refutation = refutation_of(board, (chosen, marks[chosen]))
        if refutation:
            return paged_refutation(puzzle, refutation, [cell for cell in wrong if cell != chosen])
    return unexplained_mistake(wrong)


def why_wrong(puzzle: Puzzle, marks: str, cell: Cell) -> Hint | None:
    """Follows the mark in a cell to a rule that it breaks, if a short chain does. It is meant for small boards."""
    board = board_for(puzzle, changed(marks, [(cell, UNDECIDED)]))
    hints = [paged_refutation(puzzle, Refutation(cell, (), way)) for way in _ways_to_fail(board, (cell, marks[cell]))]
    short_hints = [hint for hint in hints if len(hint.pages) <= _MOST_PAGES_IN_A_LESSON]
    return min(short_hints, key=lambda hint: len(hint.pages), default=None)
