import pickle
from itertools import takewhile

import pytest

from game.content.packs import showpieces
from game.hints.move_verdicts import hints_behind, review
from game.hints.wand import explain
from game.rules.kinds import KINDS
from game.rules.marks import changed
from tests.boards import flat, rooms, small_levels, triangles, verdict_of
from tests.guarantee import keeps_guarantee

STRIP = rooms("abc/abc/abc", (0, 0, 2), (0, 1, 0), (0, 2, 1))
STRIP_SOLVED = flat("#../..#/#..")


def verdicts(moves):
    return [(move.verdict, move.technique) for move in moves]


@pytest.mark.parametrize("kind", KINDS)
def test_a_solve_by_the_hints_is_all_deduced_and_each_move_has_its_hint(kind):
    level = small_levels(kind)[-1]
    played = [move for hint in explain(level.puzzle, verdict_of(level)) for move in hint.moves]
    moves = review(level.puzzle, level.solution, played)
    assert [(move.cell, move.mark) for move in moves] == played
    assert pickle.loads(pickle.dumps(moves)) == moves
    marks = level.puzzle.blank
    for move in moves:
        assert move.verdict == "deduced"
        (hint,) = hints_behind(level.puzzle, marks, level.solution, move.cell)
        assert (hint.technique, hint.moves) == (move.technique, ((move.cell, move.mark),))
        assert keeps_guarantee(level.puzzle, marks, hint)
        marks = changed(marks, hint.moves)


def test_mistakes_and_erasures_are_called_so_and_spoil_no_later_move():
    played = [(4, "#"), (0, "#"), (4, "?"), (3, "#"), (3, ".")]
    assert verdicts(review(STRIP, STRIP_SOLVED, played)) == [
        ("mistake", None),
        ("deduced", "strip"),
        ("erased", None),
        ("mistake", None),
        ("deduced", "neighbours"),
    ]


def test_the_marks_at_the_start_count():
    assert verdicts(review(STRIP, STRIP_SOLVED, [(0, "#")], flat("???/.??/???"))) == [("deduced", "last-cells")]


def test_a_guess_between_solutions_is_a_leap_and_what_follows_from_it_is_not():
    puzzle = triangles("../..")
    assert verdicts(review(puzzle, "2134", [(0, "2"), (1, "1")])) == [("leap", None), ("deduced", "edge-partner")]
    assert hints_behind(puzzle, puzzle.blank, "2134", 0) == []


def test_a_forced_mark_that_is_many_steps_away_is_a_leap():
    level = small_levels("heyawake")[-1]
    last_move = list(explain(level.puzzle, verdict_of(level)))[-1].moves[0]
    assert verdicts(review(level.puzzle, level.solution, [last_move])) == [("leap", None)]


@pytest.mark.parametrize(
    ("showpiece", "played", "skipped", "techniques"),
    [(89, 48, 68, ["no-cutting", "long-run"]), (26, 95, 94, ["clue-shape", "edge-partner"])],
)
def test_two_easy_steps_are_neither_a_leap_nor_a_hard_trick(showpiece, played, skipped, techniques):
    level = showpieces()[showpiece - 1].level
    puzzle, solution = level.puzzle, level.solution
    hints = takewhile(lambda hint: not {played, skipped} & {*dict(hint.moves)}, explain(puzzle, verdict_of(level)))
    marks = changed(puzzle.blank, (move for hint in hints for move in hint.moves))
    assert verdicts(review(puzzle, solution, [(played, solution[played])], marks)) == [("deduced", techniques[-1])]
    behind = hints_behind(puzzle, marks, solution, played)
    assert [hint.technique for hint in behind] == techniques
    for hint in behind:
        assert keeps_guarantee(puzzle, marks, hint)
        marks = changed(marks, hint.moves)


def test_empty_cells_that_are_seen_at_a_glance_need_no_mark():
    puzzle = rooms("abb/ccc/ccc", (0, 0, 1), (0, 1, 1))
    (hint,) = hints_behind(puzzle, flat("#??/???/???"), flat("#.#/.../..."), 2)
    assert (hint.technique, hint.moves) == ("last-cells", ((2, "#"),))
