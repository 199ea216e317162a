"""The review and "why this cell?", with the mouse alone."""

import pytest

from game.content.chapters import chapters
from game.review.moments import Sort
from game.rules.kinds import KINDS
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.scenes.play.review import ReviewScene
from tests.player import Player
from tests.saves import copy_of


def win_after_a_mistake(player, kind):
    player.go(Route.BOARD, chapters(kind)[0].boards[2])
    cell = player.err()
    player.wait(5)
    player.press("Undo")
    player.solve()
    return cell


@pytest.mark.parametrize("kind", KINDS)
def test_a_review_is_one_click_from_a_win_and_shows_a_mistake_that_was_undone(player, written, kind):
    cell = win_after_a_mistake(player, kind)
    player.reopen()
    player.go(Route.BOARD, chapters(kind)[0].boards[2])
    player.press("Review")
    player.settle()
    assert 2 <= len([each for each in player.app.controls.shown if each.command is Command.MOMENT]) <= 3
    player.press("A wrong mark")
    player.settle()
    assert (player.scene.moment.sort, player.scene.moment.cell) == (Sort.MISTAKE, cell)
    assert player.game.marks[cell] == KINDS[kind].pieces[0]
    assert player.session.hint.steps


def test_the_replay_can_be_scrubbed_and_played(player):
    win_after_a_mistake(player, "heyawake")
    player.press("Review")
    last = player.scene.turns
    track = player.control(Command.SCRUB).rect
    player.drag([(track.right - 20, track.bottom - 5), (track.left + 2, track.bottom - 5)])
    assert (player.scene.turns, player.game.marks) == (0, player.game.puzzle.blank)
    player.press(Command.PLAY_REPLAY)
    for _ in range(last):
        player.wait(0.5)
    assert player.scene.turns == last


@pytest.mark.parametrize("version", ["version-1", "version-2"])
def test_a_win_of_a_release_is_reviewed_without_times(home, version):
    player = Player(copy_of(version, home), start=Route.HOME)
    key = next(key for key in player.progress.stars if player.app.store.load_game(key).is_won)
    player.go(Route.SAVED_GAME, key)
    player.settle()
    player.press("Review")
    player.settle()
    assert isinstance(player.scene, ReviewScene)
    assert player.scene.review.marks
    assert Sort.STALL not in [moment.sort for moment in player.scene.review.moments]
    player.close()


def test_asking_about_a_cell_leads_step_by_step_to_that_cell(player):
    player.go(Route.BOARD, chapters()[1].boards[-1])
    cell, mark = player.moves_left()[-1]
    player.hint()
    player.click_at(player.point(cell))
    player.settle()
    while player.session.hint:
        player.press(Command.FOLLOW_HINT)
        player.settle()
    assert player.game.marks[cell] == mark
    assert len(player.moves_left()) > 0
