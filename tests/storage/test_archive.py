"""`backup` and `restore`."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from game.cli import main
from game.modes.puzzles import ImportedMode
from game.play.game import Game
from game.storage import archive
from game.storage.game_file import game_file
from game.storage.store import Store
from tests.boards import triangles
from tests.paths import FIXTURES
from tests.saves import VERSIONS, attempts_in, copy_of, earned, everything, files_of, started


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
    assert everything(Store(home)) == original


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
        (adding("games/abc.toml", b"version = 99\n[end]"), "newer Shakawake"),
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


def test_every_flipped_bit_gives_the_whole_backup_or_a_refusal(home, tmp_path):
    store = Store(home)
    game = Game(triangles("1../#.."), ImportedMode())
    game.play([(1, "2")])
    store.save_game(game)
    store.close()
    packed = archive.archive_of(store.folder, pytest.fail)
    path = tmp_path / "flipped.zip"

    def read(data):
        path.write_bytes(data)
        try:
            found = archive.read_archive(path)
        except archive.PuzzleError:
            return None
        return {file.name: file.text(content) for file, content in found.files}, found.ignored

    whole = read(packed)
    assert len(whole[0]) == 2
    number = int.from_bytes(packed)
    outcomes = [read((number ^ 1 << bit).to_bytes(len(packed))) for bit in range(8 * len(packed))]
    assert outcomes.count(None) + outcomes.count(whole) == len(outcomes) > outcomes.count(None) > outcomes.count(whole)


def test_a_backup_whose_directory_skips_files_is_refused_whole(home, capsys):
    assert main(["restore", str(FIXTURES / "backups" / "one-bit-flipped.zip")]) == 2
    assert "damaged" in capsys.readouterr().err
    assert not home.exists()


@pytest.mark.parametrize("name", ["game-only-in-backup.zip", "zipped-with-its-path.zip"])
def test_a_folder_zipped_by_hand_gives_every_game(home, name):
    path = FIXTURES / "backups" / name
    with zipfile.ZipFile(path) as packed:
        keys = {Path(each).stem for each in packed.namelist() if "games/" in each and each.endswith(".toml")}
    assert main(["restore", str(path)]) == 0
    assert set(attempts_in(Store(home))) == keys != set()


@pytest.mark.parametrize("is_zipped", [True, False], ids=["zipped", "copied in"])
def test_a_second_file_of_one_game_is_another_attempt(home, tmp_path, is_zipped):
    puzzle = triangles("1../#..")
    name = f"games/{puzzle.key}"
    for folder, cell in (("one", 1), ("other", 2)):
        store = Store(tmp_path / folder)
        game = Game(puzzle, ImportedMode())
        game.play([(cell, "2")])
        store.save_game(game)
        store.close()
    shutil.copy(tmp_path / f"other/{name}.toml", tmp_path / f"one/{name} (1).toml")
    if is_zipped:
        assert main(["restore", shutil.make_archive(tmp_path / "by hand", "zip", tmp_path, "one")]) == 0
    else:
        started(shutil.copytree(tmp_path / "one", home))
    assert {game.marks for game in Store(home).read(game_file(puzzle.key)).attempts} == {"#2?#??", "#?2#??"}
