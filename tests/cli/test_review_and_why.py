import json
import shutil

import pytest

from game.cli import main
from tests.saves import FIXTURES

STRIP = {"kind": "heyawake", "rooms": [[0, 1, 2]] * 3, "clues": [[0, 0, 2], [0, 1, 0], [0, 2, 1]]}
CORNER = {"kind": "shakashaka", "grid": ["1..", "#.."]}


def test_review_answers_each_mark_that_was_played(answers):
    (answer,) = answers("review", json.dumps(STRIP | {"played": [[0, 0, "#"], [1, 1, "#"], [1, 1, "?"]]}))
    assert answer["moves"] == [
        {"move": [0, 0, "#"], "verdict": "deduced", "technique": "strip"},
        {"move": [1, 1, "#"], "verdict": "mistake", "technique": None},
        {"move": [1, 1, "?"], "verdict": "erased", "technique": None},
    ]


def test_review_reads_the_stored_game_of_an_old_save(answers, home):
    shutil.copytree(FIXTURES / "version-1", home)
    (answer,) = answers("review", json.dumps(CORNER))
    assert sorted(each["move"] for each in answer["moves"]) == [[0, 1, "2"], [0, 2, "1"]]
    assert {each["verdict"] for each in answer["moves"]} == {"deduced"}


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (STRIP | {"played": [[3, 0, "#"]]}, "outside the board"),
        (STRIP | {"played": [[-1, 0, "#"]]}, "outside the board"),
        (STRIP | {"played": [[0, 0, "1"]]}, "unknown"),
        (STRIP | {"played": [[0, 0, ""]]}, "unknown"),
        (STRIP | {"played": [[0, 0, ["#"]]]}, "unknown"),
        (STRIP | {"played": [[0, 0]]}, "3 items"),
        (STRIP | {"played": 0}, "must be a list"),
        (CORNER | {"played": [[0, 0, "."]]}, "black cell"),
        (CORNER | {"grid": ["4..", "#.."], "played": []}, "no solution"),
        (STRIP, "no game of it is stored"),
    ],
)
def test_review_refuses_with_the_cause(record, cause, capsys, home):
    assert main(["review", json.dumps(record)]) == 2
    assert cause in capsys.readouterr().err


def test_explain_gives_only_what_one_cell_needs(answers):
    (answer,) = answers("explain", json.dumps(STRIP), "--cell", "1,2", "--marks", "???/.??/???")
    assert [step["moves"] for step in answer["steps"]] == [[[1, 1, "."]], [[1, 2, "#"]]]


def test_explain_starts_from_the_marks(answers):
    (answer,) = answers("explain", json.dumps(STRIP), "--marks", "#../..#/#.#")
    assert [step["moves"] for step in answer["steps"]] == [[[2, 2, "?"]], [[2, 2, "."]]]


@pytest.mark.parametrize(("cell", "cause"), [("3,0", "outside the board"), ("0,-1", "outside"), ("1", "such as 0,3")])
def test_explain_refuses_a_cell_that_is_none(cell, cause, capsys):
    assert main(["explain", json.dumps(STRIP), "--cell", cell]) == 2
    assert cause in capsys.readouterr().err


def test_the_chain_of_a_mistake_shows_what_it_breaks(answers):
    (hint,) = answers("hint", json.dumps(STRIP), "--marks", "???/?#?/???")
    assert hint["technique"] == "mistake"
    assert hint["chain"][-1]["text"] == "Shading this cell would overfill that room, so this mark is wrong."


def test_review_refuses_a_solve_past_its_limit(tmp_path, capsys):
    path = tmp_path / "long.json"
    path.write_text(json.dumps(STRIP | {"played": [[0, 0, "#"], [0, 0, "?"]] * 30_000}))
    assert main(["review", str(path)]) == 2
    assert "the limit is 20000 moves" in capsys.readouterr().err


def test_review_refuses_when_its_time_is_up(monkeypatch, capsys):
    monkeypatch.setattr("game.cli.commands.review._REVIEW_SECONDS", 0)
    assert main(["review", json.dumps(STRIP | {"played": [[0, 0, "#"]]})]) == 2
    assert "did not end within" in capsys.readouterr().err
