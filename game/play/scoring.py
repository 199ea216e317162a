"""Par times and stars."""

from game.play.game import TICK_SECONDS, Game
from game.rules.puzzle import Puzzle


def par_seconds(puzzle: Puzzle, difficulty: float) -> int:
    seconds = 15 + puzzle.grid.size * (1.2 + difficulty / 20)
    return round(seconds / TICK_SECONDS) * TICK_SECONDS


def star_goals(game: Game, difficulty: float) -> tuple[bool, bool, bool]:
    """Solved; without help; under par. A shown solution earns none."""
    if game.saw_solution:
        return False, False, False
    return True, not game.helped, game.seconds <= par_seconds(game.puzzle, difficulty)


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
