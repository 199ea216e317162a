"""The review goes through the marks of a solve, and says of each whether it could be reasoned out, and how."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from game.deadline import OutOfTimeError, check_time, time_limit
from game.hints.choose import ChosenMove
from game.hints.engine.board import Board
from game.hints.engine.deduction import Deduction, needed_steps, resting_on
from game.hints.hint import HINT_SECONDS, Hint
from game.hints.ladder import Rung, board_for, findings, ladder
from game.hints.techniques import TECHNIQUES, techniques_of
from game.hints.wand import with_cached_layout
from game.rules.grid import Cell
from game.rules.kinds import kind_of
from game.rules.marks import UNDECIDED, Change, changed, right_marks
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EASY, STARTER

_OBVIOUS = [technique.id for technique in TECHNIQUES.values() if technique.is_obvious]
_NESTED_EFFORT = 80  # What-ifs inside what-ifs decide nearly any cell, so they would leave no move a leap.


class Sighting(NamedTuple):
    """A deduction that is worked out, and the steps that the player is taken to have seen without marking them."""

    found: Deduction
    unmarked: Sequence[Deduction]

    @property
    def steps(self) -> list[Deduction]:
        """These are the steps that it needs and then itself, each after the obvious empty cells that it needs."""
        needed, _marks = needed_steps(self.unmarked, self.found.marks_used)
        obvious = [step for step in needed if step.technique in _OBVIOUS]
        return [resting_on(obvious, step) for step in (*needed, self.found) if step not in obvious]


class PlayerView:
    """The board as a player sees it who is about to mark one cell."""

    def __init__(self, puzzle: Puzzle, marks: str, solution: str, cell: Cell) -> None:
        self._kind = kind_of(puzzle)
        self._cell = cell
        self._as_marked = board_for(puzzle, marks, solution)
        self._with_glances = self._after(self._as_marked, _OBVIOUS, STARTER)

    def _after(self, board: Board, techniques: Collection[str], top_tier: int) -> Board:
        """Returns the board after all the moves that these allow now, but for the one in the player's cell."""
        seen = board.limited_to(techniques)
        seen.fresh = board.grid.everything
        ahead = board.copy()
        ahead.trail = board.trail.copy()
        for rung in ladder(self._kind, top_tier):
            for step in findings(seen, rung):
                ahead.apply(step.only(step.cells & ~(1 << self._cell)))
        return ahead

    def _in_two_easy_steps(self) -> Sighting | None:
        board = self._after(self._after(self._with_glances, techniques_of(self._kind), EASY), _OBVIOUS, STARTER)
        easy = (each for rung in ladder(self._kind, EASY) for each in self._on(board, rung))
        return self._easiest_of([each for each in easy if len(each.steps) <= 2])

    def _on(self, board: Board, rung: Rung) -> list[Sighting]:
        own = 1 << self._cell
        seen = board.limited_to(techniques_of(self._kind))
        # Suppositions are slow, so only those near the cell are tried.
        seen.fresh = board.grid.everything if rung.tier <= EASY else own
        return [Sighting(found.only(own).worked_out(), board.trail) for found in findings(seen, rung, own)]

    def _in_one_step(self, rungs: Sequence[Rung]) -> Sighting | None:
        """Returns how the lowest of the rungs that decides the cell does so."""
        for rung in rungs:
            sightings = self._on(self._with_glances, rung)
            if self._with_glances.trail and (sightings or rung.tier <= EASY):
                sightings = self._on(self._as_marked, rung) + sightings
            if sightings:
                return self._easiest_of(sightings)
        return None

    def _easiest_of(self, sightings: list[Sighting]) -> Sighting | None:
        order = techniques_of(self._kind)
        return min(sightings, key=lambda each: (order.index(each.found.technique), each.found.length), default=None)

    def easiest(self) -> Sighting | None:
        """Returns one easy step to the cell, else two, else the easiest harder one, which may be a what-if."""
        harder = [rung for rung in ladder(self._kind) if rung.tier > EASY and rung.effort < _NESTED_EFFORT]
        return self._in_one_step(ladder(self._kind, EASY)) or self._in_two_easy_steps() or self._in_one_step(harder)


class MoveVerdict(StrEnum):
    DEDUCED = auto()  # A technique gives it in one step, or in two easy ones.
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


def hints_behind(puzzle: Puzzle, marks: str, solution: str, cell: Cell) -> list[Hint]:
    """Returns the one or two steps by which the review names a cell's mark, given the marks before the move.

    A leap has none. `why.steps_for` gives the steps that it skipped, and what a mistake breaks.
    """
    puzzle = with_cached_layout(puzzle)
    sighting = _sighting(puzzle, marks, solution, cell)
    return [ChosenMove(puzzle, step, cell).hint for step in sighting.steps] if sighting else []
