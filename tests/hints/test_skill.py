import pytest

from game.content.chapters import chapters
from game.content.packs import example
from game.hints.engine.deduction import Deduction
from game.hints.ladder import board_for, ladder, techniques_given_by
from game.hints.skill import technique_behind
from game.hints.techniques import WHAT_IFS, techniques_of
from game.hints.wand import explain
from game.rules.kinds import KINDS
from game.rules.marks import changed
from game.rules.tiers import HARD
from tests.boards import flat, rooms, triangles, verdict_of

STRIP = rooms("aaa/bbb/bbb", (0, 0, 2), (1, 0, 0))
STRIP_SOLVED = flat("#.#/.../...")


def test_the_easiest_technique_gets_the_credit_unless_another_is_preferred():
    marks = flat("?.?/???/???")
    assert technique_behind(STRIP, STRIP.blank, STRIP_SOLVED, 0) == "strip"
    assert technique_behind(STRIP, marks, STRIP_SOLVED, 0) == "last-cells"
    assert technique_behind(STRIP, marks, STRIP_SOLVED, 0, ("zigzag", "strip")) == "strip"
    assert technique_behind(STRIP, marks, STRIP_SOLVED, 0, ("zigzag",)) == "last-cells"


def test_empty_cells_that_are_seen_at_a_glance_need_no_mark():
    puzzle = rooms("abb/ccc/ccc", (0, 0, 1), (0, 1, 1))
    solution = flat("#.#/.../...")
    assert technique_behind(puzzle, flat("#??/???/???"), solution, 2) == "last-cells"
    assert technique_behind(puzzle, flat("#??/???/???"), solution, 1) == "neighbours"


def test_a_move_that_takes_two_steps_gets_no_credit():
    puzzle = triangles("1../#..")
    solution = flat("#21/#34")
    assert technique_behind(puzzle, puzzle.blank, solution, 1) == "clue-shape"
    assert technique_behind(puzzle, puzzle.blank, solution, 5) is None


def test_nor_does_one_after_a_mistake_or_in_a_marked_cell():
    assert technique_behind(STRIP, flat("???/???/??#"), STRIP_SOLVED, 0) is None
    assert technique_behind(STRIP, flat("#??/???/???"), STRIP_SOLVED, 0) is None


def test_a_what_if_is_tried_only_if_it_is_preferred():
    entry = example("heyawake", "what-if")
    question = entry.puzzle, entry.picture("marks"), entry.picture("solution"), entry.hint.moves[0][0]
    assert technique_behind(*question) not in WHAT_IFS
    assert technique_behind(*question, ("what-if",)) == "what-if"


@pytest.mark.parametrize("chapter", chapters(), ids=lambda each: f"{each.kind}-{each.technique}")
def test_each_move_that_the_wand_explains_by_a_chapters_technique_is_credited_to_it(chapter):
    level = chapter.boards[2].level
    credited = []
    marks = level.puzzle.blank
    for hint in explain(level.puzzle, verdict_of(level), chapter.taught):
        if hint.technique == chapter.technique:
            credited.append(
                technique_behind(level.puzzle, marks, level.solution, hint.moves[0][0], (chapter.technique,))
            )
        marks = changed(marks, hint.moves)
    assert set(credited) == {chapter.technique}


@pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))
def test_the_ladder_knows_every_name_that_a_finder_gives(kind):
    finders = [find for rung in ladder(kind) if rung.tier <= HARD for find in rung.finders]
    for entry in (example(kind.name, technique) for technique in techniques_of(kind) if technique not in WHAT_IFS):
        board = board_for(entry.puzzle, entry.picture("marks"), entry.picture("solution"))
        for find in finders:
            assert {
                found.worked_out().technique for found in find(board) if isinstance(found, Deduction)
            } <= techniques_given_by(find)
