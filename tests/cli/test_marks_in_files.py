"""Marks travel in records, and marks that the game has no use for cost nothing else."""

import json

import pytest

from game.cli import main

CORNER = {"kind": "shakashaka", "grid": ["1..", "#.."]}
WITH_CROSSES = [
    "pzprv3.1", "heyawake", "3", "3", "1 1 ", "1 1 ", "1 1 ", "0 0 0 ", "0 0 0 ", "2 0 1 ", ". . . ", ". . . ",
    "# + . ", ". . . ", ". . . ", "0 -1 ", "0 0 ", "-1 0 ", "0 -1 0 ", "0 0 0 ", 'info:{"metadata":{"author":"Ann"}}',
]  # fmt: skip


def test_a_record_gives_and_takes_marks(answers):
    (record,) = answers("convert", json.dumps(CORNER), "--marks", "#2?/#?.", "--to", "record")
    assert record == CORNER | {"marks": ["#2?", "#?."]}
    assert answers("convert", json.dumps(record), "--to", "record") == [record]
    assert answers("convert", json.dumps(CORNER), "--to", "record") == [CORNER]


@pytest.mark.parametrize(
    ("marks", "cause"), [(7, "a list"), (["#2?"], "2 rows of 3"), (["#2?", "#?#"], "cannot stand")]
)
def test_marks_that_do_not_fit_refuse_their_record(marks, cause, capsys):
    assert main(["solve", json.dumps(CORNER | {"marks": marks})]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("line_end", ["\n", "/"])
def test_a_pzprv3_file_keeps_its_author_behind_crosses_on_its_borders(answers, line_end):
    (record,) = answers("convert", line_end.join(WITH_CROSSES), "--to", "record")
    assert (record["author"], record["marks"][0]) == ("Ann", "#.?")
