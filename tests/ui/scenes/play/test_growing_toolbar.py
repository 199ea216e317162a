"""Controls arrive one at a time, and help is one button that says its price."""

from itertools import pairwise

from game.content.chapters import chapters
from game.content.packs import levels

from game.ui.commands import Command

WHOLE = {Command.NEW_GAME, Command.HINT, Command.CHECK, Command.SOLUTION, Command.LEVEL_NUMBER, Command.CLOCK}


def commands(player):
    return {control.command for control in player.app.controls.shown} - {Command.EXAMPLE, Command.SHOW_REASON}


def test_the_first_board_has_three_controls_and_each_later_one_at_most_one_more(player):
    seen = []
    for entry in (entry for chapter in chapters("shakashaka") for entry in chapter.boards[:6]):
        player.go(routes.PackLevel(entry))
        seen.append(commands(player))
        player.app.store.progress.stars[entry.key] = 1
    assert seen[0] == {Command.MENU, Command.UNDO, Command.HELP_ME}
    assert all(len(after - before) <= 1 and before <= after for before, after in pairwise(seen))
    assert {Command.CHECK, Command.TRIAL, Command.CLOCK, Command.RULES, Command.RESTART} <= seen[-1]


def test_the_whole_toolbar_is_on_classic_levels_own_puzzles_and_by_a_setting_everywhere(player):
    player.go(routes.PackLevel(levels("heyawake")[0]))
    assert commands(player) >= WHOLE
    player.paste({"kind": "shakashaka", "grid": ["..#..", "..#.1"]})
    assert commands(player) >= WHOLE
    player.go(routes.PackLevel(chapters()[0].boards[0]))
    assert not commands(player) & WHOLE
    player.press("Menu", "Settings", "The whole toolbar on every board", "Back")
    assert commands(player) >= WHOLE


def test_help_rises_step_by_step_and_says_the_price_first(player, written):
    player.go(routes.PackLevel(chapters()[1].boards[-1]))
    for label, price, has_paid in (
        ("Stuck?", "a free nudge", False),
        ("Hint", "costs one star", False),
        ("Why?", "free", True),
        ("Make the move", "free", True),
    ):
        assert (label, price) in pairwise(written(player))
        assert player.game.helped == has_paid
        player.press(Command.HELP_ME)
        player.settle()
    assert player.game.moves


def test_the_hint_that_would_cost_the_time_star_asks_first(player, written):
    player.go(routes.PackLevel(levels("heyawake")[20]))
    while not player.session.costly_steps:
        assert not player.game.is_given_away(player.session.solution)
        player.press("Hint")
        player.settle()
    assert "One more hint?" in written(player)
    player.press(Command.KEEP_TRYING)
    player.solve()
    assert player.game.stars == 2
