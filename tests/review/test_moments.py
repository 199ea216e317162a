"""The moments of a solve, and the drills that come of them."""

from datetime import date

import pytest

from game.content.chapters import chapters
from game.content.curriculum import curriculum
from game.hints.move_verdicts import MoveVerdict, reviewed_moves
from game.hints.techniques import TECHNIQUES
from game.hints.wand import explain, reasoned_choice
from game.modes.puzzles import PracticeMode
from game.play.game import Game
from game.review.moments import Sort, highlights, position_of, reasons_for, review_of
from game.review.replay import Replay, Turn, replay_of
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, SHADED, UNDECIDED, changed
from game.solve.solver import Verdict

TODAY = date(2027, 1, 4)
each_kind = pytest.mark.parametrize("kind", KINDS)


class Solve:
    """A chapter's boss, solved by its hints at two seconds a move."""

    def __init__(self, kind, chapter=0):
        entry = chapters(kind)[chapter].boards[-1]
        self.puzzle = entry.puzzle
        self.solution = entry.picture("solution")
        self.moves = [move for hint in explain(self.puzzle, Verdict(1, self.solution)) for move in hint.moves]
        self.pauses = {}

    def err(self, at):
        """Puts a piece in the last empty cell, and takes it back three moves later."""
        cell = next(cell for cell, mark in reversed(self.moves) if mark == EMPTY)
        self.moves[at : at + 3] = [
            (cell, KINDS[self.puzzle.kind].pieces[0]),
            *self.moves[at : at + 3],
            (cell, UNDECIDED),
        ]
        return cell

    def replay(self, has_times=True):
        seconds = 0
        turns = []
        for at, move in enumerate(self.moves):
            seconds += self.pauses.get(at, 2)
            turns.append(Turn((move,), True, seconds if has_times else None))
        return Replay(self.puzzle.blank, tuple(turns))

    def moments(self, sort, has_times=True, hinted=0):
        review = review_of(self.puzzle, self.solution, self.replay(has_times), hinted)
        return [moment for moment in review.moments if moment.sort is sort]


@each_kind
def test_a_clean_solve_has_its_best_deduction_and_nothing_else(kind):
    solve = Solve(kind)
    review = review_of(solve.puzzle, solve.solution, solve.replay(), 0)
    assert [moment.sort for moment in review.moments] == [Sort.BEST]
    assert review.reasoned == review.marks == len(solve.moves)


@each_kind
@pytest.mark.parametrize("has_times", [True, False])
def test_a_planted_mistake_is_found_with_what_it_broke(kind, has_times):
    solve = Solve(kind)
    cell = solve.err(2)
    (moment,) = solve.moments(Sort.MISTAKE, has_times)
    assert (moment.turns, moment.cell) == (2, cell)
    marks = position_of(moment, solve.replay(), solve.solution)
    assert reasons_for(solve.puzzle, marks, solve.solution, cell)[-1].moves[0][0] == cell


def test_a_slip_of_the_hand_is_no_mistake():
    solve = Solve("shakashaka")
    cell = next(cell for cell, mark in solve.moves if mark == EMPTY)
    solve.moves[:0] = [(cell, "1"), (cell, UNDECIDED)]
    assert not solve.moments(Sort.MISTAKE)
    solve.pauses[1] = 8
    assert solve.moments(Sort.MISTAKE)


@each_kind
def test_the_longest_stall_has_the_step_that_was_open(kind):
    solve = Solve(kind)
    solve.pauses = {1: 20, 3: 45}
    (stall,) = solve.moments(Sort.STALL)
    assert (stall.turns, stall.seconds, stall.mark) == (3, 45, solve.solution[stall.cell])
    assert stall.technique in curriculum(kind)
    assert not solve.moments(Sort.STALL, has_times=False)


@pytest.mark.parametrize("kind", ["shakashaka", "heyawake"])
def test_a_lucky_first_mark_is_a_leap_with_its_reasoning(kind):
    solve = Solve(kind, chapter=2)

    def is_out_of_reach(move):
        (reviewed,) = reviewed_moves(solve.puzzle, solve.solution, [move], solve.puzzle.blank)
        return reviewed.verdict is MoveVerdict.LEAP or TECHNIQUES[reviewed.technique].is_what_if

    lucky = next(filter(is_out_of_reach, reversed(solve.moves)))
    solve.moves = [lucky, *(move for move in solve.moves if move != lucky)]
    (leap,) = solve.moments(Sort.LEAP)
    assert (leap.turns, leap.cell) == (0, lucky[0])
    assert lucky in reasons_for(solve.puzzle, solve.puzzle.blank, solve.solution, leap.cell)[-1].moves


def test_the_three_highlights_are_of_three_sorts():
    solve = Solve("heyawake")
    solve.err(2)
    solve.pauses = {9: 45}
    review = review_of(solve.puzzle, solve.solution, solve.replay(), hinted=1 << solve.moves[0][0])
    assert [moment.sort for moment in highlights(review.moments, 3)] == [Sort.BEST, Sort.MISTAKE, Sort.STALL]


def test_a_trial_that_fails_is_a_moment_that_shows_why_and_no_mistake():
    solve = Solve("heyawake")
    game = Game(solve.puzzle, PracticeMode())
    guess, follower = [cell for cell, mark in solve.moves if mark == EMPTY][-2:]
    game.play([(guess, SHADED)])
    game.play([(follower, SHADED)])
    game.discard_from(0)
    for move in solve.moves:
        game.play([move])
    replay = replay_of(game)
    (trial,) = (
        each for each in review_of(solve.puzzle, solve.solution, replay, 0).moments if each.sort is not Sort.BEST
    )
    assert (trial.sort, trial.cell) == (Sort.TRIAL, guess)
    *_steps, last = reasons_for(solve.puzzle, position_of(trial, replay, solve.solution), solve.solution, guess)
    assert (last.technique, last.steps[-1].refutes) == ("mistake", (guess, SHADED))


def test_the_sticking_point_is_a_piece_even_where_the_next_step_is_an_empty_cell():
    solve = Solve("shakashaka", chapter=8)
    positions = (changed(solve.puzzle.blank, solve.moves[:count]) for count in range(len(solve.moves)))
    choices = (reasoned_choice(solve.puzzle, marks, solve.solution, 0, with_empties=False) for marks in positions)
    count = next(count for count, choice in enumerate(choices) if count and choice.moves[0][1] == EMPTY)
    solve.pauses[count] = 100
    (stall,) = solve.moments(Sort.STALL)
    assert stall.turns == count
    assert stall.mark == solve.solution[stall.cell] != EMPTY
