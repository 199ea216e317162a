import json
from random import Random

import pytest

from game.content.packs import levels
from game.formats.puzzlink import write_link
from game.formats.pzprv3 import write_pzprv3
from game.formats.reading import entries_in_file, only
from game.formats.record import read_record, record_line
from game.rules.kinds import KINDS
from game.rules.puzzle import PuzzleError
from tests.boards import flat, part_of, room_record, rooms, triangles
from tests.corpus import PUZZLE_FILES, needs_corpus, records
from tests.fuzzing import mutated
from tests.pastes import read

DIAMOND = triangles("1../#..")
DIAMOND_FILE = "pzprv3\nshakashaka\n2\n3\n1 . .\n5 . .\n. 5 4\n. + 3\n"
ALL_S = rooms("aab/aab", (0, 0, 1), kind="symmetry", symmetry=[[0, 0, "S"], [0, 2, "S"]])


def can_be_linked(puzzle):
    return (
        puzzle.kind != "starwacky"
        and puzzle.line_rule == "borders"
        and (puzzle.kind != "symmetry" or all(room.letter == "S" for room in puzzle.rooms))
    )


@pytest.mark.parametrize("kind", KINDS)
def test_every_level_survives_each_format_that_can_hold_it(kind):
    for entry in levels(kind):
        puzzle = entry.puzzle
        assert read(record_line(puzzle)).puzzle == puzzle
        marks = part_of(Random(entry.number), puzzle, entry.picture("solution"), 0.5)
        if can_be_linked(puzzle):
            assert read(write_link(puzzle)).puzzle == puzzle
            opened = read(write_pzprv3(puzzle, marks))
            assert (opened.puzzle, opened.marks) == (puzzle, marks)
        else:
            with pytest.raises(PuzzleError, match="use the record"):
                write_link(puzzle)
            with pytest.raises(PuzzleError, match="use the record"):
                write_pzprv3(puzzle, marks)


@pytest.mark.parametrize(
    "puzzle",
    [
        ALL_S,
        rooms("aab/aab", kind="heyawacky", walls=[[0, 0, 0, 1]]),
        rooms("/".join(["a" * 30] * 30), (0, 0, 300)),
        triangles("../.#"),
    ],
)
def test_unusual_puzzles_survive_too(puzzle):
    assert read(write_link(puzzle)).puzzle == read(write_pzprv3(puzzle, puzzle.blank)).puzzle == puzzle


@pytest.mark.parametrize(
    "text",
    [
        "https://puzz.link/p?shakashaka/3/2/b.h",
        "pzv.jp/p.html?shakashaka_edit/3/2/1h.z/",
        "[try this](https://puzz.link/p?type=editor&ShakaShaka/3/2/b.h&utm_source=x#top)",
        '  "<https://mirror.example/p?shakashaka%2F3%2F2%2Fb.h>"\n',
        "shakashaka/3/2/b.h",
        f"```text\n{DIAMOND_FILE}```",
        DIAMOND_FILE.replace("\n", "/"),
        '{"kind": "Shakashaka", "grid": ["1..", "#.."], "solution": ["#..", "#.."], "new": 1}',
    ],
)
def test_a_puzzle_is_read_as_people_paste_it(text):
    assert read(text).puzzle == DIAMOND


def test_house_rules_are_mentioned():
    assert "rules" in str(read("https://puzz.link/p?shakashaka/v:/3/2/b.h").remark)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_an_editor_changes_nothing(tmp_path, encoding):
    path = tmp_path / "puzzle.png"
    path.write_bytes(("\r\n" + DIAMOND_FILE.upper().replace("\n", "  \r\n\r\n")).encode(encoding))
    opened = only(entries_in_file(path))
    assert (opened.puzzle, opened.marks) == (DIAMOND, flat("#21/#.4"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Nothing was pasted"),
        ("https://puzz.link/p?nurikabe/5/5/g5k", "nurikabe"),
        ("https://puzz.link/p?shakashaka/9/9/b", "cut off"),
        ("https://puzz.link/p?shakashaka/101/2/z", "too large"),
        ("https://puzz.link/p?shakashaka/3/2/b!h", "'!'"),
        ('{"kind": "shakashaka", "grid": ["..", "."]}', "Row 2"),
        ('{"kind": "shakashaka", "grid": [".', "cut off"),
        (json.dumps(room_record("ab"))[1:], "must begin"),
        ("hello", "puzz.link and Penpa. addresses, pzprv3 files, JSON records, plain tables and pictures"),
        (json.dumps(room_record("aba")), "two pieces"),
        (json.dumps(room_record("ab", (0, 5, 1))), "outside the board"),
        pytest.param("x" * 1_000_001, "1 MB", id="large"),
        pytest.param('{"a":' + "[" * 99_999, "nested too deeply", id="deep"),
    ],
)
def test_bad_input_gets_its_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        read(text)


@pytest.mark.parametrize("write", [record_line, write_link, lambda puzzle: write_pzprv3(puzzle, puzzle.blank)])
def test_fuzzed_input_ends_in_a_puzzle_or_our_own_error(write):
    samples = [levels(kind)[0].puzzle for kind in KINDS] + [ALL_S]
    texts = [write(puzzle) for puzzle in samples if write is record_line or can_be_linked(puzzle)]
    random = Random(1)
    outcomes = set()
    for _ in range(3000):
        try:
            puzzle = read(mutated(random, random.choice(texts))).puzzle
        except PuzzleError as error:
            assert "\n" not in str(error)
            outcomes.add("refused")
        else:
            assert read(record_line(puzzle)).puzzle == puzzle
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


@needs_corpus
def test_every_published_address_gives_its_record():
    linked = [record for record in records(*PUZZLE_FILES) if "url" in record]
    assert linked
    for record in linked:
        assert read(record["url"]).puzzle == read_record(record), record["id"]
