import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.hints.nudge import nudge_for
from game.hints.wand import hint_for
from game.rules.grid import first_cell
from game.rules.judge import is_won
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, UNDECIDED, as_rows, changed
from game.solve.solver import Verdict
from tests.boards import part_of, rooms, small_levels, verdict_of


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=20)
@given(random=st.randoms(use_true_random=True))
def test_the_nudge_holds_the_cell_that_the_wand_asks_for(kind, random):
    level = random.choice(small_levels(kind)[:40])
    puzzle = level.puzzle
    marks = part_of(random, level.puzzle, level.solution, random.random() * 0.6)
    question = puzzle, marks, verdict_of(level), random.randrange(len(marks)), random.choice((0, 999))
    if not is_won(puzzle, marks):
        area = nudge_for(*question)
        assert area >> hint_for(*question).moves[0][0] & 1
        assert 9 <= area.bit_count() <= 25


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=40)
@given(random=st.randoms(use_true_random=True))
def test_the_nudge_is_the_same_whatever_the_solution_is(kind, random):
    level = random.choice(small_levels(kind))
    puzzle = level.puzzle
    marks = part_of(random, level.puzzle, level.solution, random.random() * 0.5)
    blank = [cell for cell, mark in enumerate(marks) if mark == UNDECIDED]
    marks = changed(marks, ((cell, random.choice(EMPTY + KINDS[kind].pieces)) for cell in random.sample(blank, 2)))
    # In one of the two verdicts every mark is right.
    area = nudge_for(puzzle, marks, verdict_of(level))
    assert area == nudge_for(puzzle, marks, Verdict(1, marks.replace(UNDECIDED, EMPTY)))
    assert area or is_won(puzzle, marks)


def test_there_is_no_nudge_on_a_won_board_or_without_a_solution():
    level = small_levels("heyawake")[0]
    assert nudge_for(level.puzzle, level.solution, verdict_of(level)) == 0
    assert nudge_for(level.puzzle, level.puzzle.blank, Verdict(0)) == 0


def test_the_cell_has_no_fixed_place_in_the_nudge():
    places = set()
    for cell in (16, 17, 18, 23, 24, 25, 30, 31, 32):
        layout = "b" * cell + "a" + "b" * (48 - cell)
        puzzle = rooms("/".join(as_rows(layout, 7)), (*divmod(cell, 7), 1), kind="heyawacky", line_rule="rooms")
        area = nudge_for(puzzle, puzzle.blank, Verdict(2))
        assert area.bit_count() == 9
        places.add(cell - first_cell(area))
    assert len(places) == 9
