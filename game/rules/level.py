"""A puzzle with its one solution and its grade."""

from dataclasses import dataclass

from game.rules.puzzle import Puzzle
from game.rules.tiers import TIERS


@dataclass(frozen=True)
class Grade:
    tier: str  # What a player must know.
    difficulty: float  # How much work it is, from 0 to 100.

    @property
    def rank(self) -> tuple[int, float]:
        """Levels are numbered in this order."""
        return TIERS.index(self.tier), self.difficulty


@dataclass(frozen=True)
class Level:
    puzzle: Puzzle
    solution: str
    grade: Grade
