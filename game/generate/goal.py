"""What must finish a board, and what the board must ask for."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from game.hints.choose import easiest
from game.hints.difficulty import grade, sweeps
from game.hints.engine.board import Board
from game.hints.ladder import board_for
from game.rules.grid import first_cell
from game.rules.marks import EMPTY, cells_with
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, EXPERT, HARD, MEDIUM, STARTER, TIERS

_FEWEST_BOTTLENECKS = 4
_CELLS_A_BOTTLENECK = 70
MOST_HARD_STEPS_A_CELL = 0.06  # As in published expert Heyawake.

graded = lru_cache(maxsize=1)(grade)  # The last puzzle that was judged is mostly the one that is kept.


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
    leeway: int = 0  # Further hard steps.

    def play(self, board: Board) -> Iterator[object]:
        allowed = self.leeway + _FEWEST_BOTTLENECKS + board.grid.size // _CELLS_A_BOTTLENECK
        before = board.undecided
        for rung, *_ in sweeps(board, self.tier, hasty=True):
            yield rung
            if not (allowed := allowed - (rung.tier >= HARD)):
                board.fresh = before ^ board.undecided
                yield from sweeps(board, MEDIUM, hasty=True)
                return
        # The player has won once only empty cells are left, so those may take the next tier.
        if (
            self.tier == STARTER
            and board.known_solution
            and not board.undecided & ~cells_with(board.known_solution, EMPTY)
        ):
            board.fresh = board.grid.everything
            yield from sweeps(board, EASY)

    def is_needed(self, puzzle: Puzzle, solution: str) -> bool:
        return graded(puzzle, solution).tier == TIERS[self.tier]


def up_to(tier: int, goal: Goal) -> Goal:
    """The goal without its techniques above a tier, where it is known which those are."""
    return TierGoal(tier) if isinstance(goal, TierGoal) and goal.tier > tier else goal


def with_leeway(goal: Goal, hard_steps: int) -> Goal:
    return TierGoal(goal.tier, hard_steps) if isinstance(goal, TierGoal) else goal


def is_grind(puzzle: Puzzle, solution: str, leeway: int = 0) -> bool:
    """Whether a player who follows the hints needs more than a few hard steps. `play` takes several at a time."""
    board = board_for(puzzle, puzzle.blank, solution)
    near = 0
    for _hard_step in range(max(_FEWEST_BOTTLENECKS, int(MOST_HARD_STEPS_A_CELL * puzzle.grid.size)) + leeway + 1):
        board.fresh = puzzle.grid.everything
        for _rung, decided, _has_piece in sweeps(board, MEDIUM, hasty=True):
            near = first_cell(decided)
        if not board.undecided:
            return False
        choice = easiest(board, near, EXPERT)
        for cell, mark in choice.moves if choice else ():
            board.play(1 << cell, mark)
    return True


def left_open(puzzle: Puzzle, solution: str, goal: Goal, enough: int = -1) -> int:
    """The cells that a goal's techniques leave undecided; none as soon as the cells `enough` are decided."""
    board = board_for(puzzle, puzzle.blank, solution)
    for _step in goal.play(board):
        if not board.undecided & enough:
            return 0
    return board.undecided
