"""A resident on the title has news, or an invitation."""

from datetime import datetime

from game.content.chapters import chapters

from game.ui.commands import Command
from game.ui.scenes.arcade.daily import DailyScene


def title_on(player, day):
    player.app.clock.wall = lambda: datetime(2027, 1, day, 12)
    player.go(routes.Home())
    player.wait()
    return player.scene


def wake_the_first_house(player):
    player.app.store.progress.stars[chapters()[0].boards[-1].key] = 3


def test_nobody_speaks_in_a_sleeping_town(player):
    title_on(player, 4)
    assert not player.can_press(Command.INVITATION)


def test_each_day_invites_to_something_untried_and_the_journey_stays_the_way_on(player):
    wake_the_first_house(player)
    invited = set()
    for day in (4, 5, 6):
        invited.add(type(title_on(player, day).greeting.route))
        assert player.can_press("Continue the Journey")
    assert invited == {routes.Town, routes.RushStart, routes.Endless}


def test_a_player_who_was_away_is_shown_the_dailies_that_they_missed(player):
    wake_the_first_house(player)
    player.app.store.progress.daily["shakashaka"] = ["2027-01-04 rung-0"]
    assert "missed" in str(title_on(player, 10).greeting.words)
    player.press(Command.INVITATION)
    assert isinstance(player.scene, DailyScene)
