from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.packs import example
from game.formats.record import read_record
from game.hints.techniques import techniques_of
from game.hints.wand import explain, hint_by, hint_for
from game.rules.judge import is_won
from game.rules.kinds import KINDS
from game.rules.marks import UNDECIDED, changed
from game.solve.solver import Verdict, solve
from tests.boards import ROOM_KINDS, brute_force, part_of, small_levels, tiny_rooms, tiny_triangles, verdict_of
from tests.corpus import PUZZLE_FILES, needs_corpus, records
from tests.guarantee import keeps_guarantee

TAUGHT = [(kind.name, technique) for kind in KINDS.values() for technique in techniques_of(kind)]


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=60)
@given(random=st.randoms(use_true_random=True))
def test_hints_on_part_solved_boards_keep_the_guarantee(kind, random):
    level = random.choice(small_levels(kind))
    puzzle = level.puzzle
    marks = part_of(random, level.puzzle, level.solution, random.random() ** 2)
    own_empties = random.choice((0, 999))
    for _ in range(4):
        hint = hint_for(puzzle, marks, verdict_of(level), random.randrange(len(marks)), own_empties)
        assert (hint is None) == is_won(puzzle, marks)
        if hint:
            assert hint.technique in techniques_of(KINDS[kind])
            assert keeps_guarantee(puzzle, marks, hint)
            marks = changed(marks, hint.moves)


@pytest.mark.parametrize(("kind", "technique"), TAUGHT)
def test_each_technique_keeps_the_guarantee(kind, technique):
    """On the boards where it applies, and with random marks added that leave its own cells open."""
    random = Random(technique)
    checked = 0
    for for_practice, share in product((False, True), (0, 0.05, 0.2)):
        entry = example(kind, technique, for_practice)
        solution = entry.picture("solution")
        more = enumerate(part_of(random, entry.puzzle, solution, share))
        added = ((cell, mark) for cell, mark in more if mark != UNDECIDED and cell not in dict(entry.hint.moves))
        marks = changed(entry.picture("marks"), added)
        hint = hint_by(technique, entry.puzzle, marks, solution)
        if hint:  # The added marks may have made another technique of it.
            assert hint.technique == technique
            assert keeps_guarantee(entry.puzzle, marks, hint)
            checked += 1
    assert checked >= 2


def test_the_check_fails_a_hint_that_cites_too_little():
    entry = example("heyawake", "last-cells")
    assert not keeps_guarantee(entry.puzzle, entry.picture("marks"), replace(entry.hint, clues=0, marks=0))


@settings(max_examples=120)
@given(st.one_of(tiny_triangles(most_white=5), *map(tiny_rooms, ROOM_KINDS[:-1])))
def test_with_several_solutions_hints_give_only_what_is_forced(puzzle):
    solutions = brute_force(puzzle)
    moves = [move for hint in explain(puzzle, solve(puzzle)) for move in hint.moves]
    forced = {(cell, marks[0]) for cell, marks in enumerate(zip(*solutions)) if len(set(marks)) == 1}
    assert set(moves) == {(cell, mark) for cell, mark in forced if puzzle.blank[cell] == UNDECIDED}


@pytest.mark.parametrize("kind", KINDS)
def test_a_player_who_marks_no_empties_is_led_to_pieces(kind):
    level = small_levels(kind)[5]
    marks = level.puzzle.blank
    while not is_won(level.puzzle, marks):
        hint = hint_for(level.puzzle, marks, verdict_of(level), own_empties=0)
        assert hint.moves[0][1] != "."
        marks = changed(marks, hint.moves)


@needs_corpus
@pytest.mark.parametrize("name", PUZZLE_FILES)
def test_hints_lead_through_published_puzzles(name):
    """A sample; `tools.measure_hints` goes through all of them. A few room puzzles are beyond the techniques."""
    for record in [each for each in records(name) if len("".join(each["solution"])) <= 100][::6]:
        puzzle = read_record(record)
        solution = "".join(record["solution"])
        marks = puzzle.blank
        for hint in explain(puzzle, Verdict(1, solution)):
            assert keeps_guarantee(puzzle, marks, hint) or (hint.technique == "reveal" and puzzle.rooms)
            marks = changed(marks, hint.moves)
        assert marks == solution
