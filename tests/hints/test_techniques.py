import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.hints.techniques import TECHNIQUES, techniques_of
from game.hints.wand import hint_by, hint_for
from game.rules.grid import cells_in
from game.rules.kinds import KINDS
from game.solve.solver import Verdict, solve
from tests.boards import flat, rooms, triangles
from tests.guarantee import keeps_guarantee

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


@pytest.mark.parametrize(
    ("technique", "layout", "clue", "shaded"),
    [
        ("strip", "bbbbb/baaab/bbbbb", (1, 1, 2), [6, 8]),
        ("corner-square", "aabb/aabb/bbbb", (0, 0, 2), [0, 5]),
        ("edge-block", "baaab/baaab/bbbbb", (0, 1, 3), [2, 6, 8]),
        ("three-by-three", "bbbbb/baaab/baaab/baaab/bbbbb", (1, 1, 5), [6, 8, 12, 16, 18]),
    ],
)
def test_a_room_pattern_has_its_name(technique, layout, clue, shaded):
    puzzle = rooms(layout, clue, kind="heyawacky")
    hint = hint_for(puzzle, puzzle.blank, solve(puzzle))
    assert (hint.technique, sorted(hint.moves)) == (technique, [(cell, "#") for cell in shaded])


def test_of_equal_moves_the_one_near_the_last_is_offered():
    puzzle = rooms("abbbc/bbbbb", (0, 0, 1), (0, 4, 1), kind="heyawacky")
    assert [hint_for(puzzle, puzzle.blank, solve(puzzle), near).moves[0][0] for near in (5, 9)] == [0, 4]


def test_a_wrong_mark_comes_before_any_reason():
    puzzle = triangles("1../#..")
    hint = hint_for(puzzle, flat("#2?/#?."), solve(puzzle))
    assert (hint.technique, hint.moves, list(cells_in(hint.marks))) == ("mistake", ((5, "?"),), [5])


def test_where_no_reason_is_found_the_hint_says_so_and_reveals_one_cell():
    puzzle = triangles("../..")
    hint = hint_for(puzzle, puzzle.blank, Verdict(1, "2134"))
    assert (hint.technique, hint.moves) == ("reveal", ((0, "2"),))
    assert "No reason was found" in str(hint.text)


def moves_by(technique, puzzle, marks):
    hint = hint_by(technique, puzzle, flat(marks), None)
    assert keeps_guarantee(puzzle, flat(marks), hint)
    return {(*puzzle.grid.place(cell), mark) for cell, mark in hint.moves}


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
    assert all(way.is_crossed for way in hint.pages[-1].ways)


def test_a_room_without_a_point_to_spare_has_its_corners_shaded():
    """21 shaded cells take 1 + 3 * 21 grid points, and a 7x7 room has just 64."""
    layout = "/".join(["b" * 9, *["b" + "a" * 7 + "b"] * 7, "b" * 9])
    blank = "?" * 81
    assert moves_by("count-points", rooms(layout, (1, 1, 21), kind="heyawacky"), blank) == {(1, 1, "#")}
    assert hint_by("count-points", rooms(layout, (1, 1, 20), kind="heyawacky"), blank, None) is None


@settings(max_examples=150)
@given(random=st.randoms(use_true_random=True))
def test_counting_points_is_right_wherever_the_room_lies(random):
    rows, cols = random.randint(3, 5), random.randint(3, 6)
    top, left = random.randint(0, 1), random.randint(0, 1)
    height, width = random.randint(2, rows - top), random.randint(2, cols - left)
    layout = "/".join(
        "".join("a" if top <= row < top + height and left <= col < left + width else "b" for col in range(cols))
        for row in range(rows)
    )
    if "b" not in layout or height == rows or width == cols:
        layout = "/".join(["a" * cols] * rows)
        top = 0
        left = 0
        height = rows
        width = cols
    puzzle = rooms(layout, (top, left, height * width // 3 + random.randint(0, 2)), kind="heyawacky")
    if hint := hint_by("count-points", puzzle, puzzle.blank, None):
        assert keeps_guarantee(puzzle, puzzle.blank, hint)
