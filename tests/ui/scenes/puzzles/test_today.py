"""Today's puzzle."""

from datetime import datetime

import pygame

from game.modes.puzzles import levels_of
from game.progression.streak import longest_streak
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.scenes.play.play import PlayScene


def go_home_on(player, day):
    player.app.clock.wall = lambda: datetime(2027, 1, day, 12)
    player.go(Route.HOME)
    player.wait()


def open_board(player, *presses):
    player.press(*presses)
    player.wait_for(lambda: isinstance(player.scene, PlayScene))


def test_the_streak_grows_by_the_day_and_breaks(player, written):
    keys = set()
    for day, after in ((4, "1 day"), (5, "2 days"), (11, "1 day")):
        go_home_on(player, day)
        open_board(player, "Today")
        keys.add(player.game.puzzle.key)
        player.solve()
        player.wait(3)
        assert f"Streak: {after}" in written(player)
    assert len(keys) == 3
    assert longest_streak(player.progress.streak_days) == 2


def test_a_win_has_a_result_that_spoils_nothing(player):
    go_home_on(player, 4)
    open_board(player, "Today")
    player.wait(7)
    player.solve()
    player.press(Command.COPY_RESULT)
    assert pygame.scrap.get_text() == "Shakawake 2027-01-04 · Shakashaka 6×6 · ★★★ 0:07 · Streak: 1 day"


def test_the_daily_stays_the_same_whatever_else_is_won(player):
    go_home_on(player, 4)
    open_board(player, "Today")
    puzzle = player.game.puzzle
    for entry in levels_of("heyawake", "hard")[:3]:
        player.go(Route.BOARD, entry)
        player.solve()
    player.reopen()
    go_home_on(player, 4)
    open_board(player, "Today")
    assert player.game.puzzle == puzzle


def test_a_past_day_can_be_played_but_mends_no_streak(player, written):
    go_home_on(player, 6)
    open_board(player, Command.CHOOSE_DAILY, (Command.DAY, 1), "Play")
    player.solve()
    assert "Streak: 0 days" in written(player)
