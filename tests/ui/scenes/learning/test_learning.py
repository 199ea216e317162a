"""The review, the drills and "why this cell?", with the mouse alone."""

from random import Random

import pytest

from game.content.chapters import chapters
from game.hints.techniques import TECHNIQUES
from game.progression.knowledge import shown_techniques
from game.review.moments import Sort
from game.review.rounds import ROUND_LENGTH, plan_round
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY

from game.ui.commands import Command
from game.ui.scenes.learning.drill_round import DrillRoundScene
from game.ui.scenes.learning.review import ReviewScene
from tests.player import Player
from tests.saves import copy_of


def win_after_a_mistake(player, kind):
    player.go(routes.PackLevel(chapters(kind)[0].boards[2]))
    cell = player.err()
    player.wait(5)
    player.press("Undo")
    player.solve()
    return cell


@pytest.mark.parametrize("kind", KINDS)
def test_a_review_is_one_click_from_a_win_and_shows_a_mistake_that_was_undone(player, written, kind):
    cell = win_after_a_mistake(player, kind)
    player.reopen()
    player.go(routes.PackLevel(chapters(kind)[0].boards[2]))
    player.press("Review")
    player.settle()
    assert 2 <= len([each for each in player.app.controls.shown if each.command is Command.MOMENT]) <= 3
    player.press("A wrong mark")
    player.settle()
    assert (player.scene.moment.sort, player.scene.moment.cell) == (Sort.MISTAKE, cell)
    assert player.game.marks[cell] == KINDS[kind].pieces[0]
    assert player.session.hint.pages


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
    player = Player(copy_of(version, home), start=routes.Home)
    key = next(key for key in player.app.store.progress.stars if player.app.store.load_game(key).is_won)
    player.go(routes.SavedGame(key))
    player.settle()
    player.press("Review")
    player.settle()
    assert isinstance(player.scene, ReviewScene)
    assert player.scene.review.marks
    assert Sort.STALL not in [moment.sort for moment in player.scene.review.moments]
    player.close()


def test_a_round_asks_the_players_own_mistake_first_and_feeds_the_level(player, written):
    win_after_a_mistake(player, "heyawake")
    player.wait(4)
    player.press("Menu", "Drills")
    player.wait_for(lambda: player.can_press("Start"))
    level = player.app.store.progress.rating("heyawake").level
    player.press("Start")
    assert "An old sticking point, turned round" in written(player)
    player.press((Command.ANSWER, "#" if player.scene.question.answer == EMPTY else EMPTY))
    assert player.game.marks[player.scene.question.cell] == player.scene.question.answer
    player.press("Why?")
    assert player.session.hint
    player.press(Command.DISMISS_HINT, "Next")
    while isinstance(player.scene, DrillRoundScene):
        player.press((Command.ANSWER, player.scene.question.answer), "Next")
    assert f"{ROUND_LENGTH - 1} of {ROUND_LENGTH} right" in written(player)
    assert player.app.store.progress.rating("heyawake").level > level


def test_asking_about_a_cell_leads_step_by_step_to_that_cell(player):
    player.go(routes.PackLevel(chapters()[1].boards[-1]))
    cell, mark = player.moves_left()[-1]
    player.press("Stuck?")
    player.settle()
    player.press("Ask about a cell")
    player.click_at(player.point(cell))
    player.settle()
    while player.session.hint:
        player.press(Command.FOLLOW_HINT)
        player.settle()
    assert player.game.marks[cell] == mark
    assert len(player.moves_left()) > 0


def test_a_win_lights_its_techniques_in_the_sky(player, written):
    entry = chapters()[1].boards[1]
    player.go(routes.PackLevel(entry))
    player.solve()
    assert shown_techniques("shakashaka", player.app.store.progress) == entry.needs
    assert player.app.store.progress.rating("shakashaka").level > entry.grade.difficulty


def test_a_round_after_a_first_boss_keeps_to_its_tricks_and_repeats_no_board(player):
    chapter = chapters()[0]
    player.go(routes.PackLevel(chapter.boards[-1]))
    for cell, mark in player.moves_left()[3::5]:
        player.mark(cell, "1" if mark != "1" else "2")
        player.wait(5)
        player.mark(cell, mark)
    player.solve()
    player.wait(4)
    player.press("Menu", "Drills")
    player.wait_for(lambda: player.can_press("Start"))
    progress = player.app.store.progress
    assert len(progress.drills) > 1
    assert all(TECHNIQUES[drill.technique].searches[0].tier == 0 for drill in progress.drills.values())
    plan = plan_round("shakashaka", "", progress, player.app.clock.today, Random(1))
    assert len({getattr(drill, "entry", drill).key for drill in plan}) == ROUND_LENGTH
