"""The Journey's promises, for each board."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.content import packs
from game.content.chapters import chapter_of, chapters, taught_for
from game.generate.themes import themes_of
from game.hints.explaining.folding import is_brief
from game.hints.ladder import board_for, findings, ladder
from game.hints.techniques import techniques_of
from game.hints.wand import hint_for
from game.rules.judge import is_won
from game.rules.kinds import KINDS
from game.rules.marks import cells_with, changed
from tests.boards import part_of, released_levels, triangles, verdict_of
from tools.journey.plan import board_plans
from tools.journey.proofs import faults, trace
from tools.journey.search import find_board, is_as_planned
from tools.level_measures import picture_of, shape_of

each_chapter = pytest.mark.parametrize("chapter", chapters(), ids=lambda each: f"{each.kind}-{each.technique}")


def chapter_named(kind, technique):
    return next(chapter for chapter in chapters(kind) if chapter.technique == technique)


def test_every_kind_has_its_chapters_and_the_pack_lists_them_in_order():
    counts = Counter(chapter.kind for chapter in chapters())
    assert all(counts[kind] >= (8 if kind in ("shakashaka", "heyawake") else 2) for kind in KINDS)
    assert [chapter.number for chapter in chapters()] == list(range(1, len(chapters()) + 1))
    plain = [entry for chapter in chapters() for entry in chapter.plain_boards]
    assert plain + [entry for chapter in chapters() for entry in chapter.pictures] == packs.journey()
    assert {"bounce", "matching-sides"} < {chapter.technique for chapter in chapters("shakashaka")}
    assert chapters("no such kind") == ()


@each_chapter
def test_a_chapter_teaches_something_new_in_few_words(chapter):
    assert len(set(chapter.taught)) == len(chapter.taught)
    assert set(chapter.taught) <= set(techniques_of(KINDS[chapter.kind]))
    assert chapter.place == 1 or len(chapter.relatives) <= 3
    before = chapters("heyawake")[: chapter.needs] + chapters(chapter.kind)[: chapter.place - 1]
    assert set(chapter.earlier) == {name for each in before for name in each.teaches} & {
        *techniques_of(KINDS[chapter.kind])
    }
    assert len(str(chapter.title)) <= 20
    assert len(str(chapter.idea).split()) <= 20


@pytest.mark.parametrize("entry", packs.journey(), ids=lambda entry: entry.address)
def test_a_board_is_unique_won_with_what_was_taught_and_stalls_without_its_chapter(entry):
    level = entry.level
    assert list(faults(level.puzzle, level.solution, chapter_of(entry))) == []
    assert entry.key == level.puzzle.key


def test_the_proofs_fail_for_a_board_in_the_wrong_chapter():
    first, second, third = chapters("shakashaka")[:3]
    level = second.old_boss.level
    assert "what was taught does not finish it" in faults(level.puzzle, level.solution, first)
    assert "a hint is bounce, which was not taught" in faults(level.puzzle, level.solution, first)
    assert "earlier chapters win it" in faults(level.puzzle, level.solution, third)


def test_the_proofs_fail_for_a_long_hint():
    level = released_levels("heyawake")[271].level
    last = chapters("heyawake")[-1]
    assert any(fault.endswith(" words") for fault in faults(level.puzzle, level.solution, last))


@each_chapter
def test_a_chapters_plain_boards_grow_from_a_tiny_one_to_a_themed_one(chapter):
    levels = [entry.level for entry in chapter.plain_boards]
    sizes = [level.puzzle.grid.size for level in levels]
    stalls = [len(trace(level.puzzle, level.solution, chapter).stalls) for level in levels]
    assert 8 <= len(levels) <= 12
    assert (sizes, stalls) == (sorted(sizes), sorted(stalls))
    assert sizes[0] <= 30
    assert sizes[-1] > sizes[-2]
    assert 1 <= stalls[0] < stalls[-2]
    assert themes_of(levels[-1].puzzle, levels[-1].solution)
    assert len({picture_of(level.puzzle, level.solution) for level in levels}) == len(levels)


@each_chapter
def test_a_house_has_two_or_three_small_boards_and_then_three_pictures(chapter):
    small, pictures = chapter.boards[:-3], chapter.boards[-3:]
    assert len(small) == (2 if chapter.number in (1, 12) else 3)
    assert all(entry.drawing is None and entry.puzzle.grid.size <= 56 for entry in small)
    assert [entry.fields["drawing"] for entry in pictures] == [f"journey/{chapter.number:02}-{n}" for n in (1, 2, 3)]
    assert sorted(entry.number for entry in (*small, *chapter.practice)) == [e.number for e in chapter.plain_boards]
    assert chapter.old_boss == chapter.practice[-1]
    assert {chapter_of(entry) for entry in (*chapter.boards, *chapter.practice)} == {chapter}


def test_a_new_player_reaches_the_end_of_a_first_picture_in_few_moves():
    for kind in ("shakashaka", "heyawake"):
        levels = [entry.level for entry in chapters(kind)[0].boards[:3]]
        pieces = [cells_with(level.solution, KINDS[kind].pieces) & ~level.puzzle.blocks for level in levels]
        assert sum(cells.bit_count() for cells in pieces) <= 45
        assert {level.grade.tier for level in levels} == {"starter"}


def test_no_board_repeats_another_of_any_pack_even_turned_or_mirrored():
    sizes = {frozenset((entry.puzzle.rows, entry.puzzle.cols)) for entry in packs.journey()}
    others = (entry.level.puzzle for entry in packs.levels_in(packs.CLASSIC) + packs.showpieces())
    taken = {shape_of(puzzle) for puzzle in others if frozenset((puzzle.rows, puzzle.cols)) in sizes}
    assert len({shape_of(entry.puzzle) for entry in packs.journey()} - taken) == len(packs.journey())


@each_chapter
def test_the_wand_leads_a_player_who_marks_no_empties_to_the_win_by_short_taught_hints(chapter):
    for level in (entry.level for entry in (*chapter.plain_boards[::3], chapter.boards[-1])):
        marks = level.puzzle.blank
        near = 0
        while hint := hint_for(level.puzzle, marks, verdict_of(level), near, 0, chapter.taught):
            assert hint.technique in chapter.taught
            assert is_brief(hint.steps)
            marks = changed(marks, hint.moves)
            near = hint.moves[0][0]
        assert is_won(level.puzzle, marks)


@each_chapter
def test_from_any_position_the_wand_keeps_to_what_was_taught_wherever_that_applies(chapter):
    random = Random(chapter.number)
    for level in (entry.level for entry in chapter.plain_boards[:6]):
        puzzle = level.puzzle
        own_empties = random.choice((0, 99))
        marks = part_of(random, puzzle, level.solution, random.uniform(0.1, 0.6))
        while is_won(puzzle, marks):
            marks = part_of(random, puzzle, level.solution, 0.1)
        hint = hint_for(puzzle, marks, verdict_of(level), 0, own_empties, chapter.taught)
        board = board_for(puzzle, marks, level.solution).limited_to(chapter.taught)
        applies = any(findings(board, rung) for rung in ladder(KINDS[chapter.kind]))
        assert (hint.technique in chapter.taught) == applies
        assert hint.moves
        assert all(level.solution[cell] == mark for cell, mark in hint.moves)


def test_where_nothing_taught_applies_the_wand_still_helps():
    level = chapter_named("heyawake", "strip").boards[0].level
    question = level.puzzle, level.puzzle.blank, verdict_of(level), 0, 99
    assert hint_for(*question, ("neighbours",)) == hint_for(*question) is not None


def test_a_board_of_any_pack_is_found_by_its_puzzle_and_by_its_key():
    found = packs.journey()[16], packs.showpieces()[2], packs.levels("heyawake")[2]
    assert [entry.address for entry in found] == ["journey:17", "showpieces:3", "heyawake:3"]
    assert [packs.level_of(entry.puzzle) for entry in found] == [*found]
    assert [bool(chapter_of(entry)) for entry in found] == [bool(taught_for(e.puzzle)) for e in found] == [1, 0, 0]
    titles = [packs.with_level_title(entry.puzzle).title for entry in found]
    assert titles == ["Journey, board 17", "Showpiece 3, medium", "Level 3, starter"]
    assert packs.level_of(triangles("1../#..")) is None


@pytest.mark.parametrize(("kind", "technique"), [("shakashaka", "bounce"), ("heyawake", "strip")])
def test_the_tool_makes_a_board_to_order(kind, technique):
    plan = board_plans(chapter_named(kind, technique))[1]
    level = find_board(plan, "test", lambda puzzle, solution: True)
    assert is_as_planned(plan, level)
    assert not is_as_planned(plan._replace(stalls=plan.stalls + 1), level)
    assert not is_as_planned(plan, replace(level, puzzle=replace(level.puzzle, numbers=())))
