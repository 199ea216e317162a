"""Par times and stars."""

from game.play.game import TICK_SECONDS, Game
from game.rules.puzzle import Puzzle


def par_seconds(puzzle: Puzzle, difficulty: float) -> int:
    seconds = 15 + puzzle.grid.size * (1.2 + difficulty / 20)
    return round(seconds / TICK_SECONDS) * TICK_SECONDS


def is_under_par(game: Game, difficulty: float | None) -> bool:
    """Until the difficulty is known, only a time that beats every par counts."""
    return game.seconds <= par_seconds(game.puzzle, difficulty or 0)


def stars_earned(game: Game, difficulty: float | None) -> int:
    """One each for solving, for doing so without help, and under par. A shown solution earns none."""
    return 0 if game.saw_solution else 1 + (not game.helped) + is_under_par(game, difficulty)


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
