"""What spares the hints work must not change what they find."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.packs import levels
from game.hints.difficulty import sweeps
from game.hints.engine.deduction import deferred
from game.hints.engine.what_if import MOST_WAYS, TO_THE_END, refuted, supposing, with_length
from game.hints.ladder import board_for
from game.hints.rooms.packing import placements
from game.hints.rooms.room_ways import room_patterns
from game.hints.rooms.what_ifs import what_if_with_patterns
from game.rules.grid import cell_set, cells_in, grid_of
from game.rules.marks import EMPTY, SHADED
from game.rules.tiers import EASY
from tests.boards import ROOM_KINDS


@settings(max_examples=200)
@given(st.sets(st.integers(0, 19), max_size=7), st.none() | st.integers(0, 4), st.booleans())
def test_placements_are_all_the_sets_of_cells_that_do_not_touch(free, count, has_stars):
    grid = grid_of(5, 4)
    reach = grid.around if has_stars else grid.beside
    sets = (cell_set(cells) for size in (range(8) if count is None else [count]) for cells in combinations(free, size))
    expected = sorted(cells for cells in sets if not cells & reach(cells))
    found = placements(grid, has_stars, 0, cell_set(free), count, lambda _: True)
    assert found is None if len(expected) > MOST_WAYS else sorted(found) == expected


@pytest.mark.parametrize("kind", ROOM_KINDS)
def test_what_ifs_miss_no_failure_and_know_their_lengths(kind):
    puzzle = levels(kind)[-1].puzzle
    board = board_for(puzzle, puzzle.blank)
    list(sweeps(board, EASY))
    board.fresh = board.grid.everything
    start = board.with_more_finders(room_patterns)
    expected = []
    for cell in cells_in(board.undecided):
        for mark, instead in ((SHADED, EMPTY), (EMPTY, SHADED)):
            if (trial := supposing(start, ((1 << cell, mark),), TO_THE_END)).broken:
                whole = refuted("what-if", cell, mark, instead, trial)
                assert with_length(deferred("what-if", whole.fills, whole.worked_out), trial).length == whole.length
                expected.append(whole.fills)
    assert expected
    assert [found.fills for found in what_if_with_patterns(board)] == expected
