from dataclasses import dataclass
from random import Random
from statistics import median

import pytest

from game.content.packs import levels
from game.generate.generator import generate, make
from game.generate.goal import Goal, TierGoal, is_grind, opening_share
from game.generate.themes import PuzzleTheme, themes_for, themes_of
from game.hints.difficulty import grade, sweeps
from game.rules.kinds import KINDS
from game.rules.puzzle import PuzzleError
from game.rules.tiers import EASY, STARTER, TIERS
from game.solve.solver import solve
from tests.boards import verdict_of
from tools.level_measures import count_what_ifs, proved_techniques


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("tier", "side"), list(zip(TIERS, (6, 7, 7, 8, 7))))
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


@pytest.mark.parametrize(
    ("kind", "theme"), [(name, theme) for name, kind in KINDS.items() for theme in themes_for(kind)]
)
def test_every_kind_is_made_with_each_of_its_themes(kind, theme):
    level = generate(KINDS[kind], 10, 10, "medium", "1", theme=theme)
    assert theme in themes_of(level.puzzle, level.solution)
    assert solve(level.puzzle) == verdict_of(level)


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if kind.largest_side >= 24])
def test_a_wide_board_is_made(kind):
    level = generate(KINDS[kind], 14, 24, "medium", "1")
    assert (level.puzzle.cols, level.puzzle.rows, level.grade.tier) == (24, 14, "medium")
    assert solve(level.puzzle) == verdict_of(level)


@pytest.mark.parametrize(("kind", "rows", "cols"), [("shakashaka", 6, 6), ("heyawake", 4, 7), ("heyawacky", 7, 4)])
def test_a_grand_board_is_made_in_the_least_space_that_holds_one(kind, rows, cols):
    level = generate(KINDS[kind], rows, cols, "easy", "1", theme=PuzzleTheme.GRAND)
    assert PuzzleTheme.GRAND in themes_of(level.puzzle, level.solution)


@pytest.mark.parametrize(
    ("kind", "rows", "cols", "cause"),
    [("shakashaka", 5, 20, "too small"), ("heyawake", 6, 6, "too small"), ("starwacky", 9, 9, "not generated with")],
)
def test_an_impossible_theme_is_refused(kind, rows, cols, cause):
    with pytest.raises(PuzzleError, match=cause):
        generate(KINDS[kind], rows, cols, "easy", "1", theme=PuzzleTheme.GRAND)


@pytest.mark.parametrize(
    ("kind", "shares"),
    [("shakashaka", {(0,): (0.01, 0.12), (3, 4): (0.25, 0.5)}), ("heyawake", {(1,): (0.1, 0.25)})],
)
def test_boards_without_a_theme_have_the_published_mix_of_numbers(kind, shares):
    boards = [generate(KINDS[kind], 10, 12, "easy", str(seed)).puzzle for seed in range(10)]
    written = [number for puzzle in boards for _, number in puzzle.numbers]
    for numbers, (least, most) in shares.items():
        assert least <= sum(number in numbers for number in written) / len(written) <= most, numbers


def test_a_grind_is_told_from_a_few_bottlenecks():
    experts = [entry.level for entry in levels("heyawake") if entry.grade.tier == "expert"]
    small = [level for level in experts if level.puzzle.grid.size <= 72][::3]
    mildest, *_, worst = sorted(small, key=lambda level: count_what_ifs(proved_techniques(level)))
    assert not is_grind(mildest.puzzle, mildest.solution)
    assert is_grind(worst.puzzle, worst.solution)


@dataclass
class NeedsEasySteps(Goal):
    """A goal that is no tier: easy techniques finish the board, and starter ones leave half of it open."""

    tier: int = EASY

    def play(self, board):
        return sweeps(board, EASY)

    def is_hard_enough(self, puzzle, solution):
        return 2 * TierGoal(STARTER).left_open(puzzle, solution).bit_count() >= puzzle.grid.size


@pytest.mark.parametrize("kind", ["shakashaka", "heyawake"])
def test_a_board_is_made_for_any_goal(kind):
    goal = NeedsEasySteps()
    level = make(KINDS[kind], 7, 7, goal, Random(1))
    assert goal.is_hard_enough(level.puzzle, level.solution)
    assert not goal.left_open(level.puzzle, level.solution)


def test_hard_heyawake_open_with_their_idea():
    made = [generate(KINDS["heyawake"], 9, 9, "hard", str(seed)) for seed in range(3)]
    assert median(opening_share(level.puzzle, level.solution) for level in made) < 0.55


@pytest.mark.parametrize("tier", ["starter", "hard"])
def test_a_large_akichiwake_is_made_though_its_numbers_need_not_be_reached(tier):
    level = generate(KINDS["akichiwake"], 14, 14, tier, "1")
    assert (level.grade.tier, level.puzzle.exact, solve(level.puzzle).solutions) == (tier, False, 1)
