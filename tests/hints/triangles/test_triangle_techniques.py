import pytest

from game.hints.explaining.figures import Tone
from game.hints.techniques import TECHNIQUES, techniques_of
from game.hints.wand import hint_by, hint_for
from game.rules.kinds import KINDS
from game.solve.solver import Verdict
from tests.boards import flat, triangles
from tests.guarantee import keeps_guarantee, moves_by

NAMES = {technique.code: name for name, technique in TECHNIQUES.items()}
OPEN = "...../...../...../...../....."

# The nine algorithms whose codes and meanings are fixed, each on the case that defines it.
DESCRIBED = [
    ("Alg_0", "...../...../...../#2...", "?????/?????/?????/##???", (3, 2, "3")),
    ("Alg_1", OPEN, "?????/?????/?????/?????/?3???", (4, 2, "4")),
    ("Alg_2", "...../...../.#2../...../.....", "?????/??3??/?##??/??2??/?????", (2, 3, ".")),
    ("Alg_3", "...../..#../...../...../.....", "?????/??#??/?2???/?????/?????", (2, 2, "1")),
    ("Alg_4", "..#../...../...../.....", "??#??/?2???/?????/?????", (1, 2, "1")),
    ("Alg_5", "...../...../..1#./.#.../.....", "?????/??.??/?.##?/?#???/?????", (3, 2, "2")),
    ("Alg_9", "...1./...../.....", "???#./???.?/?????", (0, 2, "1")),
    ("Alg_11", "...../.#1../...../...../.....", "??.??/?##??/?.???/?????/?????", (2, 2, ".")),
    ("Alg_17", OPEN, "?????/?????/?2?4?/?????/?????", (2, 0, ".")),
]


@pytest.mark.parametrize(("code", "grid", "marks", "move"), DESCRIBED)
def test_a_described_algorithm_solves_its_case(code, grid, marks, move):
    puzzle = triangles(grid)
    row, col, mark = move
    hint = hint_by(NAMES[code], puzzle, flat(marks), None)
    assert (hint.code, hint.moves) == (code, ((row * puzzle.cols + col, mark),))
    assert keeps_guarantee(puzzle, flat(marks), hint)


def test_shakashaka_has_the_codes_0_to_17_and_no_code_is_given_twice():
    assert {TECHNIQUES[name].code for name in techniques_of(KINDS["shakashaka"])} >= {f"Alg_{at}" for at in range(18)}
    assert len(NAMES) == len(TECHNIQUES)


def test_two_finished_sides_give_the_whole_outline_before_any_single_bounce():
    puzzle = triangles(OPEN)
    marks = flat("?21??/2??1?/3??4?/?????/?????")
    hint = hint_for(puzzle, marks, Verdict(1, flat(".21../2..1./3..4./.34../.....")), own_empties=99)
    assert (hint.technique, sorted(hint.moves)) == ("matching-sides", [(16, "3"), (17, "4")])


def test_the_general_one_trick_needs_no_mark_on_the_diagonal():
    """Between the 1's upper and right sides the triangle would point into the top edge."""
    moves = moves_by("general-one-trick", triangles("...../..1../...../...../....."), "?????/??#??/?????/?????/?????")
    assert (2, 2, ".") in moves


def test_a_cell_that_no_tilted_rectangle_reaches_is_empty():
    puzzle = triangles("#...../....../..#.../....../......")
    marks = flat("#?????/??.???/?.#???/??????/??????")
    hint = hint_by("whole-rectangles", puzzle, marks, None)
    assert keeps_guarantee(puzzle, marks, hint)
    assert all(any(each.tone is Tone.FAULT for each in shot.whole) for shot in hint.steps[0].shots)
