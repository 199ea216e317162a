"""Today's puzzle."""

from datetime import date, datetime, time, timedelta

import pygame
import pytest

from game.content.packs import daily_board
from game.modes.puzzles import levels_of
from game.progression.streak import longest_streak, streak, streak_days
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
    for day, after in ((4, "Tomorrow has a new picture."), (5, "Streak: 2 days"), (11, "Tomorrow has a new picture.")):
        go_home_on(player, day)
        open_board(player, "Today")
        keys.add(player.game.puzzle.key)
        player.solve()
        player.wait(3)
        assert after in written(player)
    assert len(keys) == 3
    assert longest_streak(player.progress.streak_days) == 2


def test_a_win_has_a_result_that_tells_how_it_went_and_spoils_nothing(player):
    go_home_on(player, 6)
    open_board(player, "Today")
    player.err()
    player.press("Undo")
    *most, before_last, _last = player.moves_left()
    for move in most:
        player.mark(*move)
    player.wait(61)
    player.mark(*before_last)
    player.solve()
    player.press(Command.COPY_RESULT)
    head, result, *grid = pygame.scrap.get_text().splitlines()
    assert (head, result) == ("Shakawake #2 · Shakashaka · Easy", "★★★ 1:01 · Streak: 1 day")
    assert grid[:2] == ["🟥🟩🟩🟩🟩", "🟩🟩🟩🟩🟩"] and "🟨" in grid[2]


@pytest.mark.parametrize(("kind", "is_tough"), [("Heyawake", False), ("Shakashaka", True)])
def test_the_choice_is_remembered_and_any_board_shows_the_day_s_picture_and_keeps_the_streak(player, kind, is_tough):
    go_home_on(player, 4)
    player.press(Command.CHOOSE_DAILY, kind, (Command.TIER, is_tough))
    player.reopen()
    go_home_on(player, 4)
    open_board(player, "Today")
    assert player.board.entry == daily_board(0, kind.lower(), is_tough)
    assert player.session.picture.drawing == daily_board(0, "shakashaka", False).drawing
    player.solve()
    assert player.progress.streak_days == {"2027-01-04"}


def test_a_board_that_comes_round_again_is_that_day_s_own(player):
    for day in (date(2027, 1, 4), date(2027, 1, 4) + timedelta(weeks=52)):
        player.app.clock.wall = lambda day=day: datetime.combine(day, time(12))
        player.go(Route.HOME)
        open_board(player, "Today")
        assert (player.board.entry.number, player.game.is_won) == (1, False)
        player.solve()
    assert len(player.progress.streak_days) == 2


def test_a_board_of_another_day_that_is_opened_by_its_number_earns_no_streak(player):
    go_home_on(player, 4)
    for day, counted in ((0, {"2027-01-04"}), (1, {"2027-01-04"})):
        player.go(Route.BOARD, daily_board(day, "heyawake", False))
        player.solve()
        assert player.progress.streak_days == counted


@pytest.mark.parametrize(("late", "solved", "days"), [((6,), 7, 7), ((6,), 6, 3), ((6, 7), 7, 3)])
def test_a_full_week_mends_one_missed_day(late, solved, days):
    labels = {f"2027-01-{day:02} gentle{' late' * (day in late)}" for day in range(4, 4 + solved)}
    assert streak(streak_days(labels), date(2027, 1, 10)) == days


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


def test_a_missed_day_is_played_from_the_album_and_fills_its_frame(player, written):
    tuesday, thursday = date(2027, 1, 5), date(2027, 1, 7)
    name = str(daily_board(1, "shakashaka", False).drawing.name)
    go_home_on(player, 6)
    player.press("Menu", "Album", "Weeks")
    assert name not in written(player) and not player.can_press((Command.OPEN_PICTURE, thursday))
    open_board(player, (Command.OPEN_PICTURE, tuesday))
    player.solve()
    assert "Wednesday" in written(player)
    assert player.progress.streak_days == {date.today().isoformat()}  # A first daily counts on the day of its win.
    player.press("Menu", "Album", "Weeks")
    assert name in written(player)


def test_a_first_daily_late_in_the_week_leads_to_monday_and_on_from_there(player):
    player.give_stars(levels_of("shakashaka", "starter")[:1])
    player.app.store.update(lambda progress: progress.with_lessons("shakashaka"))
    go_home_on(player, 9)
    open_board(player, "Today", "Start with Monday")
    player.solve()
    open_board(player, "Tuesday")
    assert player.board.entry == daily_board(1, "shakashaka", False)
    assert [player.can_press((Command.PLAY_DAY, date(2027, 1, day))) for day in (4, 9, 10)] == [False, True, False]
    open_board(player, (Command.PLAY_DAY, date(2027, 1, 9)))
    assert not player.can_press("Start with Monday")
