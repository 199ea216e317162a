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
        "dark", 0.5, 0.5, True, False, True, False, False, 1.25, True, calm=True, starts_on_board=True
    )
