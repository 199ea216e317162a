"""Rush: small boards against a countdown, where each solve adds time."""

from dataclasses import dataclass

from game.rules.puzzle import Puzzle

START_SECONDS = 90
SKIP_SECONDS = 10
RUSH_AHEAD = 3  # Boards that are kept ready.
_STAGES = ((12, 7, "easy"), (7, 6, "easy"), (4, 6, "starter"), (0, 5, "starter"))  # From which board on.


def rush_terms(made: int) -> tuple[int, str]:
    return next((side, tier) for first, side, tier in _STAGES if made >= first)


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
