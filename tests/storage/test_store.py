import os
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.play.game import Game, Mode
from game.progression.progress import Result
from game.storage.settings import Placement, Settings
from game.storage.store import Store
from tests.boards import triangles
from tests.fuzzing import mutated
from tests.player import until

TESTS = Path(__file__).resolve().parents[1]
RELEASED = TESTS / "fixtures" / "version-1"


def note_win(store, key):
    store.update(lambda progress: progress.note_result(Result(key, "heyawake", Mode.LEVEL, "", 3, 10)))


def rebuilt(home):
    store = Store(home)
    store.rebuild()
    until(store.io_tasks.poll)
    store.close()
    return store


def test_a_folder_of_version_1_opens_whole(home):
    shutil.copytree(RELEASED, home)
    store = Store(home)
    progress = store.progress
    game = store.load_game(store.progress.current)
    assert store.settings == Settings(theme="dark", volume=0.5, hide_clock=True)
    assert (sorted(progress.stars.values()), len(progress.best_seconds)) == ([2, 3], 2)
    assert (progress.daily, list(progress.rush["shakashaka"].values())) == ({"starwacky": ["2027-01-04"]}, [1])
    assert (progress.lessons_offered, list(progress.my_puzzles)) == (["shakashaka"], [game.puzzle.key])
    assert game.puzzle == triangles("1../#..")
    assert (game.marks, game.done, len(game.moves), game.trials, game.shown_seconds) == ("#21#??", 2, 3, (1,), 10)
    assert all(store.load_game(path.stem).puzzle.key == path.stem for path in home.glob("games/*"))
    assert not store.folder.notices


def test_a_folder_of_version_1_is_still_whole_once_it_is_written_anew(home):
    shutil.copytree(RELEASED, home)
    before = Store(home)
    keys = [path.stem for path in home.glob("games/*")]
    games = [vars(before.load_game(key)) for key in keys]
    store = rebuilt(home)
    for key in keys:
        store.save_game(store.load_game(key))
    store.change_settings()
    store.close()
    after = Store(home)
    assert all(path.read_text().startswith("version = 2") for path in home.rglob("*.toml"))
    assert [vars(after.load_game(key)) for key in keys] == games
    assert after.settings == before.settings
    assert after.progress == replace(before.progress, to_rebuild="", unfinished=[before.progress.current])


def test_a_folder_of_version_2_opens_whole(home):
    shutil.copytree(TESTS / "fixtures" / "version-2", home)
    store = Store(home)
    progress = store.progress
    assert (store.settings.endless_side, store.settings.window) == (6, Placement(-20, 30, 900, 700))
    assert [store.load_game(key).done for key in progress.unfinished] == [2, 1]
    assert not store.folder.notices
    assert (progress.rush_runs["shakashaka"][0].boards, progress.last_chapter, len(progress.weeks)) == (1, 1, 1)
    assert progress.skills and progress.rewards_told and store.load_game(progress.unfinished[-1]).hinted
    (home / "progress.toml").unlink()
    again = rebuilt(home).progress
    assert again.best_scores == progress.best_scores != {}
    assert (again.stars, again.best_seconds, again.daily) == (progress.stars, progress.best_seconds, progress.daily)


def test_two_copies_keep_each_other_s_wins(home):
    copies = Store(home), Store(home)
    for number in range(20):
        note_win(copies[number % 2], f"level{number}")
    for store in copies:
        store.close()
    progress = Store(home).progress
    assert (len(progress.stars), progress.totals["level_wins"]) == (20, 20)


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


def test_lost_progress_is_rebuilt_from_the_games(home):
    shutil.copytree(RELEASED, home)
    stars = Store(home).progress.stars
    (home / "progress.toml").write_text("?")
    assert rebuilt(home).progress.stars == stars


def test_the_first_win_is_counted_once(home):
    store = Store(home)
    game = Game(triangles("1../#.."), Mode.LEVEL, stars=3)
    store.update(lambda progress: progress.note_opened(game.puzzle.key, "shakashaka", game.mode, "", True))
    store.save_game(game)
    note_win(store, game.puzzle.key)
    store.close()
    assert Store(home).progress.totals["level_wins"] == 1


@pytest.mark.parametrize("version", ["version-1", "version-2"])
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
from game.play.game import Game, Mode
from game.storage.store import Store
store = Store(pathlib.Path(os.environ["SHAKAWAKE_HOME"]))
puzzle = read_record({"kind": "shakashaka", "grid": ["1..", "#.."]})
game = store.load_game(puzzle.key) or Game(puzzle, Mode.IMPORTED)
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
