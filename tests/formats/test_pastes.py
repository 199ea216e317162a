"""What people share: addresses in chat text, lists, "Duplicate the board" and Penpa+."""

import json
import re
from random import Random

import pytest

from game.formats.reading import entries_in_text
from game.formats.record import read_record, record_line
from game.rules.puzzle import PuzzleError
from tests.boards import triangles
from tests.fuzzing import mutated
from tests.pastes import PASTES, TEXTS, packed, paste_named, read, unpacked

DIAMOND = "https://puzz.link/p?shakashaka/3/2/b.h"


@pytest.mark.parametrize("paste", PASTES, ids=[each["name"][:70] for each in PASTES])
def test_every_paste_gives_its_puzzles_or_is_refused(paste):
    if not paste["expected"]:
        with pytest.raises(PuzzleError, match=r"'sudoku' grid|'hex' grid|cut off"):
            read(paste["text"])
        return
    found = list(entries_in_text(paste["text"]))
    assert [each.puzzle for each in found] == list(map(read_record, paste["expected"]))
    assert found[0].marks == ("".join(paste.get("marks", "")) or found[0].puzzle.blank)
    assert ("is a guess" in str(found[0].remark)) if "genre not named" in paste["name"] else not found[0].remark


@pytest.mark.parametrize(
    "text",
    [
        f"||{DIAMOND}||",
        f"_{DIAMOND}_",
        f"~~{DIAMOND}~~",
        f"「{DIAMOND}」をどうぞ",
        f"({DIAMOND})!",
        f"{DIAMOND}, thanks",
        f'<a href="{DIAMOND}">puzz.link</a>',
        f"[puzz.link/p?shakashaka/3/2/…]({DIAMOND})",
        f"<{DIAMOND}|{DIAMOND[:30]}>",
        f"[url={DIAMOND}]here[/url]",
        f"> {DIAMOND[:-2]}\n> .h\n\nBest wishes",
        f"{DIAMOND} again: {DIAMOND}",
    ],
)
def test_an_address_is_found_in_any_markup(text):
    assert read(text).puzzle == triangles("1../#..")


def test_a_cut_off_address_is_not_completed_by_the_next_sentence():
    with pytest.raises(PuzzleError, match="cut off"):
        (read(f"{DIAMOND[:-1]}\nI hope you like it"))


def test_title_and_author_come_along_and_are_no_part_of_the_key():
    puzzle = read(paste_named("tag, title, author")["text"]).puzzle
    again = read(record_line(puzzle)).puzzle
    assert (puzzle.title, puzzle.author) == (again.title, again.author) == ("Heyawake", "Ann")
    assert read_record(json.loads(record_line(puzzle)) | {"title": "Other", "author": 7}).key == puzzle.key


@pytest.mark.parametrize(
    ("title", "kept"),
    [("Cafe\u0301", "Café"), (" a\n\tb\0\ud800", "a b"), ("👨\u200d💻", "👨\u200d💻"), ("x" * 999, "x" * 200)],
)
def test_a_title_is_one_line_of_text(title, kept):
    assert read_record({"kind": "shakashaka", "grid": ["."], "title": title}).title == kept


def test_a_wrapped_penpa_address_is_joined():
    paste = paste_named("heyawake 5x5")
    wrapped = "\n".join(re.findall(".{1,72}", paste["text"]))
    assert read(f"Try this:\n{wrapped}\nBye").puzzle == read_record(paste["expected"][0])


@pytest.mark.parametrize("inside", [False, True], ids=["the text", "the packed data"])
def test_fuzzed_pastes_end_in_puzzles_or_our_own_error(inside):
    random = Random(1)
    outcomes = set()
    sound = [
        each for each in PASTES + TEXTS if each["expected"] and (not inside or each["name"][:5].lower() == "penpa")
    ]
    for _ in range(3000):
        paste = random.choice(sound)
        if inside:
            lines = unpacked(paste["name"]).split("\n")
            at = random.choice((0, 3, 3, 5, -2))
            lines[at] = mutated(random, lines[at])
        for entry in entries_in_text(packed("\n".join(lines)) if inside else mutated(random, paste["text"])):
            if isinstance(entry, PuzzleError):
                assert "\n" not in str(entry)
                outcomes.add("refused")
            else:
                assert read(record_line(entry.puzzle)).puzzle == entry.puzzle
                outcomes.add("read")
    assert outcomes == {"read", "refused"}
