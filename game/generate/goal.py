"""What must finish a board, and what the board must ask for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from game.hints.board import Board
from game.hints.difficulty import grade, sweeps
from game.hints.ladder import EASY, HARD, STARTER, TIERS, board_for
from game.rules.marks import EMPTY, cells_with
from game.rules.puzzle import Puzzle

_FEWEST_BOTTLENECKS, _CELLS_A_BOTTLENECK = 3, 45


class Goal(Protocol):
    @property
    def tier(self) -> int:
        """That of its hardest technique. The lower it is, the plainer a board may look."""

    def play(self, board: Board) -> Iterator[object]:
        """Play all that its techniques find, starting at the board's fresh cells, and pause after each step.

        While a puzzle is being set, the board may have no guide, or even no solution.
        """

    def is_needed(self, puzzle: Puzzle, solution: str) -> bool:
        """Whether a puzzle that `play` finishes is hard enough. Until it is, more clues are taken away."""


@dataclass(frozen=True)
class TierGoal:
    """A tier's techniques, with so few hard steps that a board is no grind."""

    tier: int
    most_hard_steps: int | None = None  # Else by the board's size.

    def play(self, board: Board) -> Iterator[object]:
        allowed = self.most_hard_steps or _FEWEST_BOTTLENECKS + board.grid.size // _CELLS_A_BOTTLENECK
        before = board.undecided
        for rung, *_ in sweeps(board, self.tier, hasty=True):
            yield rung
            if not (allowed := allowed - (rung.tier >= HARD)):
                board.fresh = before ^ board.undecided
                yield from sweeps(board, HARD - 1, hasty=True)
                return
        # The player has won once only empty cells are left, so those may take the next tier.
        if self.tier == STARTER and board.guide and not board.undecided & ~cells_with(board.guide, EMPTY):
            board.fresh = board.grid.everything
            yield from sweeps(board, EASY)

    def is_needed(self, puzzle: Puzzle, solution: str) -> bool:
        return grade(puzzle, solution).tier == TIERS[self.tier]


def quick_part(goal: Goal) -> Goal:
    """Those of a goal's techniques that take no search, where that is known."""
    return TierGoal(EASY) if isinstance(goal, TierGoal) and goal.tier > EASY else goal


def left_open(puzzle: Puzzle, solution: str, goal: Goal, enough: int = -1) -> int:
    """The cells that a goal's techniques leave undecided; none as soon as the cells `enough` are decided."""
    board = board_for(puzzle, puzzle.blank, solution)
    for _step in goal.play(board):
        if not board.undecided & enough:
            return 0
    return board.undecided
