import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.record import read_record
from game.rules.judge import meets_rules
from game.rules.marks import differences
from game.rules.rooms import line_rule
from game.solve import solver
from game.solve.rooms import CONSTRAINTS
from game.solve.solver import Verdict, encode, solutions, solve, wrong_marks
from tests import geometry
from tests.boards import (
    ROOM_KINDS,
    brute_force,
    fillings,
    flat,
    rooms,
    small_levels,
    tiny_rooms,
    tiny_triangles,
    triangles,
)
from tests.corpus import PUZZLE_FILES, needs_corpus, records


def all_solutions(puzzle):
    return set(solutions(puzzle))


@settings(max_examples=40)
@given(tiny_triangles(most_white=5))
def test_the_encoding_finds_exactly_the_boards_that_geometry_accepts(puzzle):
    expected = {marks for marks in fillings(puzzle) if geometry.is_solution(puzzle, marks)}
    assert all_solutions(puzzle) == expected == set(brute_force(puzzle))
    assert solve(puzzle).solutions == min(2, len(expected))


def test_every_solution_of_an_open_board_is_made_of_rectangles():
    puzzle = triangles("..../..../..../....")
    found = all_solutions(puzzle)
    assert flat(".21./2..1/3..4/.34.") in found
    assert all(geometry.is_solution(puzzle, marks) for marks in found)


@settings(max_examples=150)
@given(st.randoms(use_true_random=True))
def test_rules_encoding_and_geometry_agree_near_a_solution(random):
    level = random.choice(small_levels("shakashaka"))
    puzzle = level.puzzle
    cell = random.choice([at for at, mark in enumerate(level.solution) if mark != "#"])
    marks = level.solution[:cell] + random.choice(".1234") + level.solution[cell + 1 :]
    encoding = encode(puzzle)
    fits = encoding.solve([encoding.literal(at, mark) for at, mark in enumerate(marks) if mark != "#"]) is not None
    assert fits == geometry.is_solution(puzzle, marks) == meets_rules(puzzle, marks) == (marks == level.solution)


@pytest.mark.parametrize("kind", ROOM_KINDS)
@settings(max_examples=20)
@given(data=st.data())
def test_the_solver_agrees_with_brute_force(kind, data):
    puzzle = data.draw(tiny_rooms(kind))
    expected = brute_force(puzzle)
    assert all_solutions(puzzle) == set(expected)
    assert solve(puzzle).solutions == min(2, len(expected))


@settings(max_examples=60)
@given(tiny_rooms("heyawake"), st.randoms(use_true_random=True))
def test_wrong_marks_are_those_that_differ_from_the_nearest_solution(puzzle, random):
    marks = "".join(random.choice("?.#") for _ in puzzle.blank)
    distances = [len(differences(marks, solution)) for solution in brute_force(puzzle)]
    assert len(wrong_marks(puzzle, solve(puzzle), marks)) == min(distances, default=0)


def test_a_rule_without_constraints_fails_loudly(monkeypatch):
    monkeypatch.delitem(CONSTRAINTS, line_rule)
    with pytest.raises(KeyError, match="line_rule"):
        solve(rooms("abc"))


def test_a_spent_budget_is_no_answer(monkeypatch):
    monkeypatch.setattr(solver, "SOLVE_SECONDS", 0)
    assert solve(rooms("aaa/aaa", (0, 0, 1))) == Verdict(None)


@needs_corpus
@pytest.mark.parametrize("name", PUZZLE_FILES)
def test_published_puzzles_get_their_solution_as_the_only_one(name):
    for record in records(name):
        assert solve(read_record(record)) == Verdict(1, "".join(record["solution"])), record["id"]
