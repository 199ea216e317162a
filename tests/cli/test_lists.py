"""Every entry of an input is answered or refused with its cause, whatever form the list has."""

import json

import pytest
from pypdf import PdfReader

from game.cli import main
from game.content.packs import levels
from game.formats.puzzlink import write_link
from game.formats.pzprv3 import write_pzprv3
from game.formats.record import read_record, record_line, write_record
from tests.boards import rooms, triangles
from tests.pastes import TEXTS, paste_named

GRID = levels("shakashaka")[3].puzzle
ROOMS = levels("heyawake")[3].puzzle
SMALL = triangles("1../#..")
SMALL_TABLE = "2 3\n1 - -\nx - -"
OTHER_GENRE = "https://puzz.link/p?nurikabe/3/3/2k1h"


def pzprv3(puzzle):
    return write_pzprv3(puzzle, puzzle.blank).strip()


def pretty(value):
    return json.dumps(value, indent=2)


def sized_table(puzzle):
    clues = [str(puzzle.number_at.get(cell, "-")) for cell in range(puzzle.grid.size)]
    items = clues + [str(room + 1) for room in puzzle.room_ids]
    rows = (" ".join(items[start : start + puzzle.cols]) for start in range(0, len(items), puzzle.cols))
    return "\n".join([f"{puzzle.rows} {puzzle.cols}", *rows])


FORMS = {
    "record": (record_line(ROOMS), ROOMS),
    "pretty record": (pretty(write_record(ROOMS)), ROOMS),
    "address": (write_link(GRID), GRID),
    "bare address": (write_link(ROOMS).partition("?")[2], ROOMS),
    "Penpa+": (paste_named("penpa-green")["text"], read_record(paste_named("penpa-green")["expected"][0])),
    "pzprv3": (pzprv3(ROOMS), ROOMS),
    "pzprv3 without marks": ("pzprv3\nshakashaka\n2\n3\n1 . .\n5 . .", SMALL),
    "pzprv3 on one line": (pzprv3(GRID).replace("\n", "/"), GRID),
    "pzprv3 with notes": (f"{pzprv3(GRID)}\ninfo:{pretty({'history': {'datas': [[], ['CS,1,1']]}})}", GRID),
    "typed grid": ("\n".join(write_record(GRID)["grid"]), GRID),
    "table of clues": (SMALL_TABLE, SMALL),
    "table of rooms": (sized_table(ROOMS), ROOMS),
}
FAULTS = {
    "record without its end": (record_line(ROOMS)[:-1], "cut off"),
    "record cut in a list": (record_line(ROOMS)[:40], "cut off"),
    "record without its start": (record_line(ROOMS)[1:], "must begin"),
    "pretty record with a slip": (pretty(write_record(ROOMS)).replace(":", "", 1), "not valid JSON"),
    "another genre": (OTHER_GENRE, "nurikabe"),
    "address cut in its body": (write_link(GRID)[:-4], "cut off"),
    "address cut in its name": ("https://puzz.link/p?heya", "cut off"),
    "shortened address": ("https://tinyurl.com/abc123", "shortened"),
    "pzprv3 cut off": (pzprv3(ROOMS)[:60], "cut off|items where"),
    "pzprv3 of another genre": ("pzprv3\nnurikabe\n3\n3\n2 . .\n. . .\n. . 1\n. . .\n. . .\n. . .", "nurikabe"),
    "table with a slip": ("3 3\n1 - -\n- q -\nx - -", "'q'"),
    "grid with a slip": ("1...\n....\n.o..\n....\n#...", "'o'"),
    "grid with a short row": ("1...\n...\n#...", "3 items where 4"),
}


@pytest.fixture
def converted(capsys, tmp_path):
    """The result is the exit status, the puzzles, and the lines on standard error."""

    def run(content):
        path = tmp_path / "list.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["convert", str(path), "--to", "record"])
        out, err = capsys.readouterr()
        return status, [read_record(json.loads(line)) for line in out.splitlines()], err.splitlines()

    return run


@pytest.mark.parametrize("case", TEXTS, ids=lambda case: case["name"])
def test_what_people_bring_gives_its_puzzles(converted, case):
    status, puzzles, told = converted(case["text"])
    assert case["expected"] is None or puzzles == list(map(read_record, case["expected"]))
    assert told if case["told"] else status == 0


@pytest.mark.parametrize("between", ["\n\n", "\r\n\r\n", "\n```\nAnd this one:\n```text\n", "\n\n2.\n"])
@pytest.mark.parametrize("first", FORMS)
def test_any_form_may_follow_any_other(converted, first, between):
    for name, (text, puzzle) in FORMS.items():
        listed = f"Two for you\n{FORMS[first][0]}{between}{text}\nHave fun!"
        assert converted(listed) == (0, [FORMS[first][1], puzzle], []), name


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_entry_costs_no_other(converted, fault):
    bad, cause = FAULTS[fault]
    for name, (text, puzzle) in FORMS.items():
        status, puzzles, told = converted(f"{text}\n\n{bad}\n\n{text}\n")
        assert (status, puzzles, len(told)) == (2, [puzzle, puzzle], 1), name
        assert f"Line {text.count(chr(10)) + 3} (entry 2)" in told[0]
        assert any(each in told[0] for each in cause.split("|")), name


def test_a_record_cut_anywhere_costs_only_itself(converted):
    line = record_line(SMALL)
    for length in range(1, len(line)):
        status, puzzles, told = converted(f"{line}\n{line[:length]}\n{line}\n{line}\n")
        assert (status, puzzles, len(told)) == (2, [SMALL] * 3, 1), line[:length]


def test_a_stray_line_among_records_is_refused_but_a_comment_is_not(converted):
    line = record_line(SMALL)
    status, puzzles, told = converted(f"{line}\n# Monday\n{line}\noops\n{line}\n")
    assert (status, puzzles) == (2, [SMALL] * 3)
    assert told == ['shakawake: Line 4 (entry 3): A record must begin with "{".']


@pytest.mark.parametrize("dump", [json.dumps, pretty])
@pytest.mark.parametrize("wrap", [list, lambda items: {"name": "Week 1", "puzzles": items}])
def test_records_and_addresses_are_found_in_json_of_any_shape(converted, dump, wrap):
    items = [write_record(ROOMS), {"kind": "shakashaka", "grid": ["x"]}, {"url": write_link(GRID)}, write_link(SMALL)]
    status, puzzles, told = converted(dump(wrap(items)).replace("/", "\\/"))
    assert (status, puzzles, len(told)) == (2, [ROOMS, GRID, SMALL], 1)


def test_a_wrapped_list_may_be_larger_than_one_puzzle(converted):
    record = write_record(SMALL) | {"note": "x" * 100_000}
    assert converted(json.dumps({"puzzles": [record] * 20})) == (0, [SMALL] * 20, [])


def test_an_entry_past_the_limit_costs_no_other(converted):
    huge = json.dumps(write_record(SMALL) | {"note": "x" * 1_000_000})
    status, puzzles, told = converted(f"{huge}\n{record_line(SMALL)}\n{write_link(SMALL)}{'g' * 1_000_000}")
    assert (status, puzzles) == (2, [SMALL])
    assert ["1 MB" in line for line in told] == [True, True]


def test_a_table_in_a_data_set_is_read_without_its_solution(converted):
    row = {"problem": sized_table(ROOMS), "solution": "2 3\nx - -\n- - x"}
    assert converted(json.dumps({"data": {"1": row}})) == (0, [ROOMS], [])


def test_rooms_that_do_not_touch_may_share_a_label(converted):
    assert converted("1 3\n1 - -\na b a") == (0, [rooms("abc", (0, 0, 1))], [])


@pytest.mark.parametrize(
    "text", ["1 . .\n# . .", "1..\n\n#..\n\n", "#1\n1..\n#..", "  1..\n  #..", "2\t3\n1\t-\t-\nX\t-\t-"]
)
def test_a_table_is_read_as_people_type_it(converted, text):
    assert converted(text) == (0, [SMALL], [])


def test_a_table_of_rooms_cut_at_any_line_is_refused_or_called_a_guess(converted):
    lines = sized_table(ROOMS).splitlines()
    for count in range(1, len(lines)):
        status, _, told = converted("\n".join(lines[:count]))
        assert status == 2 or "guess" in told[0]


@pytest.mark.parametrize("puzzle", [GRID, ROOMS], ids=["grid", "rooms"])
def test_a_pzprv3_file_cut_before_its_last_clue_is_refused(converted, puzzle):
    text = pzprv3(puzzle)
    clues_end = len("\n".join(text.splitlines()[: -puzzle.rows]).rstrip())
    for length in range(len(text)):
        assert converted(text[:length])[:2] == ((2, []) if length < clues_end else (0, [puzzle])), length


@pytest.mark.parametrize(("title", "encoding"), [("へやわけ", "shift_jis"), ("表", "shift_jis"), ("Café", "cp1252")])
def test_a_title_in_an_old_encoding_is_refused_and_never_garbled(converted, title, encoding):
    titled = json.dumps(write_record(SMALL) | {"title": title}, ensure_ascii=False)
    status, puzzles, told = converted(f"{title}:\n{titled}\n{write_link(GRID)}\n".encode(encoding))
    assert (status, puzzles, len(told)) == (2, [GRID], 1)
    assert "save the file as UTF-8" in told[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_title_in_unicode_is_kept(converted, encoding):
    titled = json.dumps(write_record(SMALL) | {"title": "へやわけ Café"}, ensure_ascii=False)
    assert converted(titled.encode(encoding))[1][0].title == "へやわけ Café"


def test_an_author_survives_a_pzprv3_file(converted):
    puzzle = read_record(write_record(SMALL) | {"author": 'A/"B" 山'})
    assert converted(pzprv3(puzzle))[1][0].author == 'A/"B" 山'


@pytest.mark.parametrize("command", ["solve", "check", "hint", "explain"])
def test_each_command_answers_the_good_entries(capsys, command):
    assert main([command, f"{write_link(SMALL)}\n{OTHER_GENRE}\n{SMALL_TABLE}", "--json"]) == 2
    out, err = capsys.readouterr()
    assert (len(out.splitlines()), len(err.splitlines())) == (2, 1)


def test_a_puzzle_that_no_link_can_hold_stops_no_other(capsys):
    listed = f"{record_line(levels('starwacky')[0].puzzle)}\n{record_line(SMALL)}"
    assert main(["convert", listed, "--to", "link"]) == 2
    out, err = capsys.readouterr()
    assert out == f"{write_link(SMALL)}\n"
    assert "Line 1 (entry 1): A puzz.link address cannot hold" in err


def test_print_takes_the_good_entries_and_tells_of_the_others(capsys, tmp_path):
    out = tmp_path / "booklet.pdf"
    guessed = paste_named("penpa-unnamed")["text"]
    assert main(["print", guessed, "--out", str(out)]) == 0
    assert "is a guess" in capsys.readouterr().err
    words = [f"{OTHER_GENRE}\n{write_link(SMALL)}", "missing.txt", "heyawake:1"]
    assert main(["print", *words, "--per-page", "1", "--out", str(out)]) == 2
    assert len(capsys.readouterr().err.splitlines()) == len(PdfReader(out).pages) == 2


def test_a_pzprv3_file_that_is_cut_after_any_line_costs_no_table_that_follows(converted):
    lines = pzprv3(ROOMS).splitlines()
    for kept in range(4, len(lines)):
        _status, puzzles, _told = converted("\n".join([*lines[:kept], "", SMALL_TABLE]))
        assert puzzles[-1:] == [SMALL], kept
