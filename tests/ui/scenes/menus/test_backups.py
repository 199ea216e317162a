"""Progress moves between computers through the settings."""

import pygame

from game.ui.commands import Command
from tests.player import Player


def test_a_backup_from_the_settings_is_restored_by_a_drop_or_from_the_list(player, home, tmp_path):
    key = player.game.puzzle.key
    player.solve()
    player.press("Menu", "Settings", "Back up")
    (backup,) = (home / "exports").iterdir()
    assert backup.name in player.told

    dropper = Player(tmp_path / "second")
    dropper.send(pygame.DROPFILE, file=str(backup))
    assert (dropper.progress.stars, "3 new stars" in dropper.told) == ({key: 3}, True)
    dropper.close()

    picker = Player(tmp_path / "third")
    picker.press("Menu", "Settings", "Restore")
    assert not picker.can_press(Command.RESTORE_FROM)
    backup.parent.rename(picker.home / "exports")
    picker.press("Close", "Restore", backup.name)
    assert picker.progress.stars == {key: 3}
    picker.close()


def test_a_dropped_archive_that_is_no_backup_is_refused(player, tmp_path):
    (tmp_path / "photos.zip").write_bytes(b"PK\x05\x06" + bytes(18))
    player.send(pygame.DROPFILE, file=str(tmp_path / "photos.zip"))
    assert "no backup of Shakawake" in player.told
