"""The Journey and the showpieces on the command line, and generated themes."""

import json

import pytest

from game.cli import main
from game.content.chapters import chapters
from game.content.packs import journey, showpieces
from game.formats.record import read_record
from game.generate.themes import PuzzleTheme, themes_of


def test_journey_boards_name_their_chapter_its_technique_and_the_boss(answers):
    found = answers("levels", "--pack", "journey")
    assert [each["number"] for each in found] == list(range(1, len(journey()) + 1))
    assert {each["number"]: (each["chapter"], each["technique"], each["boss"], each["in_house"]) for each in found} == {
        entry.number: (chapter.number, chapter.technique, entry is chapter.boards[-1], entry in chapter.boards)
        for chapter in chapters()
        for entry in (*chapter.boards, *chapter.practice)
    }
    assert [each["number"] for each in found if "drawing" in each] == list(range(239, 326))


def test_daily_boards_name_their_day_and_their_drawing(answers):
    found = answers("levels", "--pack", "daily")
    assert [(each["number"], each["day"]) for each in found] == [(index + 1, index // 4) for index in range(728)]
    drawing = found[5]["drawing"]
    assert list(drawing) == ["name", "palette", "rows"]
    assert [len(row.split()) for row in drawing["rows"]] == [len(row) for row in found[5]["solution"]]
    (solved,) = answers("solve", "daily:6")
    assert solved["solution"] == found[5]["solution"]


@pytest.mark.parametrize(("pack", "entries"), [("journey", journey), ("showpieces", showpieces)])
def test_a_kind_narrows_a_pack_and_keeps_its_numbers(answers, pack, entries):
    found = answers("levels", "heyawake", "--pack", pack)
    assert [each["number"] for each in found] == [entry.number for entry in entries() if entry.kind == "heyawake"]
    (solved,) = answers("solve", f"{pack.upper()}:{found[0]['number']}")
    assert solved["solution"] == found[0]["solution"]
    assert ("chapter" in found[0]) == (pack == "journey")


def test_the_classic_pack_is_the_default(answers):
    assert answers("levels", "starwacky") == answers("levels", "starwacky", "--pack", "classic")


def test_hints_keep_to_what_was_taught_however_the_board_is_named(answers):
    chapter = chapters("shakashaka")[0]
    record = answers("levels", "--pack", "journey")[chapter.boards[-1].number - 1]
    (by_number,) = answers("explain", chapter.boards[-1].address)
    (by_record,) = answers("explain", json.dumps(record))
    assert by_number == by_record
    assert chapter.technique in {step["technique"] for step in by_number["steps"]} <= set(chapter.taught)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["solve", "journey:0"], f"from 1 to {len(journey())}"),
        (["hint", f"journey:{len(journey()) + 1}"], f"from 1 to {len(journey())}"),
        (["explain", "showpieces:-1"], f"from 1 to {len(showpieces())}"),
        (["solve", "daily:0"], "from 1 to"),
        (["levels", "--pack", "bonus"], "showpieces"),
        (["generate", "heyawake", "--theme", "round"], "one-number"),
        (["generate", "heyawake", "--size", "5x5", "--theme", "grand"], "grand"),
    ],
)
def test_a_bad_number_pack_or_theme_gets_one_line(capsys, words, cause):
    assert main(words) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error.lower()


@pytest.mark.parametrize("theme", PuzzleTheme)
def test_generate_takes_a_theme(answers, theme):
    (found,) = answers("generate", "heyawake", "--size", "8x8", "--tier", "easy", "--seed", "1", "--theme", theme.value)
    assert theme in themes_of(read_record(found), "".join(found["solution"]))
