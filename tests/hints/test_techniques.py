import pytest

from game.hints.techniques import TECHNIQUES
from game.hints.triangles.board import TriangleBoard, narrowing
from game.hints.triangles.chains import _by_cell
from game.hints.triangles.corners import ANY_TRIANGLE, EMPTY_ONLY
from game.hints.triangles.words import step_sentence
from game.hints.wand import hint_by, hint_for
from game.rules.grid import bits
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
    puzzle, (row, col, mark) = triangles(grid), move
    hint = hint_by(NAMES[code], puzzle, flat(marks), None)
    assert (hint.code, hint.moves) == (code, ((row * puzzle.cols + col, mark),))
    assert keeps_guarantee(puzzle, flat(marks), hint)


def test_shakashaka_has_the_codes_0_to_17():
    assert {TECHNIQUES[name].code for name in KINDS["shakashaka"].techniques} == {f"Alg_{at}" for at in range(18)}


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
    assert (hint.technique, hint.moves, list(bits(hint.marks))) == ("mistake", ((5, "?"),), [5])


def test_where_no_reason_is_found_the_hint_says_so_and_reveals_one_cell():
    puzzle = triangles("../..")
    hint = hint_for(puzzle, puzzle.blank, Verdict(1, "2134"))
    assert (hint.technique, hint.moves) == ("reveal", ((0, "2"),))
    assert "No reason was found" in hint.text


def test_a_chain_ends_where_a_cell_has_no_mark_left():
    puzzle = triangles(OPEN)
    options = TriangleBoard(puzzle, puzzle.blank, None).options
    steps = [
        narrowing("dead-end", 12, ANY_TRIANGLE, 0),
        narrowing("no-l", 12, EMPTY_ONLY, 0),
        narrowing("no-l", 6, 1, 0),
    ]
    (last,) = _by_cell(steps, options.copy(), options)
    assert not last.gives
    assert step_sentence(puzzle, last).endswith("no mark left.")
