"""The settings page."""

from game.settings import Settings
from game.storage.store import Store


def test_settings_are_kept(player):
    switches = (
        "Reduced motion",
        "Show broken rules at once",
        "Hide the clock",
        "Introduce new techniques",
        "Full screen",
        "Calm: no score, par bar or fills",
        "Start on a puzzle, not the title",
    )
    player.press("Menu", "Settings", "Dark", "125%", "Effects", "Clock tick", "Music", *switches)
    player.close()
    assert Store(player.home).settings == Settings(
        theme="dark", volume=0.5, tick_volume=0.5, reduced_motion=True, live_errors=False, hide_clock=True,
        technique_cards=False, scale=1.25, full_screen=True, calm=True, starts_on_board=True,
    )  # fmt: skip
