import os
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.progression.wins import Win
from game.storage.store import Store
from tests.boards import triangles
from tests.fuzzing import mutated
from tests.saves import VERSIONS

TESTS = Path(__file__).resolve().parents[1]


def note_win(store, key):
    store.update(lambda progress: replace(progress, wins=progress.wins | [Win("", key, 10, stars=3)]))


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


@pytest.mark.parametrize("version", VERSIONS)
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
from game.modes.puzzles import ImportedMode
from game.play.game import Game
from game.storage.store import Store
store = Store(pathlib.Path(os.environ["SHAKAWAKE_HOME"]))
puzzle = read_record({"kind": "shakashaka", "grid": ["1..", "#.."]})
game = store.load_game(puzzle.key) or Game(puzzle, ImportedMode())
while True:
    store.flush()  # No player moves faster than a save.
    game.play([(1, "21"[game.done % 2])])
    store.save_game(game)
    store.update(lambda progress: progress.with_lessons(f"kind{game.done}"))
    os.write(1, b"%d\\n" % game.done)
"""


def test_kills_lose_at_most_the_last_move_and_never_a_file(home):
    random = Random(1)
    key = triangles("1../#..").key
    for _ in range(50):
        with subprocess.Popen([sys.executable, "-c", _SAVE_FOR_EVER], cwd=TESTS.parent, stdout=subprocess.PIPE) as game:
            made = [game.stdout.readline() for _ in range(3)]
            time.sleep(random.uniform(0, 0.01))
            game.kill()
            made += game.stdout.readlines()
        store = Store(home)
        assert store.load_game(key).done >= int(made[-1]) - 1
        assert f"kind{int(made[-1]) - 1}" in store.progress.lessons_offered
        assert not store.folder.notices
