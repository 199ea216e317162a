import pytest

from game.generate.generator import generate
from game.hints.difficulty import grade
from game.rules.kinds import KINDS
from game.rules.puzzle import PuzzleError
from game.rules.tiers import TIERS
from game.solve.solver import solve
from tests.boards import verdict_of


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("tier", "side"), list(zip(TIERS, (6, 7, 7, 10, 8))))
def test_every_kind_is_made_at_every_tier(kind, tier, side):
    level = generate(KINDS[kind], side, side, tier, "1")
    assert (level.puzzle.kind, level.puzzle.rows, level.puzzle.cols) == (kind, side, side)
    assert solve(level.puzzle) == verdict_of(level)
    assert grade(level.puzzle, level.solution).tier == tier


@pytest.mark.parametrize("kind", KINDS)
def test_the_seed_decides_the_puzzle(kind):
    first, again, other = (generate(KINDS[kind], 7, 7, "easy", seed) for seed in "112")
    assert first == again != other


@pytest.mark.parametrize(
    ("kind", "rows", "cols", "cause"),
    [("heyawake", 2, 9, "sides from"), ("shakashaka", 50, 50, "sides from"), ("starwacky", 6, 7, "square")],
)
def test_an_impossible_size_is_refused(kind, rows, cols, cause):
    with pytest.raises(PuzzleError, match=cause):
        generate(KINDS[kind], rows, cols, "easy", "1")


@pytest.mark.parametrize("seed", [0, 1, 7])
def test_large_star_boards_do_not_run_out_of_budget(seed):
    assert generate(KINDS["starwacky"], 10, 10, "medium", f"benchmark {seed}").grade.tier == "medium"


def test_a_tier_that_cannot_be_met_ends_in_a_message():
    with pytest.raises(PuzzleError, match="No expert Starwacky of 4x4"):
        generate(KINDS["starwacky"], 4, 4, "expert", "1")
