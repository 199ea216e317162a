"""What the game takes from a win: the techniques that the board needed, and positions to drill."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from game.content.curriculum import needs_of, techniques_up_to
from game.deadline import OutOfTimeError, time_limit
from game.hints.difficulty import grade, sweeps
from game.hints.engine.technique import BEYOND_EXPERT
from game.hints.ladder import board_for
from game.progression.drills import Drill
from game.review.moments import Moment, Sort, highlights, position_of, reasons_for, review_of
from game.review.replay import Replay
from game.rules.grid import CellSet, cells_in, has_cell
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


def _drill_at(moment: Moment, puzzle: Puzzle, solution: str, replay: Replay, needs: Collection[str]) -> Drill | None:
    """A drill is one move of the board's own level, so such moves are played until its cell is the next."""
    cell = moment.cell
    marks = changed(position_of(moment, replay, solution), [(cell, UNDECIDED)])
    board = board_for(puzzle, marks, solution).limited_to(techniques_up_to(puzzle.kind, needs))
    for sweep in sweeps(board, BEYOND_EXPERT):
        if has_cell(sweep.decided, cell):
            technique = reasons_for(puzzle, marks, solution, cell)[-1].technique
            return Drill(key=puzzle.key, kind=puzzle.kind, marks=marks, cell=cell, technique=technique)
        marks = changed(marks, ((each, solution[each]) for each in cells_in(sweep.decided)))
    return None


def study(puzzle: Puzzle, replay: Replay | None, hinted: CellSet) -> Study | None:
    """A puzzle without exactly one solution teaches nothing. Without a replay there are no drills."""
    verdict = solve(puzzle)
    solution = verdict.solution
    if verdict.solutions != 1 or solution is None:
        return None
    needs = needs_of(puzzle, solution) - {REVEAL}
    drills = []
    if replay and puzzle.grid.size <= _LARGEST_DRILL:
        with suppress(OutOfTimeError), time_limit(_REVIEW_SECONDS):
            troubles = [each for each in review_of(puzzle, solution, replay, hinted).moments if each.sort in _TROUBLES]
            for moment in highlights(troubles, _MOST_DRILLS_A_BOARD):
                if drill := _drill_at(moment, puzzle, solution, replay, needs):
                    drills.append(drill)
    return Study(needs, grade(puzzle, solution).difficulty, drills)
