"""The drawings' format, and what every shipped drawing must meet."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.content.drawings import DRAWINGS, Translations, drawing_at, read_drawing, week_title
from game.languages import speaking
from tools.pictures.checks import MOST_LIKENESS, drawing_faults, likeness, name_faults, subject_share

HOUSES = [[f"journey/{chapter:02}-{picture}" for picture in range(1, 4)] for chapter in range(1, 30)]
WEEKS = [[f"daily/{week:02}-{day}" for day in range(1, 8)] for week in range(1, 27)]
SLOTS = [slot for group in HOUSES + WEEKS for slot in group]
TINY = r"""
name = "Flag"
name_ja = "旗"
palette = { a = "#000000", b = "#ff0000", c = "#ffffff" }
background = "a"
movement = "drift b"
rows = '''
a   a/b
a\b abca
'''
"""


def test_a_cell_is_read_as_its_top_right_bottom_and_left_quarter():
    drawing = read_drawing(TINY)
    assert (drawing.cols, drawing.rows, drawing.cells) == (2, 2, ("aaaa", "abba", "bbaa", "abca"))
    assert drawing.mirrored().cells == ("aabb", "aaaa", "aacb", "baab")
    assert drawing.record() == {"name": "Flag", "palette": drawing.palette, "rows": ["aaaa abba", "bbaa abca"]}


@pytest.mark.parametrize(("cell", "cause"), [("a/b a", "row 2 has 2 cells"), ("ab", "ab is no cell")])
def test_a_bad_row_is_refused(cell, cause):
    with pytest.raises(ValueError, match=cause):
        read_drawing(TINY.replace("a/b", cell))


def test_a_name_takes_the_language_when_it_is_shown():
    name = read_drawing(TINY).name
    with speaking("ja"):
        assert str(name) == "旗"
    assert str(name) == "Flag"


def test_every_slot_has_a_drawing_and_there_are_no_others():
    files = {path.relative_to(DRAWINGS).with_suffix("").as_posix() for path in DRAWINGS.glob("*/*")}
    assert files == {*SLOTS, "daily/weeks"}


def test_every_drawing_has_its_size_colours_subject_movement_and_names_that_the_fonts_can_show():
    assert {slot: faults for slot in SLOTS if (faults := list(drawing_faults(drawing_at(slot))))} == {}
    assert min(subject_share(drawing_at(slot)) for slot in SLOTS) >= 0.3
    assert len({drawing_at(slot).names.english for slot in SLOTS}) == len(SLOTS)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"background": "nbc"}, "subject"),
        ({"movement": "blink z"}, "movement"),
        ({"cols": 4, "rows": 14}, "sides"),
        ({"palette": {"n": "#000000", "w": "#ffffff"}}, "colours"),
        ({"names": Translations((("en", "Gem"), ("ja", "\N{GEM STONE}")))}, "fonts"),
        ({"names": Translations((("en", "Gem"),))}, "language ja"),
    ],
)
def test_a_faulty_drawing_is_noticed(change, cause):
    assert cause in " ".join(drawing_faults(replace(drawing_at("journey/01-1"), **change)))


def test_no_two_drawings_are_alike_even_mirrored_or_recoloured():
    pairs = combinations(SLOTS, 2)
    assert [(one, other) for one, other in pairs if likeness(drawing_at(one), drawing_at(other)) > MOST_LIKENESS] == []


def test_a_mirrored_and_recoloured_copy_counts_as_alike():
    drawing = drawing_at("journey/13-3")
    letters = "".join(drawing.palette)
    swapped = str.maketrans(letters, letters[::-1])
    copy = replace(drawing, cells=tuple(cell.translate(swapped) for cell in drawing.mirrored().cells))
    assert likeness(drawing, copy) == likeness(copy, drawing) == 1


def test_a_week_grows_from_monday_to_sunday():
    for week in WEEKS:
        sizes = [len(drawing_at(slot).cells) for slot in week]
        assert sizes == sorted(sizes), week[0]
        assert sizes[0] <= 72 < 144 <= sizes[-1], week[0]


def test_every_week_has_a_title_of_its_own_in_both_languages_and_the_round_repeats():
    titles = [week_title(week) for week in range(26)]
    english = list(map(str, titles))
    with speaking("ja"):
        japanese = list(map(str, titles))
    assert len({*english, *japanese}) == 52
    assert list(name_faults(Translations((("en", "".join(english)), ("ja", "".join(japanese)))))) == []
    assert (week_title(26), week_title(-1)) == (titles[0], titles[25])
