"""Rush: small boards against a countdown, where each solve adds time."""

from dataclasses import dataclass

from game.rules.puzzle import Puzzle

START_SECONDS = 90
SKIP_SECONDS = 10


def rush_terms(made: int) -> tuple[int, str]:
    return (
        (5, "starter")
        if made < 4
        else (6, "starter")
        if made < 7
        else (6, "easy")
        if made < 12
        else (7, "easy")
    )


@dataclass
class Rush:
    seconds_left: float = START_SECONDS
    solved: int = 0

    @property
    def is_over(self) -> bool:
        return self.seconds_left <= 0

    def count_solve(self, puzzle: Puzzle) -> int:
        """The seconds that it earned: fewer as the run goes on, so that every run ends."""
        bonus = max(5, round(puzzle.grid.size * 0.8 * 0.95**self.solved))
        self.solved += 1
        self.seconds_left += bonus
        return bonus
