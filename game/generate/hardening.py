"""Hardening is hill climbing on a finished puzzle: a small change stays if the easier techniques stall no later.

Few boards are hard by chance, and a change costs far less than a new board.
"""

from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

from game.generate.drafter import Candidate, Drafter
from game.generate.goal import Goal
from game.rules.grid import CellSet, cells_in
from game.rules.tiers import EXPERT, HARD, MEDIUM

_WORTH_OF_AN_OPEN_CELL = {MEDIUM: 1, HARD: 3, EXPERT: 3}  # At the first step of each tier.
_EARLY_SHARE = 0.6  # Changes are made in the part of the board that is solved first.
_CHANGES_A_SOLVE = 60  # Most leave several solutions, which shows without a full solve.
_OPENING_PATIENCE = 200  # Divided by a board's side, it gives the solves that may go into an earlier hard step.
_SOLVES_A_REFUSAL = 10  # Judging a whole puzzle takes as long as so many.


class _Solve(NamedTuple):
    """This is how the goal's techniques finish a candidate."""

    candidate: Candidate
    early_cells: CellSet
    open_at: dict[int, int]  # For each tier up to the hardest that is needed, the cells that the lower ones leave open.
    merit: int


def _solved(candidate: Candidate, goal: Goal, least_merit: int = 0) -> _Solve | None:
    """Returns None if the goal's techniques stall, or as soon as the least merit is out of reach."""
    board = candidate.board_with(solved=0)
    size = board.grid.size
    early_cells: CellSet = 0
    open_at: dict[int, int] = {}

    def merit_at_best() -> int:
        counts = {tier: open_at.get(tier, board.undecided.bit_count()) for tier in range(MEDIUM, goal.tier + 1)}
        for_needing_the_tier = size if counts[goal.tier] else 0
        return for_needing_the_tier + sum(_WORTH_OF_AN_OPEN_CELL[tier] * count for tier, count in counts.items())

    for sweep in goal.play(board):
        if early_cells.bit_count() <= _EARLY_SHARE * size:
            early_cells |= sweep.decided
        for tier in range(sweep.rung.tier + 1):
            open_at.setdefault(tier, (board.undecided | sweep.decided).bit_count())
        if merit_at_best() < least_merit:
            return None
    return None if board.undecided else _Solve(candidate, early_cells, open_at, merit_at_best())


def _promising_change(drafter: Drafter, solve: _Solve) -> Candidate | None:
    """Returns a changed puzzle whose changed part can be solved, supposing that all else is."""
    cells = list(cells_in(solve.early_cells))
    for _try in range(_CHANGES_A_SOLVE if cells else 0):
        change = drafter.varied(solve.candidate, drafter.random.choice(cells))
        if change and not change.left_open(drafter.goal.up_to(MEDIUM)):
            return change.candidate
    return None


def hardened(drafter: Drafter, candidate: Candidate, is_fit: Callable[[Candidate], bool]) -> Candidate | None:
    """Changes a puzzle until it needs the goal's tier, and an early hard step too if that can be had soon."""
    goal = drafter.goal
    size = drafter.grid.size

    def is_ready(solve: _Solve) -> bool:
        return goal.tier in solve.open_at and solve.open_at[HARD] >= (1 - drafter.longest_opening) * size

    def patience_with(solve: _Solve) -> int:
        return _OPENING_PATIENCE // isqrt(size) if goal.tier in solve.open_at else drafter.hardening_patience

    best = _solved(candidate, goal)
    if best is None:
        return None
    solves = 0
    while not is_ready(best) and solves < patience_with(best) and (change := _promising_change(drafter, best)):
        solves += 1
        drafter.spent += goal.tier
        new = _solved(change, goal, best.merit)
        if new and is_ready(new) and not is_fit(change):
            solves += _SOLVES_A_REFUSAL
        elif new:
            best = new
    return best.candidate if is_fit(best.candidate) else None
