"""Whatever happens to one file, or comes into the folder, all that was earned is there at the next start."""

import errno
import json
import shutil

import pytest

from game.cli import main
from game.content.packs import levels
from game.storage.folder import Folder
from game.ui.routes import Route
from tests.player import Player
from tests.saves import VERSIONS, copy_of, earned, everything, files_of, started

DAMAGES = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "last bytes cut": lambda path: path.write_bytes(path.read_bytes()[:-4]),
    "cut between lines": lambda path: path.write_bytes(b"".join(path.read_bytes().splitlines(True)[:3])),
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
}


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("damage", DAMAGES)
def test_any_one_file_can_be_lost_or_cut(tmp_path, version, damage):
    used = copy_of(version, tmp_path / "used")
    started(used)
    before = everything(started(used))
    names = [name for name in files_of(used) if not name.startswith("older/")]
    assert (
        sum(name.startswith("backup/") for name in names)
        == len(list(used.glob("*.toml")) + list(used.glob("[gd]*/*")))
        > 4
    )
    for number, name in enumerate(names):
        home = shutil.copytree(used, tmp_path / str(number))
        DAMAGES[damage](home / name)
        store = started(home)
        assert everything(store) == before, name
        is_a_save = name.endswith(".toml") and not name.startswith("backup/")
        assert any("brought back" in str(notice) for notice in store.folder.notices) == is_a_save, name
        saves = {name: data for name, data in files_of(home).items() if name.endswith(".toml") and "older/" not in name}
        assert all(data == saves[f"backup/{name}"] for name, data in saves.items() if not name.startswith("backup/"))


@pytest.mark.parametrize("cut", [1, 4, 9])
def test_a_cut_progress_file_of_a_release_keeps_its_rush_runs_without_a_backup(home, tmp_path, cut):
    before = earned(started(copy_of("version-2", tmp_path / "whole")))
    path = copy_of("version-2", home) / "progress.toml"
    path.write_bytes(path.read_bytes()[:-cut])
    started(home)
    after = earned(started(home))
    assert [after[name] for name in ("stars", "rush", "badges")] == [
        before[name] for name in ("stars", "rush", "badges")
    ]


def test_the_command_progress_reads_the_backups_and_changes_nothing(home, capsys):
    stars = started(copy_of("version-3", home)).progress.stars
    shutil.rmtree(home / "games")
    (home / "progress.toml").write_text("version = 3\n")
    before = files_of(home)
    assert main(["progress", "--json"]) == 0
    output = capsys.readouterr()
    listed = map(json.loads, output.out.splitlines())
    assert {each["key"]: each["stars"] for each in listed if each["stars"] is not None} == stars
    assert "progress.toml is lost or damaged" in output.err
    assert files_of(home) == before


def test_the_games_alone_prove_the_stars_times_and_streak(home):
    before = earned(started(copy_of("version-3", home)))
    (home / "progress.toml").unlink()
    shutil.rmtree(home / "backup")
    after = earned(started(home))
    for name in ("stars", "times", "dailies", "unfinished"):
        assert after[name] == before[name] and before[name], name


def test_a_lost_progress_file_is_told_in_the_window(home):
    before = earned(started(copy_of("version-3", home)))
    (home / "progress.toml").unlink()
    player = Player(home, start=Route.HOME)
    assert "progress.toml was brought back" in player.told
    assert earned(player.app.store) == before
    player.close()


def win_levels(player, entries):
    for entry in entries:
        player.go(Route.BOARD, entry)
        player.wait(entry.number)
        player.solve()


def test_wins_count_although_the_disk_had_room_for_their_games_alone(player, monkeypatch):
    entries = levels("heyawake")[:3]
    for entry in entries:  # The progress knows of them, but not of their wins.
        player.go(Route.BOARD, entry)
    player.app.store.flush()
    write = Folder.write_bytes

    def only_games_fit(folder, name, data, **options):
        if "games/" not in name:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(folder, name, data, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Folder, "write_bytes", only_games_fit)
        win_levels(player, entries)
        player.close()
    player.reopen(Route.HOME)
    progress = player.progress
    assert (progress.stars, len(list(progress.wins))) == ({entry.key: 3 for entry in entries}, 3)


@pytest.mark.parametrize("copied", ["games", "."], ids=["its games", "the whole folder"])
def test_another_computer_s_files_count_when_they_are_copied_in(player, home, tmp_path, copied):
    first, second, third = levels("heyawake")[:3]
    other = Player(tmp_path / "other")
    win_levels(other, [second])
    other.paste("shakashaka/3/2/b.h")
    other.go(Route.BOARD, third)
    other.mark(*other.moves_left()[0])
    other.close()
    win_levels(player, [first])
    player.reopen(Route.HOME)
    player.close()
    shutil.copytree(other.home / copied, home / copied, dirs_exist_ok=True)
    player.reopen(Route.HOME)
    progress = player.progress
    assert (progress.stars, len(list(progress.wins))) == ({first.key: 3, second.key: 3}, 2)
    assert (progress.unfinished, len(progress.my_puzzles)) == ([third.key], 1)


def test_a_game_that_is_copied_over_ours_erases_none_of_our_marks(player, home, tmp_path):
    entry = levels("shakashaka")[200]
    other = Player(tmp_path / "other")
    moves = []
    for each, index in ((player, 0), (other, -1)):
        each.go(Route.BOARD, entry)
        moves.append(each.moves_left()[index])
        each.mark(*moves[-1])
        each.close()
    shutil.copytree(other.home / "games", home / "games", dirs_exist_ok=True)
    player.reopen()
    assert player.game.moves[0].changes == (moves[1],)
    player.press("Menu", "Other attempt")
    assert [move.changes for move in player.game.moves] == [(moves[0],)]


def test_a_start_counts_no_win_twice(player):
    win_levels(player, levels("heyawake")[:2])
    before = earned(player.app.store)
    for _ in range(2):
        player.reopen(Route.HOME)
        assert earned(player.app.store) == before
