import json
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import __version__
from game.cli import main
from game.content.packs import example, level_numbered
from game.formats.puzzlink import write_link
from game.formats.record import read_record

MAIN = str(Path(__file__).resolve().parents[2] / "main.py")
DIAMOND = "https://puzz.link/p?shakashaka/3/2/b.h"


def test_levels_are_records_with_their_grade(answers):
    found = answers("levels", "starwacky")
    assert [each["number"] for each in found] == list(range(1, 101))
    assert read_record(found[6]) == level_numbered("starwacky", 7).puzzle
    assert {"solution", "difficulty", "tier"} < set(found[0])


def test_solve_answers_each_line_of_a_file_in_order(answers, tmp_path):
    path = tmp_path / "three.jsonl"
    path.write_text(
        "".join(
            json.dumps({"kind": "shakashaka", "grid": grid}) + "\n" for grid in (["4."], ["1..", "#.."], ["..", ".."])
        )
    )
    found = answers("solve", str(path))
    assert found[:2] == [
        {"solutions": 0, "solution": None, "other": None},
        {"solutions": 1, "solution": ["#21", "#34"], "other": None},
    ]
    assert (found[2]["solutions"], sorted([found[2]["solution"], found[2]["other"]])) == (
        2,
        [["..", ".."], ["21", "34"]],
    )


def test_check_tells_broken_rules_from_wrong_marks(answers):
    assert answers("check", DIAMOND, "--marks", "#??/#?.") == [{"solved": False, "broken": [], "wrong": [[1, 2]]}]
    assert answers("check", DIAMOND, "--marks", "#.?/#??")[0]["broken"] == [
        {"rule": "clue-short", "cells": [[0, 0], [0, 1]]}
    ]
    assert answers("check", DIAMOND, "--marks", "#21/#34")[0]["solved"]


def test_a_hint_has_its_keys_and_is_null_on_a_won_board(answers):
    (hint,) = answers("hint", DIAMOND)
    assert hint.pop("text").startswith("This 1")
    assert hint == {
        "code": "Alg_0",
        "technique": "clue-shape",
        "moves": [[0, 1, "2"]],
        "marks": [],
        "clues": [[0, 0]],
        "chain": [],
    }
    assert answers("hint", DIAMOND, "--marks", "#21/#34") == [None]


def test_explain_decides_every_cell_once(answers):
    (found,) = answers("explain", "heyawake:70")
    entry = level_numbered("heyawake", 70)
    assert "".join(
        mark for _, _, mark in sorted(move for step in found["steps"] for move in step["moves"])
    ) == entry.picture("solution")


def test_explain_grades_a_new_puzzle_as_generate_does(answers):
    (made,) = answers("generate", "heyawake", "--size", "6x6", "--tier", "medium", "--seed", "1")
    (found,) = answers("explain", write_link(read_record(made)))
    assert (found["tier"], found["difficulty"]) == ("medium", made["difficulty"])


def test_render_draws_each_page_of_the_next_hint(tmp_path, capsys):
    def width(*words):
        assert main(["render", *words, "--out", str(tmp_path / "hint.png")]) == 0
        return pygame.image.load(tmp_path / "hint.png").width

    entry = example("heyawake", "what-if")
    address = write_link(entry.puzzle)
    marks = "/".join(entry.fields["marks"].split())
    assert width(address, "--marks", marks, "--hint") > 1.9 * width(DIAMOND, "--hint")
    assert width(DIAMOND, "--marks", "#21/#34", "--hint") == width(DIAMOND, "--marks", "#21/#34")
    assert "solved" in capsys.readouterr().err


def test_generate_takes_columns_first_and_repeats_for_a_seed_in_another_process(answers):
    words = ["generate", "heyawake", "--size", "7x5", "--tier", "easy", "--seed", "3", "--count", "2"]
    found = answers(*words)
    assert [(len(each["rooms"][0]), len(each["rooms"]), each["tier"]) for each in found] == [(7, 5, "easy")] * 2
    output = subprocess.check_output([sys.executable, MAIN, *words, "--json"], text=True)
    assert list(map(json.loads, output.splitlines())) == found


def test_convert_prints_nothing_but_the_puzzle(capsys):
    assert main(["convert", DIAMOND, "--to", "record"]) == 0
    record = capsys.readouterr().out
    assert json.loads(record) == {"kind": "shakashaka", "grid": ["1..", "#.."]}
    assert main(["convert", record, "--to", "link"]) == 0
    assert capsys.readouterr().out.startswith("https://puzz.link/p?shakashaka/3/2/")


def test_render_draws_the_marks(answers, tmp_path):
    paths = [str(tmp_path / name) for name in ("blank.png", "marked.png")]
    answers("render", DIAMOND, "--out", paths[0])
    answers("render", DIAMOND, "--marks", "#2?/#??", "--out", paths[1])
    blank, marked = (pygame.image.load(path) for path in paths)
    assert blank.width > blank.height
    assert pygame.image.tobytes(blank, "RGB") != pygame.image.tobytes(marked, "RGB")


@pytest.mark.parametrize(
    "words",
    [
        ["levels", "symmetry"],
        ["solve", "starwacky:1"],
        ["check", "heyawacky:1"],
        ["hint", "akichiwake:1"],
        ["explain", "shakashaka:1"],
    ],
)
def test_output_for_people_is_no_json(capsys, words):
    assert main(words) == 0
    assert capsys.readouterr().out[0] != "{"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["solve", "heyawake:339"], "1 to 338"),
        (["solve", "sudoku:1"], "no kind"),
        (["solve", "missing.json"], "cannot be read"),
        (["hint", DIAMOND, "--marks", "??"], "marks"),
        (["generate", "heyawake", "--size", "big"], "not a size"),
        (["convert", "starwacky:1", "--to", "link"], "record"),
        (["render", DIAMOND, "--out", "no/such/folder.png"], "cannot be written"),
        (["solve"], "PUZZLE"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, words, cause):
    assert main(words) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert cause in output.err


def test_the_notices_are_shown(capsys):
    assert main(["--notices"]) == 0
    assert "Open Font License" in capsys.readouterr().out


def test_the_version_is_told():
    assert subprocess.check_output([sys.executable, MAIN, "--version"], text=True) == f"shakawake {__version__}\n"
