from game.data import LANGUAGES
from game.languages import speaking
from game.ui.commands import Command
from tests.tour import tour
from tools.messages import forms, read


def test_no_japanese_is_cut_short_in_the_smallest_layout(player, written):
    whole = {text for message in read(LANGUAGES / "ja.po") for text in forms(message.string)}
    for stop in tour(player):
        with speaking("ja"):
            texts = written(player)
        assert not all(text.isascii() for text in texts), stop
        # A folder's path may be of any length, and dots alone stand for what is still being read.
        cut = [text for text in texts if text[1:].endswith("…") and not text.startswith("保存先")]
        assert set(cut) <= whole, stop
        written(player)  # The tour knows the controls by their English.


def test_the_settings_switch_the_language_without_a_restart(player, written):
    player.press("Menu", "Settings", (Command.LANGUAGE, "ja"))
    assert "設定" in written(player)
    assert player.app.store.settings.language == "ja"
    player.press((Command.LANGUAGE, "en"))
    assert "Settings" in written(player)
