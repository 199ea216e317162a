"""Penpa+ drawings: their genre, what counts as a clue, and what is told of the rest."""

import json

import pytest

from game.formats.penpa_drawing import UNPACKED_BYTES
from game.rules.puzzle import PuzzleError
from tests.pastes import packed, read, unpacked

ROOMS = "penpa-invisible-number"  # A Heyawake with its tag, and the address that it was imported from.
GRID = "penpa-blocks-as-symbols"


def drawn(name, title="", rules="", tags=None, has_source=False, changes=(), colours=None):
    lines = unpacked(name).split("\n")
    head = lines[0].split(",")
    head[15] = f"Title: {title}"
    head[17] = head[17] if has_source else ""
    head[18] = rules
    lines[0] = ",".join(head)
    for old, new in changes:
        assert old in lines[3]
        lines[3] = lines[3].replace(old, new)
    lines[14] = json.dumps(colours or {})
    lines[17] = json.dumps(tags or [])
    return read(packed("\n".join(lines)))


@pytest.mark.parametrize(
    ("name", "words", "kind", "is_guess"),
    [
        (ROOMS, {}, "heyawake", True),
        (GRID, {}, "shakashaka", True),
        (ROOMS, {"has_source": True}, "heyawake", False),
        (ROOMS, {"rules": "Standard Heyawake rules."}, "heyawake", False),
        (ROOMS, {"title": "Boxes", "rules": "Numbers count as in Heyawake."}, "heyawake", True),
        (ROOMS, {"tags": ["ayeheya (ekawayeh)"], "rules": "Heyawake rules apply."}, "symmetry", False),
        (ROOMS, {"tags": ["heyawake"], "title": "Akichiwake 3"}, "akichiwake", False),
        (ROOMS, {"tags": ["heyawake"], "rules": "This is an Akichiwake."}, "akichiwake", True),
        (ROOMS, {"tags": ["heyawake"], "title": "Heyawake", "rules": "Unlike Akichiwake."}, "heyawake", True),
        (ROOMS, {"tags": ["heyawake", "aqre"]}, "heyawake", True),
        (ROOMS, {"tags": ["heyawake"], "title": "Starwacky"}, "starwacky", True),
        (GRID, {"tags": ["shakashaka"], "rules": "Easier than my Heyawake."}, "shakashaka", False),
    ],
)
def test_the_genre_comes_from_tags_before_words_and_a_guess_is_called_one(name, words, kind, is_guess):
    opened = drawn(name, **words)
    assert (opened.puzzle.kind, "a guess" in str(opened.remark)) == (kind, is_guess)


@pytest.mark.parametrize(
    "words",
    [{"tags": ["aqre"], "title": "Not a Heyawake"}, {"title": "Aqre", "rules": "Heyawake rules, but for the lines."}],
)
def test_words_never_overrule_another_genre(words):
    with pytest.raises(PuzzleError, match=r"(?i)'aqre' puzzle"):
        drawn(ROOMS, **words)


def test_letters_make_a_symmetry_puzzle():
    opened = drawn(ROOMS, tags=["heyawake"], changes=[('"22":[2,1,"1"]', '"22":["2S",1,"1"],"25":["Ａ",1,"1"]')])
    assert (opened.puzzle.kind, opened.remark) == ("symmetry", None)
    assert opened.puzzle.letters == ((0, "S"), (3, "A"))
    assert opened.puzzle.numbers == drawn(ROOMS).puzzle.numbers


def test_a_free_edge_is_a_border_along_its_whole_length():
    changes = [('"113,123":2,', ""), ('"123,133":2,', ""), ("zW:", 'z2:{"113,133":2},zW:')]
    opened = drawn(ROOMS, tags=["heyawake"], changes=changes)
    assert (opened.puzzle, opened.remark) == (drawn(ROOMS).puzzle, None)


def test_a_surface_whose_custom_colour_is_black_is_a_black_cell():
    changes = [('"26":[2,"square_L",1],', ""), ("zS:{}", 'zS:{"26":5}')]
    opened = drawn(GRID, tags=["shakashaka"], changes=changes, colours={"surface": {"26": "rgb(0, 0, 0)"}})
    assert (opened.puzzle, opened.remark) == (drawn(GRID).puzzle, None)


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("zS:{}", 'zS:{"34":5}', "coloured cells"),
        ("zS:{}", 'zS:{"34":4}', "coloured cells"),
        ("zY:{}", 'zY:{"34":[1,"circle_M",1]}', "shapes"),
        ("zT:[]", "zT:[[22,23]]", "shapes"),
        ("zL:{}", 'zL:{"24,25":2}', "lines"),
        ("zE:{", 'zE:{"122,133":2,', "lines"),
        ("zE:{", 'zE:{"112,122":12,', "lines"),
        ("z6:[]", "z6:[[22,23]]", "cages"),
    ],
)
def test_what_is_drawn_and_left_out_is_named(old, new, named):
    opened = drawn(ROOMS, tags=["heyawake"], changes=[(old, new)])
    assert opened.puzzle == drawn(ROOMS).puzzle
    assert str(opened.remark).endswith(f": {named}.")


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
        read(packed(unpacked(name).replace(old, new)))


def test_unpacked_data_has_a_limit():
    with pytest.raises(PuzzleError, match="4 MB"):
        read(packed(" " * (UNPACKED_BYTES + 1)))
