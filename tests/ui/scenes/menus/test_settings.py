"""The settings page."""

import pytest

from game.modes.puzzles import levels_of
from game.rules.kinds import KINDS
from game.settings import Settings
from game.storage.settings_file import SETTINGS_FILE
from game.storage.store import Store
from game.ui.commands import Command
from game.ui.routes import Route


def test_settings_are_kept(player):
    switches = (
        "Reduced motion",
        "Show broken rules at once",
        "Hide the clock",
        "Hold the button to mark empty",
        "Full screen",
        "No colours until the win",
        "Start on a puzzle, not the title",
    )
    player.press("Menu", "Settings", "Dark", "Plum", "Dawn", "125%", "Effects", "Clock tick", "Music", *switches)
    player.close()
    assert Store(player.home).settings == Settings(
        theme="dark", volume=0.5, tick_volume=0.5, reduced_motion=True, live_errors=False, hide_clock=True,
        hold_to_mark=True, skin="plum", tune="dawn", scale=1.25, full_screen=True, calm=True, starts_on_board=True,
    )  # fmt: skip


@pytest.mark.parametrize("kind", KINDS)
def test_every_setting_can_be_changed_over_a_half_solved_board(player, kind):
    player.go(Route.BOARD, levels_of(kind, "easy")[0])
    moves = player.moves_left(with_empties=True)
    for move in moves[: 2 * len(moves) // 3]:
        player.mark(*move)
    assert player.session.finished
    player.press("Menu", "Settings")
    leaving = (Command.BACK, Command.BACK_UP, Command.RESTORE)
    choices = [control.id for control in player.app.controls.shown if control.command not in leaving]
    choices.sort(key=lambda choice: choice[0] is Command.THEME)  # High contrast takes no skin.
    for choice in choices:
        player.press(choice, Command.BACK)
        player.wait(0.2)
        player.press(Command.MENU, Command.SETTINGS)
    chosen_elsewhere = {"paper", "kind", "tiers", "daily_kind", "tough_daily", "window"}
    assert set(player.app.store.read(SETTINGS_FILE).values) >= set(vars(Settings())) - chosen_elsewhere - {
        "music_volume"
    }
    player.press(Command.BACK)
    assert player.game.done == 2 * len(moves) // 3
