"""The releases numbered and graded the classic levels differently. What a player did stays with the puzzle."""

from datetime import date

import pytest

from game.content.packs import journey, levels
from game.progression.badges import earned_badges
from game.progression.earlier import Earlier
from game.progression.journey import is_solved
from game.progression.progress import Progress
from game.progression.streak import streak
from game.rules.kinds import KINDS
from game.ui.commands import Command
from tests.boards import released_levels
from tests.player import Player
from tests.saves import copy_of, started

WON = released_levels("shakashaka")[2]  # Both releases called it level 3.
REPLAYED = next(entry for entry in levels("heyawake") if entry.key == "4d6ef97094851399")


@pytest.mark.parametrize(
    ("version", "level_stars", "windows"),
    [("version-1", {WON: 2}, []), ("version-2", {WON: 2, REPLAYED: 3}, ["journey:1"])],
)
def test_stars_windows_and_streaks_are_where_they_were(home, version, level_stars, windows):
    store = started(copy_of(version, home))
    progress = store.progress
    classic = (entry for kind in KINDS for entry in levels(kind))
    assert WON.number != 3
    assert {entry: progress.stars[entry.key] for entry in classic if entry.key in progress.stars} == level_stars
    assert progress.best_seconds[WON.key] == 0.7
    assert str(store.load_game(WON.key).mode.caption) == f"Level {WON.number}"
    assert [entry.address for entry in journey() if is_solved(entry, progress)] == windows
    assert streak(progress.streak_days, date(2027, 1, 5)) == 1


def test_an_unfinished_level_goes_on_under_its_new_number(home):
    player = Player(copy_of("version-2", home))
    assert REPLAYED.number != released_levels("heyawake").index(REPLAYED) + 1
    player.open_level("Shakashaka", 1)
    player.press("Menu", "Puzzles", "Unfinished")
    player.settle()
    player.press((Command.OPEN_SAVED, REPLAYED.key))
    assert (player.board.entry, player.game.marks[:3]) == (REPLAYED, "?#?")
    assert str(player.game.mode.caption) == f"Level {REPLAYED.number}"
    player.close()


def test_a_badge_that_an_earlier_version_gave_stays():
    assert not earned_badges(Progress())
    progress = Progress(earlier=Earlier(rewards_told=["badge hard", "badge scholar"]))
    assert [badge.name for badge in earned_badges(progress)] == ["hard", "scholar"]
