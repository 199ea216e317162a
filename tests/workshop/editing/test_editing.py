from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.formats.record import read_record, write_record
from game.rules.grid import cell_set
from game.rules.kinds import KINDS
from game.rules.marks import differences
from game.rules.mirror import Mirror
from game.rules.puzzle import is_rectangle
from game.solve.solver import solutions, solve, spread
from game.workshop.editing import edits
from game.workshop.editing.changes import with_clue
from game.workshop.editing.clues import clues_of, smallest_clash, spare_clues, with_only
from game.workshop.editing.diagnosis import diagnose
from game.workshop.editing.suggest import suggest
from tests.boards import ROOM_KINDS, brute_force, small_levels, tiny_rooms, tiny_triangles

tiny_puzzles = st.one_of(tiny_triangles(most_white=5), *map(tiny_rooms, ROOM_KINDS[:-1]))


@settings(max_examples=25)
@given(st.sampled_from(ROOM_KINDS[:2]), st.randoms(use_true_random=True))
def test_a_clash_is_a_smallest_one(kind, random):
    puzzle = random.choice(small_levels(kind)[:15]).puzzle
    puzzle = replace(
        puzzle, numbers=tuple((cell, random.choice((number, number, 1, 2))) for cell, number in puzzle.numbers)
    )
    assume(solve(puzzle).solutions == 0)
    clash = smallest_clash(puzzle)
    assert solve(with_only(puzzle, clash)).solutions == 0
    assert all(solve(with_only(puzzle, fewer)).solutions for fewer in combinations(clues_of(puzzle), len(clash) - 1))


@settings(max_examples=80)
@given(tiny_puzzles)
def test_the_diagnosis_agrees_with_brute_force(puzzle):
    found = brute_force(puzzle)
    answer = diagnose(puzzle, solve(puzzle))
    if len(found) > 1:
        assert answer.open_cells == cell_set(cell for cell, marks in enumerate(zip(*found)) if len(set(marks)) > 1)
        assert not any(differences(answer.deduced, solution) for solution in found)
    elif found:
        clues = set(clues_of(puzzle))
        assert set(answer.spare) == {clue for clue in clues if len(brute_force(with_only(puzzle, clues - {clue}))) == 1}
    else:
        assert not brute_force(with_only(puzzle, answer.clues))


@settings(max_examples=60)
@given(st.one_of(*map(tiny_rooms, ROOM_KINDS[:-1])))
def test_a_suggestion_leaves_fewer_solutions_and_at_least_one(puzzle):
    has_odd_rooms = not all(is_rectangle(puzzle.grid, room.cells) for room in puzzle.rooms)
    assume(KINDS[puzzle.kind].odd_rooms or not has_odd_rooms)  # Else a cut comes first, which may add solutions.
    assume((before := len(list(solutions(puzzle)))) > 1 and (found := suggest(puzzle)))
    after = found.puzzle
    assert 0 < len(list(solutions(after))) < before
    assert spread(after).open_cells.bit_count() == found.open_cells


@settings(max_examples=60)
@given(tiny_triangles())
def test_suggestions_mend_any_shakashaka(puzzle):
    for _ in range(len(puzzle.numbers) + 1):
        if not solve(puzzle).solutions:
            puzzle = suggest(puzzle).puzzle
    assert brute_force(puzzle)


def test_a_hard_level_has_bottlenecks_and_an_added_clue_is_spare():
    level = next(level for level in small_levels("heyawake") if level.grade.tier == "expert")
    assert diagnose(level.puzzle, solve(level.puzzle)).bottlenecks
    room = next(room for room in level.puzzle.rooms if room.number is None)
    clue = room.clue_cell, sum(room.cells >> cell & 1 for cell, mark in enumerate(level.solution) if mark == "#")
    assert clue in spare_clues(with_clue(level.puzzle, clue))


@pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))
@settings(max_examples=40)
@given(random=st.randoms(use_true_random=True))
def test_any_run_of_edits_gives_a_puzzle_that_reads_back(kind, random):
    puzzle = edits.blank_puzzle(kind, 5, 4)
    for _ in range(12):
        grid = puzzle.grid
        mirror = random.choice(list(Mirror))
        cell = random.randrange(grid.size)
        box = grid.box(*grid.place(cell), random.randint(1, 3), random.randint(1, 3))
        options = [
            edits.with_room(puzzle, box, mirror, True) if puzzle.rooms else edits.with_black(puzzle, box, True, mirror),
            edits.with_number(puzzle, cell, random.randrange(4), mirror),
            edits.erased(puzzle, 1 << cell, mirror),
            edits.resized(puzzle, random.randint(1, 6), random.randint(1, 6)),
            edits.as_kind(puzzle, random.choice(list(KINDS.values()))),
        ]
        if puzzle.rooms and cell + puzzle.cols < grid.size:
            options.append(edits.with_borders(puzzle, [(cell, cell + puzzle.cols)], random.random() < 0.7, mirror))
        if puzzle.kind == "symmetry" and puzzle.room_of(cell).opposite_sum is not None:
            options += [edits.with_letter(puzzle, cell, "S")] * 2
        puzzle = random.choice(options)
        assert read_record(write_record(puzzle)) == puzzle
