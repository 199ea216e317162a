"""A drafter is one way of setting a puzzle. This is what the generator needs from each."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.generate.goal import Goal
from game.generate.themes import PuzzleTheme
from game.rules.grid import Cell, Grid
from game.rules.kinds import Kind
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle

ProgressReport = Callable[[float], None]  # It is told the share of the work that is done.


class Order(NamedTuple):
    kind: Kind
    grid: Grid
    goal: Goal
    theme: PuzzleTheme | None


class Candidate(NamedTuple):
    """A candidate is a solved puzzle that may yet be changed or turned down."""

    puzzle: Puzzle
    solution: str


class Drafter(ABC):
    """A drafter makes one attempt at an order."""

    def __init__(self, order: Order, random: Random, plainness: float) -> None:
        self.kind = order.kind
        self.grid = order.grid
        self.goal = order.goal
        self.theme = order.theme
        self.random = random
        self.plainness = plainness  # From 0 to 1: how far a board may stray from a published puzzle's look.
        self.spent = 1  # Its share of the budget, in boards tried.

    def random_mirror(self) -> Mirror:
        """Picks the mirror that the theme asks for, if it asks for one. Setters mostly choose the half turn."""
        if self.theme is not PuzzleTheme.SYMMETRIC:
            return Mirror.NONE
        return Mirror.LEFT_RIGHT if self.random.random() < 0.25 else Mirror.HALF_TURN

    @abstractmethod
    def draft(self, report: ProgressReport) -> Candidate | None:
        """Makes a puzzle that the goal's techniques finish. It may be too easy, and have more clues than it needs."""

    def numbers_to_try_without(self, puzzle: Puzzle) -> list[Cell]:
        """Returns the cells of the numbers, in the order in which the generator tries to take them away."""
        return self.random.sample(list(puzzle.number_at), len(puzzle.numbers))

    @abstractmethod
    def enough_numbers(self, puzzle: Puzzle) -> int:
        """Returns how many numbers to keep even if fewer would do."""

    def opens_well(self, puzzle: Puzzle, solution: str) -> bool:
        """Judges a puzzle that is hard enough. Until it opens well, more numbers are taken away, if they can be."""
        return True

    @abstractmethod
    def is_worthy(self, puzzle: Puzzle) -> bool:
        """Tells whether a finished puzzle may be a level."""
