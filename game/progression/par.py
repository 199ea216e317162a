"""The time to beat on a puzzle."""

from game.rules.difficulty_scale import work_of
from game.rules.puzzle import Puzzle

TICK_SECONDS = 5  # The clock shows whole ticks, so a par is one too.
_SECONDS_TO_SETTLE = 15
_SECONDS_A_CELL = 1.5  # For marking it.
_SECONDS_A_WORK = 3  # For thinking.


def par_seconds(puzzle: Puzzle, difficulty: float | None) -> int:
    """While the difficulty is not known, the par is the shortest that the puzzle could have."""
    seconds = _SECONDS_TO_SETTLE + _SECONDS_A_CELL * puzzle.grid.size + _SECONDS_A_WORK * work_of(difficulty or 0)
    return round(seconds / TICK_SECONDS) * TICK_SECONDS
