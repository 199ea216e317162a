import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from game.progression.progress import Result
from game.storage.store import Store
from tests.boards import triangles
from tests.fuzzing import mutated

TESTS = Path(__file__).resolve().parents[1]


def note_win(store, key):
    store.update(lambda progress: progress.note_result(Result(key, "heyawake", 3, 10)))


def test_two_copies_keep_each_other_s_wins(home):
    copies = Store(home), Store(home)
    for number in range(20):
        note_win(copies[number % 2], f"level{number}")
    for store in copies:
        store.close()
    progress = Store(home).progress
    assert (len(progress.stars), progress.totals["seconds"]) == (20, 200)


def test_a_full_disk_loses_nothing_and_is_caught_up_with(home, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    store = Store(home)
    note_win(store, "first")
    store.close()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        note_win(store, "second")
        store.close()
    assert "No space left" in str(store.folder.notices[0])
    assert set(Store(home).progress.stars) == {"first"}
    store.close()
    assert set(Store(home).progress.stars) == {"first", "second"}


@pytest.mark.parametrize("version", ["version-1", "version-2", "version-3"])
@pytest.mark.parametrize("pattern", ["progress.toml", "settings.toml", "games/*.toml"])
def test_a_fuzzed_file_is_read_or_kept_with_a_message(home, pattern, version):
    shutil.copytree(original := TESTS / "fixtures" / version, home)
    random = Random(1)
    paths = sorted(home.glob(pattern))
    outcomes = set()
    for _ in range(400):
        path = random.choice(paths)
        text = mutated(random, (original / path.relative_to(home)).read_text())
        path.write_bytes(text.encode())
        store = Store(home)
        store.load_game(path.stem)
        (kept,) = path.parent.glob(f"{path.name}*")
        assert kept.read_bytes() == text.encode()
        assert kept == path or store.folder.notices
        outcomes.add(kept == path)
        kept.unlink()
    assert outcomes == {True, False}


_SAVE_FOR_EVER = """
import os, pathlib
from game.formats.record import read_record
from game.modes.imported import ImportedMode
from game.play.game import Game
from game.storage.store import Store
store = Store(pathlib.Path(os.environ["SHAKAWAKE_HOME"]))
puzzle = read_record({"kind": "shakashaka", "grid": ["1..", "#.."]})
game = store.load_game(puzzle.key) or Game(puzzle, ImportedMode())
while True:
    store.flush()  # No player moves faster than a save.
    game.play([(1, "21"[game.done % 2])])
    store.save_game(game)
    store.update(lambda progress: progress.count("moves"))
    os.write(1, b"%d\\n" % game.done)
"""


@pytest.mark.parametrize("seed", range(4))
def test_kills_lose_at_most_the_last_move_and_never_a_file(home, seed):
    random = Random(seed)
    key = triangles("1../#..").key
    for _ in range(50):
        with subprocess.Popen([sys.executable, "-c", _SAVE_FOR_EVER], cwd=TESTS.parent, stdout=subprocess.PIPE) as game:
            made = [game.stdout.readline() for _ in range(3)]
            time.sleep(random.uniform(0, 0.01))
            game.kill()
            made += game.stdout.readlines()
        store = Store(home)
        assert store.load_game(key).done >= int(made[-1]) - 1
        assert store.progress.totals["moves"] > 0
        assert not store.folder.notices
