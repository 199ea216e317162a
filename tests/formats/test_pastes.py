"""What people share: addresses in chat text, lists, "Duplicate the board" and Penpa+."""

import base64
import json
import re
import zlib
from random import Random

import pytest

from game.formats.penpa import UNPACKED_BYTES
from game.formats.reading import only, read_each, read_puzzles
from game.formats.record import read_record, record_line
from game.rules.puzzle import PuzzleError
from tests.boards import triangles
from tests.fuzzing import mutated
from tests.pastes import PASTES, paste_named

DIAMOND = "https://puzz.link/p?shakashaka/3/2/b.h"


@pytest.mark.parametrize("paste", PASTES, ids=[each["name"][:70] for each in PASTES])
def test_every_paste_gives_its_puzzles_or_is_refused(paste):
    if not paste["expected"]:
        with pytest.raises(PuzzleError, match=r"'sudoku' grid|'hex' grid|cut off"):
            list(read_puzzles(paste["text"]))
        return
    found = list(read_puzzles(paste["text"]))
    assert [each.puzzle for each in found] == list(map(read_record, paste["expected"]))
    assert found[0].marks == ("".join(paste.get("marks", "")) or found[0].puzzle.blank)
    assert not found[0].remark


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
    assert only(read_puzzles(text)).puzzle == triangles("1../#..")


def test_a_cut_off_address_is_not_completed_by_the_next_sentence():
    with pytest.raises(PuzzleError, match="cut off"):
        only(read_puzzles(f"{DIAMOND[:-1]}\nI hope you like it"))


def test_a_list_goes_on_past_an_address_that_is_refused():
    first, refused, last = read_each(f"{DIAMOND}\nhttps://puzz.link/p?nurikabe/5/5/g5k\npzv.jp/p.html?shakashaka/2/2/j")
    assert (first.puzzle.cols, last.puzzle.cols) == (3, 2)
    assert str(refused).startswith("Address 2: That is a 'nurikabe'")
    assert len(list(read_puzzles("shakashaka/3/2/b.h\nshakashaka/2/2/j"))) == 2


def unpacked(name):
    return zlib.decompress(base64.b64decode(re.search("&p=([^&]*)", paste_named(name)["text"])[1]), -15).decode()


def packed(text):
    packer = zlib.compressobj(wbits=-15)
    return (
        "https://example.org/penpa/#m=solve&p="
        + base64.b64encode(packer.compress(text.encode()) + packer.flush()).decode()
    )


def test_title_and_author_come_along_and_are_no_part_of_the_key():
    puzzle = only(read_puzzles(paste_named("tag, title, author")["text"])).puzzle
    again = only(read_puzzles(record_line(puzzle))).puzzle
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
    assert only(read_puzzles(f"Try this:\n{wrapped}\nBye")).puzzle == read_record(paste["expected"][0])


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("shakashaka 5x5", '["shakashaka"]', '["akari"]', "'akari' puzzle"),
        ("shakashaka 6x7", "Title: ", "Title: Akari 3", "'Akari' puzzle"),
        ("shakashaka 6x7", '"36":["2"', '"35":["2"', "cannot be a Shakashaka clue"),
        ("shakashaka 6x7", '"36":["2"', '"36":["A"', "clue 'A'"),
        ("heyawake 5x5", '"20":["2"', '"10":["2"', "outside its board"),
        ("heyawake 5x5", "zS:{}", 'zS:{"20":4}', "does not name its genre"),
        ("heyawake 5x5", "[20,1,1,", "[20,2,", "no rectangle"),
    ],
)
def test_another_genre_is_refused_and_never_guessed_at(name, old, new, cause):
    assert old in unpacked(name)
    with pytest.raises(PuzzleError, match=cause):
        only(read_puzzles(packed(unpacked(name).replace(old, new))))


def test_unpacked_data_has_a_limit():
    with pytest.raises(PuzzleError, match="4 MB"):
        only(read_puzzles(packed(" " * (UNPACKED_BYTES + 1))))


@pytest.mark.parametrize("inside", [False, True], ids=["the text", "the packed data"])
def test_fuzzed_pastes_end_in_puzzles_or_our_own_error(inside):
    random = Random(1)
    outcomes = set()
    sound = [each for each in PASTES if each["expected"] and (not inside or each["name"].startswith("Penpa"))]
    for _ in range(3000):
        paste = random.choice(sound)
        if inside:
            lines = unpacked(paste["name"]).split("\n")
            at = random.choice((0, 3, 3, 5, -2))
            lines[at] = mutated(random, lines[at])
        try:
            found = list(read_puzzles(packed("\n".join(lines)) if inside else mutated(random, paste["text"])))
        except PuzzleError as error:
            assert "\n" not in str(error)
            outcomes.add("refused")
        else:
            assert all(only(read_puzzles(record_line(each.puzzle))).puzzle == each.puzzle for each in found)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
