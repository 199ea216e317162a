"""The score cannot be farmed, and knows nothing of the solution."""

from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.packs import levels
from game.modes.registry import mode_of_puzzle
from game.modes.rush import Rush
from game.play.analysis import PuzzleAnalysis
from game.play.events import Scored
from game.play.game import Game
from game.play.ledger import POINTS_A_CELL, TOP_RATE
from game.play.session import Session
from game.rules.kinds import KINDS, kind_of
from game.rules.marks import EMPTY, UNDECIDED
from tests.boards import triangles

NO_JOBS = SimpleNamespace(cancel=lambda job: None)
LEVELS = [entry.level for kind in KINDS for entry in levels(kind)[:3]]


def session_on(level, solution=None):
    level = SimpleNamespace(puzzle=level.puzzle, solution=solution or level.solution, grade=level.grade)
    return Session(
        Game(level.puzzle, mode_of_puzzle(level.puzzle)), PuzzleAnalysis(level.puzzle, NO_JOBS, level), NO_JOBS
    )


def points(session):
    return session.game.ledger.points(session.finished)


def right_moves(level):
    return [(cell, mark) for cell, mark in enumerate(level.solution) if level.puzzle.blank[cell] == UNDECIDED]


def undo_and_redo(session, depth):
    done = session.game.done
    for step in (*range(done - 1, max(-1, done - depth - 1), -1), *range(max(0, done - depth), done + 1)):
        session.go_to(step)


def erase_and_replace(session, depth):
    made = [change for move in session.game.moves[-depth:] for change in move.changes if change[1] != UNDECIDED]
    for cell, mark in made:
        session.play([(cell, UNDECIDED)])
        session.play([(cell, mark)])


def restart_and_replay(session, _):
    marks = session.game.marks
    session.restart()
    session.play(enumerate(marks))


@settings(max_examples=60)
@given(st.sampled_from(LEVELS), st.data())
def test_no_undoing_erasing_or_restarting_adds_to_the_score_or_the_combo(level, data):
    honest = session_on(level)
    farming = session_on(level)
    paid = []
    farming.listen(lambda event: isinstance(event, Scored) and paid.append(event))
    for move in data.draw(st.permutations(right_moves(level))):
        for session in (honest, farming):
            session.play([move])
        trick = data.draw(st.sampled_from((None, None, undo_and_redo, erase_and_replace, restart_and_replay)))
        if trick and not farming.game.is_won:
            before = points(farming), len(paid)
            trick(farming, data.draw(st.integers(1, 6)))
            assert (points(farming), len(paid)) == before
        assert points(farming) <= points(honest)
        assert farming.game.ledger.combo.longest <= honest.game.ledger.combo.longest
    assert 0 < farming.game.score <= honest.game.score


@settings(max_examples=40)
@given(st.sampled_from(LEVELS), st.data())
def test_any_play_scores_the_same_whatever_the_solution_and_each_cell_pays_once(level, data):
    knowing = session_on(level)
    misled = session_on(level, level.solution[::-1])
    marks = UNDECIDED + EMPTY * 3 + kind_of(level.puzzle).pieces
    size = level.puzzle.grid.size
    for move in data.draw(st.lists(st.tuples(st.integers(0, size - 1), st.sampled_from(marks)), max_size=80)):
        for session in (knowing, misled):
            session.play([move])
        assert (points(knowing), knowing.game.ledger) == (points(misled), misled.game.ledger)
        assert points(knowing) <= POINTS_A_CELL * TOP_RATE * sum(knowing.finished).bit_count()


def three_diamonds():
    """With room for a fourth shape, so that closing these is no win."""
    puzzle = triangles("..#..#..#../..#..#..#.1")
    return session_on(SimpleNamespace(puzzle=puzzle, solution=puzzle.blank, grade=None))


def close_diamond(session, at):
    for cell, mark in zip((0, 1, 11, 12), "2134"):
        session.play([(3 * at + cell, mark)])


def test_the_combo_grows_with_each_shape_and_a_broken_rule_ends_it():
    session = three_diamonds()
    close_diamond(session, 0)
    close_diamond(session, 1)
    assert points(session) == 40 + 2 * 40
    session.play([(6, "4")])
    assert session.broken
    close_diamond(session, 2)
    assert (points(session), session.game.ledger.combo) == (40 + 2 * 40 + 40, (1, 2))


def test_a_shape_that_is_opened_again_stops_paying_and_ends_the_combo():
    session = three_diamonds()
    close_diamond(session, 0)
    close_diamond(session, 1)
    session.play([(0, UNDECIDED)])
    assert (points(session), session.game.ledger.combo.length) == (2 * 40, 0)


def test_at_the_end_of_a_rush_only_right_shapes_pay():
    for solution, paid in (("21#21#..#..34#34#..#.#", 120), ("21#..#..#..34#..#..#.#", 40)):
        session = session_on(SimpleNamespace(puzzle=three_diamonds().puzzle, solution=solution, grade=None))
        close_diamond(session, 0)
        close_diamond(session, 1)
        assert Rush("").result_during(session.game, session.finished, solution).points == paid
