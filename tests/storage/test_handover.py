"""One process writes a folder, and any other hands its work to that one."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.content.packs import levels
from game.formats.pzprv3 import write_pzprv3
from game.rules.puzzle import PuzzleError
from game.storage import handover
from game.storage.archive import archive_of, read_archive
from game.storage.folder import Folder
from tests.boards import triangles
from tests.saves import copy_of, started

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def window(player):
    lock = handover.writers_lock(player.app.store.folder)
    assert handover.becomes_writer(lock, player.app.store.folder, handover.PUZZLE, b"", 1)
    yield player
    lock.release()


def run_beside(player, *arguments):
    command = [sys.executable, ROOT / "main.py", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            player.wait_for(lambda: process.poll() is not None)
        finally:
            process.kill()
        assert (process.returncode, process.stderr.read()) == (0, "")
        return process.stdout.read()


def test_a_second_start_hands_its_puzzle_to_the_open_window(window):
    window.mark(*window.moves_left()[0])
    first = window.game
    run_beside(window)
    assert window.game is first
    run_beside(window, "heyawake:12")
    window.wait_for(lambda: window.board.entry == levels("heyawake")[11])
    run_beside(window, write_pzprv3(triangles("1../#.."), "#2?#??"))
    window.wait_for(lambda: window.game.marks == "#2?#??")
    assert window.progress.unfinished[0] == first.puzzle.key
    assert not list(window.home.glob("inbox/*"))


def test_backup_restore_and_progress_work_while_the_game_runs(window, tmp_path):
    window.solve()
    window.app.store.flush()
    theirs = started(copy_of("version-3", tmp_path / "theirs"))
    (tmp_path / "theirs.zip").write_bytes(archive_of(theirs.folder, pytest.fail))
    stars = theirs.progress.stars | window.progress.stars
    assert json.loads(run_beside(window, "restore", tmp_path / "theirs.zip", "--json"))["stars"] == sum(stars.values())
    assert window.progress.stars == stars
    listed = map(json.loads, run_beside(window, "progress", "--json").splitlines())
    assert {each["key"]: each["stars"] for each in listed if each["stars"]} == stars
    run_beside(window, "backup", "--out", tmp_path / "both.zip")
    files = {file.name: content for file, content in read_archive(tmp_path / "both.zip").files}
    assert files["progress.toml"].stars == stars


def test_a_writer_that_does_not_answer_is_named_and_one_that_ends_is_replaced(home):
    folder = Folder(home)
    first, second = handover.writers_lock(folder), handover.writers_lock(folder)
    assert handover.becomes_writer(first, folder, handover.PUZZLE, b"", 0)
    with pytest.raises(PuzzleError, match="does not answer"):
        handover.becomes_writer(second, folder, handover.PUZZLE, b"", 0.1)
    first.release()
    assert handover.becomes_writer(second, folder, handover.PUZZLE, b"", 0)
    assert not list(home.glob("inbox/*"))
