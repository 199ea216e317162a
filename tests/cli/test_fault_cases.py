"""Faults on the command line. Numbered as the players' cases."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main, output
from game.cli.commands import explain
from game.hints import wand
from game.solve import solver

ROOT = Path(__file__).resolve().parents[2]
MAIN = [sys.executable, str(ROOT / "main.py")]
ONE_ROOM = {"kind": "heyawake", "rooms": [[0] * 100] * 100, "clues": []}
COMMANDS = [["levels"], ["solve", "shakashaka:1"], ["convert", "heyawake:1", "--to", "link"], ["--help"], ["--notices"]]


@pytest.fixture
def short_limits(monkeypatch):
    monkeypatch.setattr(solver, "SOLVE_SECONDS", 1)
    monkeypatch.setattr(wand, "HINT_SECONDS", 1)


@pytest.mark.timeout(60)
def test_36_a_crowded_giant_is_answered_or_not_known(answers, short_limits):
    (found,) = answers("solve", json.dumps(ONE_ROOM | {"clues": [[0, 0, 2500]]}))
    assert found["solutions"] in (2, None)


@pytest.mark.timeout(60)
@pytest.mark.parametrize("record", [ONE_ROOM, {"kind": "shakashaka", "grid": ["." * 100] * 100}], ids=["rooms", "grid"])
def test_36_an_empty_giant_gets_no_move(answers, short_limits, record):
    (hint,) = answers("hint", json.dumps(record))
    (explained,) = answers("explain", json.dumps(record))
    assert (hint["technique"], hint["moves"], explained["steps"][-1]["moves"]) == ("reveal", [], [])


def test_36_out_of_time_a_hint_reveals_a_cell_and_explaining_says_so(answers, capsys, monkeypatch):
    monkeypatch.setattr(wand, "HINT_SECONDS", 0)
    (hint,) = answers("hint", "heyawake:1")
    assert (hint["technique"], len(hint["moves"])) == ("reveal", 1)
    monkeypatch.setattr(explain, "EXPLAIN_SECONDS", 0)
    assert main(["explain", "heyawake:1"]) == 0
    assert "not known" in capsys.readouterr().out


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="this system has no device that is always full")
@pytest.mark.parametrize("words", COMMANDS)
def test_38_a_full_disk_gets_one_line(words):
    with open("/dev/full", "w") as full:
        run = subprocess.run([*MAIN, *words], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (run.returncode, run.stderr) == (1, "shakawake: The output cannot be written: No space left on device.\n")


@pytest.mark.parametrize("words", COMMANDS)
def test_38_a_closed_pipe_gets_silence(words):
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([*MAIN, *words], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (run.returncode, run.stderr) == (0, b"")


def test_38_so_does_one_on_windows(monkeypatch, capsys):
    def closed(*_, **__):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys.stdout, "write", closed)
    monkeypatch.setattr(output, "_silence", lambda stream: None)
    assert (main(["levels"]), capsys.readouterr().err) == (0, "")


def test_38_a_pipe_gets_utf_8_whatever_the_system_says():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "◤" in subprocess.check_output([*MAIN, "solve", "shakashaka/3/2/b.h"], env=environment).decode()
    assert "部屋" in subprocess.run([*MAIN, "solve", "部屋"], env=environment, capture_output=True).stderr.decode()


@pytest.mark.parametrize(("puzzle", "cause"), [("shakashaka/3/2/4k", "no solution"), ("shakashaka/2/2/j", "several")])
def test_39_only_a_puzzle_with_one_solution_has_a_grade(answers, capsys, puzzle, cause):
    (found,) = answers("explain", puzzle)
    assert (found["difficulty"], found["tier"]) == (None, None)
    main(["explain", puzzle])
    assert cause in capsys.readouterr().out.splitlines()[-1]


def test_40_a_wall_inside_a_room_parts_its_areas(answers):
    assert answers("check", "akichi/x/3/3/g0004", "--marks", ".../.#./..#") == [
        {"solved": True, "broken": [], "wrong": []}
    ]
