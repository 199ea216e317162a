"""No move is lost to a kill, or a disk that is slow, full or read-only."""

import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.storage.folder import Folder
from game.storage.store import Store
from tests.paths import ROOT
from tests.player import Player, until

_PLAY_AND_DIE = """
import os, pathlib, sys
from game.ui.commands import Command
from tests.player import Player
player = Player(pathlib.Path(os.environ["SHAKAWAKE_HOME"]))
player.open_level("Shakashaka", 300)
for move in player.moves_left()[:31]:
    player.wait(1)
    player.mark(*move)
player.press("Undo")
player.app.store.flush()
print(player.game.marks, flush=True)
os._exit(9)
"""


def test_a_killed_game_comes_back_from_another_folder(home, tmp_path, monkeypatch):
    marks = subprocess.run(
        [sys.executable, "-c", _PLAY_AND_DIE], cwd=ROOT, capture_output=True, text=True
    ).stdout.strip()
    monkeypatch.chdir(tmp_path)
    player = Player(home)
    assert (player.game.marks, player.game.done, player.game.shown_seconds) == (marks, 30, 30)
    assert player.can_press("Redo")
    player.press(*["Undo"] * 30)
    assert player.game.marks == player.game.puzzle.blank
    player.close()


def test_a_folder_that_cannot_be_written(player, home, monkeypatch):
    player.close()
    before = {path: path.read_bytes() for path in home.rglob("*.toml")}

    def refuse(*_, **__):  # File modes would not stop a test that runs as root.
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Folder, "write", refuse)
    player.reopen()
    player.solve()
    assert player.game.is_won
    player.wait_for(lambda: "cannot be saved" in player.told)
    player.close()
    assert {path: path.read_bytes() for path in home.rglob("*.toml")} == before


def test_a_disk_that_does_not_answer_stops_no_frame(player, monkeypatch):
    answers = threading.Event()
    read = Folder.read
    game = player.game
    monkeypatch.setattr(Folder, "read", lambda *arguments: answers.wait() and read(*arguments))
    monkeypatch.setattr(player, "step", player.app.step)
    try:
        player.mark(*player.moves_left()[0])
        player.keys("G", "9", "9", "Enter")
        player.mark(*player.moves_left()[0])
        assert (player.game, game.done) == (game, 2)
    finally:
        answers.set()
    player.wait_for(lambda: player.board.entry.number == 99)


def full_disk(*_arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_setting_is_saved_once_there_is_space(player, home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        player.press("Menu", "Settings", "Dark")
        player.wait_for(lambda: "No space left" in player.told)
    player.wait_for(lambda: "Saving works again" in player.told)
    assert Store(home).settings.theme == "dark"
    assert not list(home.glob("*.tmp"))


@pytest.mark.parametrize("call", ["replace", "read_bytes"])
def test_a_file_that_is_held_for_a_moment_is_saved_after_it(player, home, monkeypatch, call):
    player.app.store.flush()
    refusals = [PermissionError(errno.EACCES, "Access is denied")] * 2
    real = getattr(Path, call)

    def held(*arguments):
        if refusals:
            raise refusals.pop()
        return real(*arguments)

    monkeypatch.setattr(Path, call, held)
    player.mark(*player.moves_left()[0])
    until(lambda: not refusals)
    until(lambda: Store(home).load_game(player.game.puzzle.key).done == 1)


def test_a_failed_export_leaves_no_file(player, home, monkeypatch):
    monkeypatch.setattr(Path, "write_bytes", lambda path, data: (path.touch(), full_disk()))
    player.press("Menu", "Share", "Save the record")
    assert "No space left" in player.told
    assert not list((home / "exports").iterdir())
