"""A turned or mirrored puzzle is the same puzzle."""

import pytest

from game.content.packs import levels
from game.rules.kinds import KINDS
from game.rules.turning import TURNINGS
from game.solve.solver import solve


@pytest.mark.parametrize("kind", KINDS)
def test_the_turned_solution_is_the_only_solution_of_the_turned_puzzle(kind):
    for entry in levels(kind)[5:100:40]:
        for turning in TURNINGS:
            verdict = solve(turning.puzzle(entry.puzzle))
            assert (verdict.solutions, verdict.solution) == (
                1,
                turning.marks(entry.puzzle.grid, entry.picture("solution")),
            )


def test_each_turning_looks_different():
    puzzle = levels("heyawake")[50].puzzle
    assert len({puzzle, *(turning.puzzle(puzzle) for turning in TURNINGS)}) == 8
