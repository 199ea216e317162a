from game.hints.wand import hint_for
from game.rules.grid import cells_in
from game.solve.solver import Verdict, solve
from tests.boards import flat, rooms, triangles


def test_of_equal_moves_the_one_near_the_last_is_offered():
    puzzle = rooms("abbbc/bbbbb", (0, 0, 1), (0, 4, 1), kind="heyawacky")
    assert [hint_for(puzzle, puzzle.blank, solve(puzzle), near).moves[0][0] for near in (5, 9)] == [0, 4]


def test_a_wrong_mark_comes_before_any_reason():
    puzzle = triangles("1../#..")
    hint = hint_for(puzzle, flat("#2?/#?."), solve(puzzle))
    assert (hint.technique, hint.moves, list(cells_in(hint.marks))) == ("mistake", ((5, "?"),), [1, 5])


def test_where_no_reason_is_found_the_hint_says_so_and_reveals_one_cell():
    puzzle = triangles("../..")
    hint = hint_for(puzzle, puzzle.blank, Verdict(1, "2134"))
    assert (hint.technique, hint.moves) == ("reveal", ((0, "2"),))
    assert "No reason was found" in str(hint.text)
