"""What the game takes from a win: the techniques that the board needed, and positions to drill."""

from contextlib import suppress
from typing import NamedTuple

from game.content.curriculum import needs_of
from game.deadline import OutOfTimeError, time_limit
from game.hints.difficulty import grade
from game.hints.why import steps_for
from game.progression.drills import Drill
from game.review.moments import Moment, Sort, highlights, position_of, review_of
from game.review.replay import Replay
from game.rules.grid import CellSet
from game.rules.marks import UNDECIDED, changed
from game.rules.puzzle import Puzzle
from game.rules.technique_id import REVEAL, TechniqueId
from game.solve.solver import solve

STUDY_SECONDS = 60
_REVIEW_SECONDS = 20
_MOST_DRILLS_A_BOARD = 3
_LARGEST_DRILL = 24 * 14
_TROUBLES = (Sort.MISTAKE, Sort.STALL, Sort.HINT)


class Study(NamedTuple):
    needs: frozenset[TechniqueId]
    difficulty: float
    drills: list[Drill]


def _drill_at(moment: Moment, puzzle: Puzzle, solution: str, replay: Replay) -> Drill | None:
    """A drill is one move, so the steps that lead up to its cell are played beforehand."""
    marks = changed(position_of(moment, replay, solution), [(moment.cell, UNDECIDED)])
    *before, last = steps_for(puzzle, marks, solution, moment.cell)
    if last.technique == REVEAL:
        return None
    marks = changed(marks, (move for step in before for move in step.moves))
    return Drill(key=puzzle.key, kind=puzzle.kind, marks=marks, cell=moment.cell, technique=last.technique)


def study(puzzle: Puzzle, replay: Replay | None, hinted: CellSet) -> Study | None:
    """A puzzle without exactly one solution teaches nothing. Without a replay there are no drills."""
    verdict = solve(puzzle)
    solution = verdict.solution
    if verdict.solutions != 1 or solution is None:
        return None
    drills = []
    if replay and puzzle.grid.size <= _LARGEST_DRILL:
        with suppress(OutOfTimeError), time_limit(_REVIEW_SECONDS):
            troubles = [each for each in review_of(puzzle, solution, replay, hinted).moments if each.sort in _TROUBLES]
            for moment in highlights(troubles, _MOST_DRILLS_A_BOARD):
                if drill := _drill_at(moment, puzzle, solution, replay):
                    drills.append(drill)
    return Study(needs_of(puzzle, solution) - {REVEAL}, grade(puzzle, solution).difficulty, drills)
