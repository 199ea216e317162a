"""Help that is free, and help in steps."""

import pytest

from game.content.packs import lesson_boards
from game.hints.explaining.figures import Tone
from game.rules.judge import finished_areas, obstacles
from game.rules.kinds import KINDS
from game.rules.marks import UNDECIDED
from game.rules.rule import Fault
from game.ui.routes import Route
from tests.boards import flat, released_levels, rooms, triangles


def leave_one_run_unbroken(player):
    """Returns the move that is missing."""
    player.open_level("Heyawake", released_levels("heyawake")[1].number)
    moves = player.moves_left()
    puzzle = player.game.puzzle
    missing = next(move for move in moves if puzzle.room_of(move[0]).number is None)
    for move in moves:
        if move != missing:
            player.mark(*move)
    return missing


@pytest.mark.parametrize("live_errors", [True, False])
def test_a_board_that_looks_finished_says_why_it_is_not_for_free(player, written, live_errors):
    player.app.store.change_settings(live_errors=live_errors)
    missing = leave_one_run_unbroken(player)
    assert player.board.obstacle.cells >> missing[0] & 1
    assert any(str(Fault.LONG_RUN.complaint) in text for text in written(player))
    player.mark(*missing)
    assert (player.game.stars, player.board.obstacle) == (3, None)


def test_the_thumb_does_not_call_that_good(player, written):
    leave_one_run_unbroken(player)
    player.press("Check")
    player.settle()
    texts = written(player)
    assert {"No wrong marks", "Not finished yet"} <= set(texts)
    assert "So far, so good." not in texts


@pytest.mark.parametrize(
    ("puzzle", "marks", "faults"),
    [
        (rooms("abc/abc/abc", (0, 0, 1)), "???/???/???", set()),
        (rooms("abc/abc/abc", (0, 0, 2)), "#??/???/???", set()),
        (rooms("abc/abc/abc", (0, 0, 1)), "#??/???/???", {"long-run"}),
        (rooms("abc/abc/abc", (0, 0, 2)), "#../.../...", {"long-run", "room-short"}),
        (triangles("1..../#...#/....."), "#2???/#???#/?????", set()),
        (triangles("1..../#...#/....."), "#21??/#34?#/?????", {"angle"}),
    ],
)
def test_only_a_board_that_looks_finished_has_obstacles(puzzle, marks, faults):
    marks = flat(marks)
    assert {each.rule for each in obstacles(puzzle, marks, finished_areas(puzzle, marks))} == faults


def test_the_wand_shows_the_cell_and_the_trick_then_why_and_then_the_move(player, written):
    player.open_level("Shakashaka", 5)
    assert not player.can_press("Why?")
    hint = player.hint()
    texts = written(player)
    assert player.game.helped and not player.game.moves
    assert texts[texts.index(hint.code) - 1] == str(hint.title)
    player.press("Why?", "Hint")
    assert player.game.moves[0].changes == hint.moves


def test_the_hint_s_own_cell_can_be_marked_while_the_wand_is_up(player):
    move = player.hint().moves[0]
    player.mark(*move)
    assert (player.game.moves[0].changes, player.session.hint) == ((move,), None)


def test_the_board_stays_put_when_an_explanation_opens(player):
    player.go(Route.PRACTICE, "shakashaka", "black-sides")
    whole = player.viewport.board
    player.press("Show me")
    player.wait()
    assert player.board.wand.playback
    assert player.viewport.board == whole


@pytest.mark.parametrize("kind", KINDS)
def test_every_wrong_first_move_of_a_lesson_shows_the_rule_that_it_breaks(player, written, kind):
    player.app.store.change_settings(live_errors=False)
    player.app.context.go(Route.LESSON, kind)
    player.wait()
    player.take_lesson(until_step=1)
    solution = lesson_boards(kind)[1].picture("solution")
    piece = KINDS[kind].pieces[0]
    for cell in (at for at, mark in enumerate(player.game.marks) if mark == UNDECIDED and solution[at] != piece):
        player.mark(cell, piece)
        if player.session.broken:
            assert "That breaks a rule" in written(player)
        elif player.scene.later_fault:
            assert any(str(player.scene.later_fault[0].rule.complaint) in text for text in written(player))
        else:
            assert any(each.tone is Tone.FAULT for each in player.session.hint.steps[-1].shots[-1].whole)
        player.press("Undo")
    assert player.scene.at == 1
