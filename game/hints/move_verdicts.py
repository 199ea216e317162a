"""The review goes through the marks of a solve, and says of each whether it could be reasoned out, and how."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum, auto

from game.deadline import OutOfTimeError, check_time, time_limit
from game.hints.choose import FEW_PAGES, ChosenMove
from game.hints.hint import Hint
from game.hints.skill import PlayerView, Sighting
from game.hints.wand import HINT_SECONDS, with_cached_layout
from game.rules.grid import Cell
from game.rules.marks import UNDECIDED, Change, changed, right_marks
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId


class MoveVerdict(StrEnum):
    DEDUCED = auto()  # A technique gives it in one step.
    LEAP = auto()  # It is right, but no technique gives it.
    MISTAKE = auto()
    ERASED = auto()


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    cell: Cell
    mark: str
    verdict: MoveVerdict
    technique: TechniqueId | None = None  # Only a move that is deduced has one.


def _sighting(puzzle: Puzzle, marks: str, solution: str, cell: Cell) -> Sighting | None:
    """Only the right marks count, and not the one that the move replaces."""
    known = changed(right_marks(marks, solution), [(cell, UNDECIDED)])
    with suppress(OutOfTimeError), time_limit(HINT_SECONDS):
        return PlayerView(puzzle, known, solution, cell).easiest()
    check_time()  # The limit that ran out may have been the caller's.
    return None


def _reviewed(puzzle: Puzzle, marks: str, solution: str, cell: Cell, mark: str) -> ReviewedMove:
    if mark == UNDECIDED:
        return ReviewedMove(cell, mark, MoveVerdict.ERASED)
    if mark != solution[cell]:
        return ReviewedMove(cell, mark, MoveVerdict.MISTAKE)
    if sighting := _sighting(puzzle, marks, solution, cell):
        return ReviewedMove(cell, mark, MoveVerdict.DEDUCED, sighting.found.technique)
    return ReviewedMove(cell, mark, MoveVerdict.LEAP)


def reviewed_moves(
    puzzle: Puzzle, solution: str, played: Sequence[Change], start: str | None = None
) -> Iterator[ReviewedMove]:
    """Yields the review move by move. `start` has the marks before the first move."""
    puzzle = with_cached_layout(puzzle)
    marks = start or puzzle.blank
    for cell, mark in played:
        yield _reviewed(puzzle, marks, solution, cell, mark)
        marks = changed(marks, [(cell, mark)])


def review(puzzle: Puzzle, solution: str, played: Sequence[Change], start: str | None = None) -> list[ReviewedMove]:
    """Returns one verdict for each mark that was played, in their order."""
    return list(reviewed_moves(puzzle, solution, played, start))


def hint_behind(puzzle: Puzzle, marks: str, solution: str, cell: Cell) -> Hint | None:
    """Returns the pages of the technique that the review names for a cell, given the marks before the move.

    A leap has none. `why.steps_for` gives the steps that it skipped, and what a mistake breaks.
    """
    puzzle = with_cached_layout(puzzle)
    sighting = _sighting(puzzle, marks, solution, cell)
    return ChosenMove(puzzle, sighting.whole, cell, FEW_PAGES).hint if sighting else None
