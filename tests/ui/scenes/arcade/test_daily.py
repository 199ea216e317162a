"""One daily on the title screen, and the calendar of past ones."""

from datetime import date, datetime, timedelta

import pygame
import pytest

from game.content.curriculum import curriculum
from game.generate.generator import check_request
from game.generate.quick_choices import tiers_for
from game.modes.daily import Daily
from game.play.puzzle_pool import make_level
from game.progression.knowledge import known_techniques
from game.progression.progress import Progress
from game.progression.rating import Rating
from game.progression.streak import longest_streak
from game.rules.kinds import KINDS

from game.ui.commands import Command
from game.ui.scenes.play.play import PlayScene

MONDAY = date(2027, 1, 4)


def go_home_on(player, day):
    player.app.clock.wall = lambda: datetime(2027, 1, day, 12)
    player.go(routes.Home())
    player.wait()


def open_board(player, *presses):
    player.press(*presses)
    player.wait_for(lambda: isinstance(player.scene, PlayScene))


def test_the_streak_grows_by_the_day_and_breaks(player, written):
    keys = set()
    for day, after in ((4, "1 day"), (5, "2 days"), (11, "1 day")):
        go_home_on(player, day)
        open_board(player, "Today's puzzle")
        keys.add(player.game.puzzle.key)
        player.solve()
        player.wait(3)
        assert f"Streak: {after}" in written(player)
    assert len(keys) == 3
    assert longest_streak(player.app.store.progress.daily_dates()) == 2


def test_the_title_says_solved_until_tomorrow_with_a_result_that_spoils_nothing(player, written):
    go_home_on(player, 4)
    player.wait_for(lambda: player.scene.daily.puzzle)
    shown = player.scene.daily.puzzle
    open_board(player, "Today's puzzle")
    assert player.game.puzzle == shown
    player.wait(7)
    player.solve()
    go_home_on(player, 4)
    assert "Solved today" in written(player)
    player.press(Command.COPY_RESULT)
    assert pygame.scrap.get_text() == "Shakawake 2027-01-04 · Shakashaka 5×5 · ★★★ 0:07 · Streak: 1 day"
    player.app.clock.wall = lambda: datetime(2027, 1, 5, 0, 1)
    player.wait(1)
    assert {"Today's puzzle", "Streak: 1 day"} <= set(written(player))


def test_a_begun_daily_looks_begun_and_stays_though_the_level_moves(player, written):
    go_home_on(player, 4)
    open_board(player, "Today's puzzle")
    player.mark(*player.moves_left()[0])
    game = player.game
    player.app.store.progress.ratings["shakashaka"] = Rating(20, 50)
    go_home_on(player, 4)
    assert "Begun: go on" in written(player)
    open_board(player, "Today's puzzle")
    assert (player.game.puzzle, player.game.marks) == (game.puzzle, game.marks)


def test_a_past_day_can_be_played_but_mends_no_streak(player, written):
    go_home_on(player, 6)
    open_board(player, "Menu", "Daily", (Command.DAY, date(2027, 1, 5)), "Play")
    player.solve()
    player.press("Past days", (Command.DAY, date(2027, 1, 5)))
    assert {"Solved", "Streak: 0 days"} <= set(written(player))
    assert not player.can_press((Command.DAY, date(2027, 1, 7)))


@pytest.mark.parametrize("kind", KINDS)
def test_a_daily_asks_for_at_most_one_new_technique_whatever_the_level(kind):
    specs = []
    for count in range(len(curriculum(kind)) + 1):
        progress = Progress(ratings={kind: Rating(9, 100)}, needed_unaided={kind: list(curriculum(kind)[:count])})
        for day in (MONDAY + timedelta(at) for at in range(7)):
            spec = Daily(day, kind).board(progress, day).spec
            assert len(spec.techniques - known_techniques(kind, progress)) <= 1
            check_request(KINDS[kind], spec.rows, spec.cols, spec.theme)
            assert spec.tier in tiers_for(KINDS[kind], spec.cols, spec.rows)
        specs.append(spec)
    assert specs[-1].tier == "hard" != specs[0].tier


def test_two_players_on_one_rung_get_the_same_puzzle():
    one, other = (Progress(ratings={"heyawake": Rating(boards, level)}) for boards, level in ((1, 2), (30, 4)))
    daily = Daily(MONDAY, "heyawake")
    assert daily.board(one, MONDAY) == daily.board(other, MONDAY)


def test_a_beginners_daily_is_no_heap_of_black_cells():
    for days in range(14):
        day = date(2027, 1, 4) + timedelta(days)
        puzzle = make_level(Daily(day, "shakashaka").board(Progress(), day).spec).puzzle
        assert puzzle.blocks.bit_count() <= puzzle.grid.size / 3


def test_no_two_dailies_of_a_week_have_the_same_solution():
    progress = Progress(ratings={"shakashaka": Rating(level=15)})
    days = [date(2027, 1, 4) + timedelta(days) for days in range(7)]
    made = [make_level(Daily(day, "shakashaka").board(progress, day).spec) for day in days]
    assert len({(level.puzzle.cols, level.solution) for level in made}) == 7
