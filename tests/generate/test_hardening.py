from random import Random

import pytest

from game.generate.drafter import Candidate, Order
from game.generate.generator import generate
from game.generate.goal import TierGoal
from game.generate.hardening import hardened
from game.generate.rooms.drafter import Reshader
from game.generate.themes import PuzzleTheme, themes_of
from game.hints.difficulty import grade
from game.rules.kinds import KINDS
from game.rules.tiers import HARD
from game.solve.solver import Verdict, solve


def medium_board_and_drafter(kind, seed):
    level = generate(KINDS[kind], 8, 8, "medium", str(seed))
    drafter = Reshader(Order(KINDS[kind], level.puzzle.grid, TierGoal(HARD), None), Random(seed), plainness=0)
    drafter.hardening_patience = 100
    return Candidate(level.puzzle, level.solution), drafter


@pytest.mark.parametrize("kind", ["heyawake", "symmetry"])
def test_most_medium_boards_turn_hard_and_keep_their_only_solution(kind):
    hard_boards = []
    for seed in range(5):
        medium, drafter = medium_board_and_drafter(kind, seed)
        if hard := hardened(drafter, medium, is_fit=lambda candidate: grade(*candidate).tier == "hard"):
            hard_boards.append((hard.puzzle, medium.solution))
    assert len(hard_boards) >= 3
    assert all(solve(puzzle) == Verdict(1, solution) for puzzle, solution in hard_boards)


def test_no_board_comes_of_it_that_is_not_fit():
    medium, drafter = medium_board_and_drafter("heyawake", seed=0)
    assert hardened(drafter, medium, is_fit=lambda candidate: False) is None


@pytest.mark.parametrize("theme", PuzzleTheme)
def test_a_hard_board_keeps_its_theme(theme):
    level = generate(KINDS["heyawake"], 9, 9, "hard", "1", theme=theme)
    assert theme in themes_of(level.puzzle, level.solution)
    assert solve(level.puzzle) == Verdict(1, level.solution)
