"""`backup` and `restore`."""

import json
import shutil
import zipfile
from copy import deepcopy
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import main
from game.content.packs import levels
from game.modes.daily import DailyMode
from game.modes.endless import EndlessMode
from game.modes.imported import ImportedMode
from game.modes.registry import mode_of_entry
from game.play.game import Game
from game.progression.progress import Progress, RushRun
from game.rules.marks import UNDECIDED
from game.storage import archive
from game.storage.drafts import load_drafts, save_draft
from game.storage.game_file import game_file
from game.storage.results import save_win
from game.storage.store import Store
from game.workshop.editing.draft import Draft
from tests.saves import VERSIONS, copy_of, earned, everything, files_of, started

TODAY = date(2027, 1, 4)
ENTRIES = levels("shakashaka")[100:103] + levels("heyawake")[100:102]


@pytest.fixture
def backup(home, tmp_path):
    """The backup of a used folder, with `home` emptied afterwards."""
    started(copy_of("version-3", home))
    assert main(["backup", "--out", str(tmp_path / "backup.zip")]) == 0
    shutil.move(home, tmp_path / "original")
    return tmp_path / "backup.zip"


@pytest.mark.parametrize("version", [*VERSIONS, "version-2-workshop"])
def test_a_backup_restores_everything_and_changes_nothing(home, tmp_path, version):
    before = files_of(copy_of(version, home))
    assert main(["backup", "--out", str(tmp_path / "backup.zip")]) == 0
    assert files_of(home) == before
    original = everything(started(home))
    shutil.rmtree(home)
    assert main(["restore", str(tmp_path / "backup.zip")]) == 0
    restored = everything(Store(home))
    assert vars(restored.pop("settings")) | {"window": None} == vars(original.pop("settings")) | {"window": None}
    assert restored == original


def test_a_restore_can_be_repeated(home, backup, capsys):
    copy_of("version-2", home)
    assert main(["restore", str(backup), "--json"]) == 0
    store = Store(home)
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["stars"] == sum(store.progress.stars.values())
    once = everything(store)
    assert main(["restore", str(backup)]) == 0
    assert everything(Store(home)) == once


def test_an_empty_folder_has_a_backup_too(home, tmp_path):
    assert main(["backup", "--out", str(tmp_path / "empty.zip")]) == 0
    assert not home.exists()
    assert main(["restore", str(tmp_path / "empty.zip")]) == 0


def test_a_folder_that_was_zipped_by_hand_is_restored(home, backup, tmp_path, capsys):
    original = tmp_path / "original"
    (original / "holiday.jpg").write_bytes(b"")
    assert main(["restore", shutil.make_archive(tmp_path / "by hand", "zip", tmp_path, "original")]) == 0
    assert earned(Store(home)) == earned(Store(original))
    assert capsys.readouterr().err.splitlines() == [
        "shakawake: 'original/holiday.jpg' is no file of the game's, so it was left out."
    ]


def adding(name, data=b"", method=zipfile.ZIP_DEFLATED):
    def add(path):
        with zipfile.ZipFile(path, "a", method) as packed:
            packed.writestr(name, data)

    return add


def with_a_flipped_byte(path):
    data = bytearray(path.read_bytes())
    data[100] ^= 0xFF
    path.write_bytes(data)


def foreign(path):
    with zipfile.ZipFile(path, "w") as packed:
        packed.writestr("word/document.xml", "<w/>")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-30]), "damaged or cut off"),
        (with_a_flipped_byte, "damaged"),
        (lambda path: path.write_text("version = 3"), "not a ZIP file"),
        (Path.unlink, "cannot be read"),
        (foreign, "holds no progress"),
        (adding("games/abc.toml", b"version = 3\n"), "games/abc.toml. It is empty or cut off"),
        (adding("games/abc.toml", b"version = 4\n[end]"), "newer Shakawake"),
        (adding("games/abc.toml", method=zipfile.ZIP_BZIP2), "unusual compression"),
        (adding("../outside.toml"), "outside its folder"),
        (adding("games/../../outside.toml"), "outside its folder"),
        (adding("games\\..\\..\\outside.toml"), "outside its folder"),
        (adding("/outside.toml"), "outside its folder"),
        (adding("games/abc.toml", bytes(archive.MOST_FILE_BYTES + 1)), "too large"),
        (lambda path: path.write_bytes(b"PK\x01\x02" * (archive.MOST_FILES + 1)), "100000 files"),
        (lambda path: path.open("ab").truncate(archive.MOST_PACKED_BYTES + 1), "128 MB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_archive_is_refused_with_its_cause_and_writes_nothing(home, backup, tmp_path, capsys, spoil, cause):
    copy_of("version-2", home)
    spoil(backup)
    before = set(tmp_path.rglob("*")), files_of(home)
    assert main(["restore", str(backup)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (set(tmp_path.rglob("*")), files_of(home)) == before


def test_a_fuzzed_archive_is_read_or_refused(backup):
    random = Random(1)
    original = backup.read_bytes()
    outcomes = set()
    for _ in range(300):
        data = bytearray(original)
        data[random.choice([random.randrange(len(data)), -random.randrange(1, 600)])] = random.randrange(256)
        backup.write_bytes(data)
        try:
            outcomes.add(bool(archive.read_archive(backup).files))
        except archive.PuzzleError:
            outcomes.add(False)
    assert outcomes == {True, False}


def play_a_board(store, random):
    entry = random.choice(ENTRIES)
    day = TODAY + timedelta(random.randrange(9))
    mode = random.choice([mode_of_entry(entry), DailyMode(day, "rung-1"), EndlessMode("easy"), ImportedMode()])
    game = store.load_game(entry.key)
    game = game if game and not game.is_won else Game(entry.puzzle, mode)
    store.update(partial(game.mode.note_opened, puzzle=game.puzzle, when=day.isoformat()))
    for _ in range(random.randint(1, 4)):
        game.go_to(max(0, game.done - random.choice([0, 0, 0, 1])))
        open_cells = [cell for cell, mark in enumerate(game.marks) if mark == UNDECIDED]
        game.play([(random.choice(open_cells), ".")])
    game.seconds += random.uniform(1, 1000)
    if random.random() < 0.5:
        game.stars = random.randint(0, 3)
        game.score = random.randrange(1000)
        save_win(store, game, day, 50)
    store.save_game(game)


def edit_a_draft(store, random):
    draft = random.choice([*load_drafts(store), Draft(f"draft{random.randrange(10**9)}", [ENTRIES[0].puzzle])])
    draft.change(random.choice(ENTRIES).puzzle)
    draft.is_removed = random.random() < 0.3
    save_draft(store, draft)


def run_a_rush(store, random):
    run = RushRun(TODAY.isoformat(), random.randint(1, 999), random.randrange(20), 3, f"{random.getrandbits(32):x}")
    store.update(partial(Progress.note_rush, kind=random.choice(["heyawake", "shakashaka"]), run=run))


def use_a_technique(store, random):
    store.update(partial(Progress.note_skills, uses={random.choice("abc"): 1}))


def remove_a_puzzle(store, random):
    store.update(partial(Progress.remove_puzzles, keys=[random.choice(ENTRIES).key]))


def use(home, random):
    store = Store(home)
    deeds = [play_a_board] * 4 + [edit_a_draft, run_a_rush, use_a_technique, remove_a_puzzle]
    for deed in random.choices(deeds, k=random.randint(1, 12)):
        deed(store, random)
    store.close()


def merge(home, other):
    packed = home.parent / "backup.zip"
    packed.write_bytes(archive.archive_of(other, pytest.fail))
    store = Store(home)
    archive.restore(store, archive.read_archive(packed))
    store.io_tasks.wait()
    store.close()
    return Store(home)


def saves_of(store):
    return {entry.key: save for entry in ENTRIES if (save := store.read_file(game_file(entry.key)))}


def assert_holds_all_of(merged, part):
    whole = merged.progress
    progress = part.progress
    assert all(whole.stars[key] >= stars for key, stars in progress.stars.items())
    assert all(whole.best_scores[key] >= score for key, score in progress.best_scores.items())
    assert all(whole.best_seconds[key] <= seconds for key, seconds in progress.best_seconds.items())
    assert all(whole.totals[name] >= total for name, total in progress.totals.items())
    assert all(whole.skills[name] >= count for name, count in progress.skills.items())
    assert all(whole.ratings[kind].boards >= rating.boards for kind, rating in progress.ratings.items())
    assert all(set(needs) <= set(whole.needed[kind]) for kind, needs in progress.needed.items())
    assert all(set(labels) <= set(whole.daily[kind]) for kind, labels in progress.daily.items())
    assert all(set(runs) <= set(whole.rush_runs[kind]) for kind, runs in progress.rush_runs.items())
    assert {*progress.my_puzzles, *progress.removed_puzzles} <= {*whole.my_puzzles, *whole.removed_puzzles}
    saves = saves_of(merged)
    for key, (game, wins) in saves_of(part).items():
        kept = saves[key].game
        assert set(wins) <= set(saves[key].wins)
        assert (key in whole.unfinished) == kept.is_unfinished
        if game.is_unfinished:  # Undo or redo leads to its board.
            assert game.marks in map(kept.marks_after, range(len(kept.moves) + 1))
    for draft in load_drafts(part):
        assert any(each.name == draft.name and draft.puzzle in each.states for each in load_drafts(merged))


@settings(max_examples=30)
@given(st.integers(), st.booleans())
def test_merging_two_folders_loses_nothing_in_either_order(seed, were_once_one):
    random = Random(seed)
    with TemporaryDirectory() as scratch:
        one, other, one_first, other_first = (Path(scratch, name) for name in "abcd")
        use(one, random)
        if were_once_one:
            shutil.copytree(one, other)
            use(one, random)
        use(other, random)
        merges = [merge(shutil.copytree(one, one_first), other), merge(shutil.copytree(other, other_first), one)]
        for merged in merges:
            assert_holds_all_of(merged, Store(one))
            assert_holds_all_of(merged, Store(other))
            wins = sum(len(save.wins) for save in saves_of(merged).values())
            assert sum(total for name, total in merged.progress.totals.items() if name.endswith("_wins")) == wins
        for name in ("stars", "times", "scores", "dailies", "badges", "rush", "skills"):
            assert earned(merges[0])[name] == earned(merges[1])[name]
        once = deepcopy(earned(merges[0])), {key: save.game.moves for key, save in saves_of(merges[0]).items()}
        again = merge(one_first, other)
        assert (earned(again), {key: save.game.moves for key, save in saves_of(again).items()}) == once
