"""Par times, stars, and the tally of a win."""

from collections.abc import Collection
from typing import NamedTuple

from game.play.game import TICK_SECONDS, Game
from game.play.ledger import POINTS_A_CELL
from game.rules.puzzle import Puzzle


class Tally(NamedTuple):
    shapes: int = 0
    combo: int = 0
    time: int = 0
    unaided: int = 0


def par_seconds(puzzle: Puzzle, difficulty: float) -> int:
    seconds = 15 + puzzle.grid.size * (1.2 + difficulty / 20)
    return round(seconds / TICK_SECONDS) * TICK_SECONDS


def is_under_par(game: Game, difficulty: float | None) -> bool:
    """Until the difficulty is known, only a time that beats every par counts."""
    return game.seconds <= par_seconds(game.puzzle, difficulty or 0)


def stars_earned(game: Game, difficulty: float | None) -> int:
    """One each for solving, for doing so without help, and under par. A shown solution earns none."""
    if not game.is_own_work:
        return 0 if game.saw_solution else 1
    return 1 + (not game.helped) + is_under_par(game, difficulty)


def par_left(game: Game, difficulty: float | None, seconds: float) -> float:
    return max(0, 1 - seconds / par_seconds(game.puzzle, difficulty or 0))


def tally_of(game: Game, finished: Collection[int], difficulty: float | None) -> Tally:
    if not game.is_own_work:
        return Tally()
    plain = game.ledger.points(finished, top_rate=1)
    cells = game.puzzle.grid.size
    time = round(3 * cells * par_left(game, difficulty, game.seconds))
    return Tally(
        plain, game.ledger.points(finished) - plain, POINTS_A_CELL * time, POINTS_A_CELL * cells * (not game.helped)
    )


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
