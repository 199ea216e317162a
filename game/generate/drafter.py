"""What the generator needs from each way of setting a puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.generate.goal import Goal
from game.generate.themes import PuzzleTheme
from game.rules.grid import Grid
from game.rules.kinds import Kind
from game.rules.puzzle import Puzzle

Report = Callable[[float], None]


class Order(NamedTuple):
    kind: Kind
    grid: Grid
    goal: Goal
    theme: PuzzleTheme | None


class Candidate(NamedTuple):
    puzzle: Puzzle
    solution: str


class Drafter(ABC):
    """One attempt at an order. `plainness`, from 0 to 1, is how far it may stray from a published puzzle's look."""

    def __init__(self, order: Order, random: Random, plainness: float) -> None:
        self.kind, self.grid, self.goal, self.theme = order
        self.random = random
        self.plainness = plainness
        self.spent = 1  # In boards tried.

    @abstractmethod
    def draft(self, report: Report) -> Candidate | None:
        """A puzzle that the goal's techniques finish. It may be too easy, and have more clues than it needs."""

    @abstractmethod
    def spare_clues(self, puzzle: Puzzle) -> list[int]:
        """The cells of the numbers, in the order in which to try without them."""

    @abstractmethod
    def enough_numbers(self, puzzle: Puzzle) -> int:
        """How many numbers to keep even if fewer would do."""

    @abstractmethod
    def is_worthy(self, puzzle: Puzzle) -> bool:
        """Whether a finished puzzle may be a level."""
