from game.ui.commands import Command


def test_the_settings_switch_the_language_without_a_restart(player, written):
    player.press("Menu", "Settings", (Command.LANGUAGE, "ja"))
    assert "設定" in written(player)
    assert player.app.store.settings.language == "ja"
    player.press((Command.LANGUAGE, "en"))
    assert "Settings" in written(player)
