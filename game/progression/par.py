"""The time to beat on a puzzle."""

from game.rules.puzzle import Puzzle

TICK_SECONDS = 5  # The clock shows whole ticks, so a par is one too.


def par_seconds(puzzle: Puzzle, difficulty: float | None) -> int:
    """While the difficulty is not known, the par is the shortest that the puzzle could have."""
    seconds_a_cell = 1.2 + (difficulty or 0) / 20
    seconds = 15 + puzzle.grid.size * seconds_a_cell
    return round(seconds / TICK_SECONDS) * TICK_SECONDS
