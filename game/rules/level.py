"""A puzzle with its one solution and its grade."""

from dataclasses import dataclass

from game.rules.puzzle import Puzzle


@dataclass(frozen=True)
class Grade:
    tier: str
    difficulty: float


@dataclass(frozen=True)
class Level:
    puzzle: Puzzle
    solution: str
    grade: Grade
