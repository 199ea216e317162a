from dataclasses import replace
from random import Random

import pytest

from game.formats.record import read_record
from game.hints.explaining.figures import Tone
from game.hints.wand import explain, hint_for
from game.hints.why import steps_for
from game.rules.grid import cell_set, cells_in
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, UNDECIDED, cells_with, changed
from game.solve.solver import Verdict, encode, solve
from tests.boards import flat, part_of, released_levels, rooms, small_levels, triangles, verdict_of
from tests.corpus import needs_corpus, records
from tests.guarantee import keeps_guarantee


def questions(kind, count):
    """Levels of every tier, each partly solved, with an undecided cell and a wrong mark for it."""
    random = Random(kind)
    for level in random.sample(small_levels(kind), count):
        cell = random.choice(list(cells_in(cells_with(level.puzzle.blank, UNDECIDED))))
        marks = changed(part_of(random, level.puzzle, level.solution, random.random() / 2), [(cell, UNDECIDED)])
        yield level, marks, cell, random.choice((EMPTY + KINDS[kind].pieces).replace(level.solution[cell], ""))


def is_refuted(puzzle, marks, hint):
    """Whether the first mark that the hint takes back fails with only the clues and right marks that it cites."""
    cited = replace(
        puzzle,
        numbers=tuple(clue for clue in puzzle.numbers if hint.clues >> clue[0] & 1),
        letters=tuple(clue for clue in puzzle.letters if hint.clues >> clue[0] & 1),
    )
    encoding = encode(cited)
    others = cell_set(cell for cell, _mark in hint.moves[1:])
    return encoding.solve([encoding.literal(cell, marks[cell]) for cell in cells_in(hint.marks & ~others)]) is None


@pytest.mark.parametrize("kind", KINDS)
def test_each_step_keeps_the_promise_and_is_needed_and_the_last_decides_the_cell(kind):
    for level, marks, cell, _wrong in questions(kind, 12):
        steps = steps_for(level.puzzle, marks, level.solution, cell)
        assert steps[-1].moves == ((cell, level.solution[cell]),)
        for at, step in enumerate(steps):
            assert keeps_guarantee(level.puzzle, marks, step)
            marks = changed(marks, step.moves)
            for moved, _mark in step.moves:
                assert moved == cell or any(later.marks >> moved & 1 for later in steps[at + 1 :])


@pytest.mark.parametrize("kind", KINDS)
def test_a_wrong_mark_is_refuted_by_the_wand_and_when_asked_for(kind):
    for level, marks, cell, wrong in questions(kind, 10):
        marks = changed(marks, [(cell, wrong)])
        hint = hint_for(level.puzzle, marks, verdict_of(level))
        assert (hint.technique, hint.moves) == ("mistake", ((cell, UNDECIDED),))
        assert any(each.tone is Tone.FAULT for each in hint.chain[-1].shots[-1].whole)
        assert is_refuted(level.puzzle, marks, hint)

        *steps, last = steps_for(level.puzzle, marks, level.solution, cell)
        for step in steps:
            assert keeps_guarantee(level.puzzle, marks, step)
            marks = changed(marks, step.moves)
        assert last.technique == "mistake"
        assert is_refuted(level.puzzle, marks, last)


def test_a_cell_needs_fewer_steps_than_the_wand_takes_to_reach_it():
    level = released_levels("heyawake")[10].level
    hints = list(explain(level.puzzle, verdict_of(level)))
    cell, _mark = hints[len(hints) // 2].moves[0]
    assert len(steps_for(level.puzzle, level.puzzle.blank, level.solution, cell)) < len(hints) // 2


def test_of_several_wrong_marks_all_are_taken_back_and_one_is_refuted_without_the_others():
    puzzle = rooms("abc/abc/abc", (0, 0, 2), (0, 1, 0), (0, 2, 1))
    marks = flat(".??/?#?/???")
    hint = hint_for(puzzle, marks, solve(puzzle))
    assert {cell for cell, _mark in hint.moves} == {0, 4}
    assert [step.refutes for step in hint.chain] == [None, (0, ".")]
    assert is_refuted(puzzle, marks, hint)


def test_a_wrong_mark_in_the_way_goes_first_and_one_elsewhere_is_left():
    puzzle = rooms("abc/abc/abc", (0, 0, 2), (0, 1, 0), (0, 2, 1))
    solution = solve(puzzle).solution
    in_the_way = steps_for(puzzle, flat("???/?#?/???"), solution, 5)
    assert (in_the_way[0].technique, in_the_way[0].moves) == ("mistake", ((4, UNDECIDED),))
    assert [step.technique for step in steps_for(puzzle, flat("???/?#?/???"), solution, 0)] == ["strip"]


def test_a_black_cell_needs_no_step_and_a_right_mark_is_explained():
    puzzle = triangles("1../#..")
    solution = solve(puzzle).solution
    assert steps_for(puzzle, puzzle.blank, solution, 0) == []
    assert steps_for(puzzle, solution, solution, 1)[-1].moves == ((1, solution[1]),)


def test_a_cell_on_which_solutions_differ_gets_no_move():
    puzzle = triangles("../..")
    (hint,) = steps_for(puzzle, puzzle.blank, "2134", 0)
    assert (hint.technique, hint.moves) == ("reveal", ())


@needs_corpus
def test_a_cell_behind_long_trials_takes_no_more_steps_than_the_wand_does():
    (record,) = (each for each in records("heyawake") if each["id"] == "janko-heyawake-250")
    puzzle, solution = read_record(record), "".join(record["solution"])
    cell = puzzle.grid.cell_at(8, 2)
    hints = list(explain(puzzle, Verdict(1, solution)))
    reached = next(count for count, hint in enumerate(hints) if cell in dict(hint.moves))
    marks = changed(puzzle.blank, (move for hint in hints[:65] for move in hint.moves))
    steps = steps_for(puzzle, marks, solution, cell)
    assert not any(hint.is_search for hint in steps)
    assert 0 < sum(len(hint.steps) for hint in steps) <= sum(len(hint.steps) for hint in hints[65 : reached + 1])
