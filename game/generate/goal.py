"""A goal says which techniques must finish a board, and how much the board must ask of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from game.hints.choose import easiest
from game.hints.difficulty import Sweep, grade, is_won, sweeps
from game.hints.engine.board import Board
from game.hints.ladder import board_for
from game.rules.grid import ALL_CELLS, Cell, CellSet, first_cell
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, EXPERT, HARD, MEDIUM, STARTER, TIERS

_FEWEST_BOTTLENECKS = 4
_CELLS_A_BOTTLENECK = 70
MOST_HARD_STEPS_A_CELL = 0.06  # As in published expert Heyawake.

cached_grade = lru_cache(maxsize=1)(grade)  # The last puzzle that was judged is mostly the one that is kept.


class Goal(ABC):
    tier: int  # That of its hardest technique. The lower it is, the plainer a board may look.
    techniques: frozenset[str] | None = None  # If it is set, the tier's other techniques may not be needed.

    @abstractmethod
    def play(self, board: Board) -> Iterator[Sweep]:
        """Plays all that its techniques find, starting at the board's fresh cells, and pauses after each sweep.

        While a puzzle is being set, its solution may not be known, and it may even have none.
        """

    @abstractmethod
    def is_hard_enough(self, puzzle: Puzzle, solution: str) -> bool:
        """Judges a puzzle that `play` finishes. Until it is hard enough, more clues are taken away."""

    def up_to(self, tier: int) -> "Goal":
        """Returns the goal without its techniques above a tier, or itself if it has none or cannot tell."""
        return self

    def with_leeway(self, hard_steps: int) -> "Goal":
        """Returns the goal with so many further hard steps allowed, if it limits them."""
        return self

    def play_out(self, board: Board) -> None:
        for _sweep in self.play(board):
            pass

    def left_open(self, puzzle: Puzzle, solution: str, stop_at: CellSet = ALL_CELLS) -> CellSet:
        """Returns the cells that its techniques leave undecided, or none as soon as the cells `stop_at` are decided."""
        board = board_for(puzzle, puzzle.blank, solution)
        for _sweep in self.play(board):
            if not board.undecided & stop_at:
                return 0
        return board.undecided


@dataclass(frozen=True)
class TierGoal(Goal):
    """This goal has a tier's techniques, with so few hard steps that a board is no grind."""

    tier: int
    leeway: int = 0  # Further hard steps.
    techniques: frozenset[str] | None = None

    def play(self, board: Board) -> Iterator[Sweep]:
        board.taught = self.techniques
        hard_sweeps_left = self.leeway + _FEWEST_BOTTLENECKS + board.grid.size // _CELLS_A_BOTTLENECK
        undecided_before = board.undecided
        for sweep in sweeps(board, self.tier, hasty=True):
            yield sweep
            if sweep.rung.tier >= HARD:
                hard_sweeps_left -= 1
            if hard_sweeps_left == 0:
                board.fresh = undecided_before & ~board.undecided
                yield from sweeps(board, MEDIUM, hasty=True)
                return
        # The player has won once only empty cells are left, so those may take the next tier.
        if self.tier == STARTER and is_won(board):
            board.fresh = board.grid.everything
            yield from sweeps(board, EASY)

    def is_hard_enough(self, puzzle: Puzzle, solution: str) -> bool:
        return cached_grade(puzzle, solution).tier == TIERS[self.tier]

    def up_to(self, tier: int) -> Goal:
        return TierGoal(tier, techniques=self.techniques) if self.tier > tier else self

    def with_leeway(self, hard_steps: int) -> Goal:
        return replace(self, leeway=hard_steps)


def is_grind(puzzle: Puzzle, solution: str, leeway: int = 0) -> bool:
    """Tells whether a player who follows the hints needs more than a few hard steps. A sweep takes several at once."""
    most_hard_steps = max(_FEWEST_BOTTLENECKS, int(MOST_HARD_STEPS_A_CELL * puzzle.grid.size)) + leeway
    board = board_for(puzzle, puzzle.blank, solution)
    near: Cell = 0
    for _hard_step in range(most_hard_steps + 1):
        board.fresh = puzzle.grid.everything
        for sweep in sweeps(board, MEDIUM, hasty=True):
            near = first_cell(sweep.decided)
        if not board.undecided:
            return False
        if choice := easiest(board, near, EXPERT):
            for cell, mark in choice.moves:
                board.play(1 << cell, mark)
    return True


def opening_share(puzzle: Puzzle, solution: str) -> float:
    """Returns the share of the board that is decided before the first hard step."""
    return 1 - TierGoal(MEDIUM).left_open(puzzle, solution).bit_count() / puzzle.grid.size
