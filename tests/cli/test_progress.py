import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.formats.record import read_record

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("version", ["version-1", "version-2"])
def test_every_stored_puzzle_is_listed_and_nothing_is_changed(answers, home, version):
    shutil.copytree(FIXTURES / version, home)
    before = contents(home)
    found = {each["key"]: each for each in answers("progress")}
    assert set(found) == {path.stem for path in home.glob("games/*")}
    assert all(read_record(each).key == key for key, each in found.items())
    unfinished = next(each for each in found.values() if each.get("grid") == ["1..", "#.."])
    assert [unfinished[key] for key in ("marks", "moves", "stars", "best_seconds")] == [["#21", "#??"], 2, None, None]
    assert {2, 3} <= {each["stars"] for each in found.values() if each["best_seconds"] is not None}
    assert contents(home) == before


def test_a_puzzle_without_moves_is_listed(answers, player):
    player.app.store.flush()
    (found,) = answers("progress")
    assert (found["key"], found["moves"], "".join(found["marks"])) == (player.game.puzzle.key, 0, player.game.marks)


def test_a_result_outlasts_the_loss_of_either_file(answers, player, home):
    player.solve()
    player.press("Play again")
    player.close()
    (whole,) = answers("progress")
    assert whole["stars"] == 3
    for path in (home / "progress.toml", *home.glob("games/*.toml")):
        path.rename(home / "away")
        assert answers("progress") == [whole]
        (home / "away").rename(path)


def test_a_damaged_file_is_named_and_the_rest_is_listed(home, capsys):
    shutil.copytree(FIXTURES / "version-1", home)
    (home / "games" / "0123.toml").write_text("?")
    assert main(["progress"]) == 0
    output = capsys.readouterr()
    assert (output.out.count("\n"), output.err) == (
        3,
        "shakawake: games/0123.toml is damaged. Line 1 is not valid TOML.\n",
    )


def test_no_folder_is_no_error(answers, home):
    assert answers("progress") == []
    assert not home.exists()
