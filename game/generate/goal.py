"""What must finish a board, and what the board must ask for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from game.hints.board import Board
from game.hints.difficulty import grade, sweeps
from game.hints.ladder import EASY, STARTER, TIERS
from game.rules.marks import EMPTY, cells_with
from game.rules.puzzle import Puzzle


class Goal(Protocol):
    @property
    def tier(self) -> int:
        """That of its hardest technique. The lower it is, the plainer a board may look."""

    def play(self, board: Board) -> Iterator[object]:
        """Play all that its techniques find, starting at the board's fresh cells, and pause after each step."""

    def is_needed(self, puzzle: Puzzle, solution: str) -> bool:
        """Whether a puzzle that `play` finishes is hard enough. Until it is, more clues are taken away."""


@dataclass(frozen=True)
class TierGoal:
    tier: int

    def play(self, board: Board) -> Iterator[object]:
        yield from sweeps(board, self.tier, hasty=True)
        # The player has won once only empty cells are left, so those may take the next tier.
        if self.tier == STARTER and board.guide and not board.undecided & ~cells_with(board.guide, EMPTY):
            board.fresh = board.grid.everything
            yield from sweeps(board, EASY)

    def is_needed(self, puzzle: Puzzle, solution: str) -> bool:
        return grade(puzzle, solution).tier == TIERS[self.tier]
