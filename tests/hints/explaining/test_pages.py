import pickle
import re
from functools import cache
from itertools import product

import pytest

from game.content.packs import example, lesson_boards
from game.hints.explaining.figures import Ghost, Letter, Tone, cells_under
from game.hints.explaining.page import MOST_SMALL_BOARDS
from game.hints.explaining.writer import MOST_NEW_PIECES
from game.hints.mistakes import why_wrong
from game.hints.techniques import techniques_of
from game.hints.wand import explain, hint_for
from game.rules.grid import cells_in
from game.rules.judge import is_won
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, GLYPHS, TRIANGLES, UNDECIDED, cells_with, changed
from tests.boards import small_levels, verdict_of
from tests.guarantee import keeps_guarantee


@cache
def sample_hints(kind):
    """Every technique's examples, and all the hints of some levels of each tier."""
    hints = [example(kind, name, practice).hint for name in techniques_of(KINDS[kind]) for practice in (False, True)]
    levels = small_levels(kind)
    return hints + [hint for level in levels[:: len(levels) // 8] for hint in explain(level.puzzle, verdict_of(level))]


def supposed_pieces(page):
    ghosts = (each for each in page.figures if isinstance(each, Ghost) and each.tone is Tone.SUPPOSED)
    return cells_under(each for each in ghosts if each.mark != EMPTY)


@pytest.mark.parametrize("kind", KINDS)
def test_a_page_is_one_short_sentence_without_glyphs(kind):
    for text in {str(page.text) for hint in sample_hints(kind) for page in hint.pages}:
        assert len(text.split()) <= 20, text
        assert text.endswith(".")
        assert text.count(".") == 1, text
        assert not any(GLYPHS[mark] in text for mark in TRIANGLES)


@pytest.mark.parametrize("kind", KINDS)
def test_a_page_adds_few_pieces_or_shows_few_ways(kind):
    for hint in sample_hints(kind):
        before = 0
        for page in hint.pages:
            assert len(page.ways) <= MOST_SMALL_BOARDS
            assert page.ways or (supposed_pieces(page) & ~before).bit_count() <= MOST_NEW_PIECES, str(page.text)
            before = supposed_pieces(page)


@pytest.mark.parametrize("kind", KINDS)
def test_every_letter_that_a_sentence_names_is_drawn(kind):
    for page in (page for hint in sample_hints(kind) for page in hint.pages):
        named = set(re.findall(r"(?<!^)\b[A-Z]\b(?! room| cell)", re.sub(r"\bL\b", "", str(page.text))))
        assert named <= {each.letter for each in page.figures if isinstance(each, Letter)}, str(page.text)


@pytest.mark.parametrize("kind", KINDS)
def test_the_pages_light_exactly_what_the_hint_cites(kind):
    for hint in sample_hints(kind):
        lit = 0
        for page in hint.pages:
            lit |= page.cited
        assert lit == hint.marks | hint.clues, hint.technique


@pytest.mark.parametrize("kind", KINDS)
def test_a_what_if_opens_with_its_supposition_and_fails_in_red(kind):
    hint = example(kind, next(name for name in techniques_of(KINDS[kind]) if name.startswith("what-if"))).hint
    (red,) = (page for page in hint.pages if any(each.tone is Tone.FAULT for each in page.figures))
    assert str(hint.pages[0].text).startswith(("Try ", "Guess "))
    assert str(red.text).startswith(("But ", "That fails"))


@pytest.mark.parametrize("kind", KINDS)
def test_hints_cross_a_process_boundary(kind):
    hints = sample_hints(kind)[:80]
    assert set(pickle.loads(pickle.dumps(hints))) == set(hints)


@pytest.mark.parametrize("kind", KINDS)
def test_unmarked_empty_cells_cost_few_pages(kind):
    level = small_levels(kind)[5]
    pages = []
    marks = level.puzzle.blank
    while not is_won(level.puzzle, marks):
        hint = hint_for(level.puzzle, marks, verdict_of(level), own_empties=0)
        assert keeps_guarantee(level.puzzle, marks, hint)
        pages.append(len(hint.pages))
        marks = changed(marks, hint.moves)
    assert sum(pages) <= 2.2 * len(pages)


@pytest.mark.parametrize("kind", KINDS)
def test_a_wrong_mark_on_a_lesson_board_is_followed_to_red_and_a_right_one_is_not(kind):
    entry = lesson_boards(kind)[1]
    puzzle = entry.puzzle
    solution = entry.picture("solution")
    explained = []
    for cell, mark in product(cells_in(cells_with(puzzle.blank, UNDECIDED)), EMPTY + KINDS[kind].pieces):
        hint = why_wrong(puzzle, changed(puzzle.blank, [(cell, mark)]), cell)
        if mark == solution[cell]:
            assert hint is None
            continue
        explained.append(hint is not None)
        if hint:
            assert hint.moves == ((cell, UNDECIDED),)
            assert any(each.tone is Tone.FAULT for each in hint.pages[-1].figures)
    assert sum(explained) >= len(explained) / 2


@pytest.mark.parametrize("kind", KINDS)
def test_a_crossed_way_shows_its_fault_in_red_and_names_it(kind):
    crossed = [way for hint in sample_hints(kind) for page in hint.pages for way in page.ways if way.is_crossed]
    assert crossed
    for way in crossed:
        assert way.caption
        assert any(each.tone is Tone.FAULT for each in way.figures), str(way.caption)


@pytest.mark.parametrize(
    ("technique", "marks"),
    [
        ("corridor", 4),
        ("black-sides", 4),
        ("black-corners", 4),
        ("no-l-shapes", 5),
        ("edge-partner", 5),
        ("square-the-angle", 5),
        ("three-empties", 5),
    ],
)
def test_a_single_look_shows_each_mark_that_it_rules_out(technique, marks):
    hint = example("shakashaka", technique).hint
    cell = 1 << hint.moves[0][0]
    ghosts = [each for way in hint.pages[-1].ways for each in way.figures if isinstance(each, Ghost)]
    assert len({each.mark for each in ghosts if each.cells == cell}) == marks
