"""The stars and the score of a win."""

from collections.abc import Collection
from typing import NamedTuple

from game.play.game import Game
from game.play.ledger import POINTS_A_CELL
from game.progression.par import par_seconds
from game.rules.grid import CellSet

_TIME_BONUS_RATE = 3  # With all of the par time left, each cell pays this many times over.


class ScoreParts(NamedTuple):
    shapes: int = 0
    combo: int = 0
    time: int = 0
    unaided: int = 0


def stars_earned(game: Game, difficulty: float | None) -> int:
    """A win earns one star, one more for needing no help, and one more for a time under par."""
    if game.saw_solution or game.came_mostly_solved:
        return 0
    stars = 1
    if game.is_own_work and not game.helped:
        stars += 1
    if game.is_own_work and game.seconds <= par_seconds(game.puzzle, difficulty):
        stars += 1
    return stars


def par_left(game: Game, difficulty: float | None, seconds: float) -> float:
    """Returns the share of the par time that is left after these seconds."""
    return max(0, 1 - seconds / par_seconds(game.puzzle, difficulty))


def score_parts(game: Game, shapes: Collection[CellSet], difficulty: float | None) -> ScoreParts:
    if not game.is_own_work:
        return ScoreParts()
    cells = game.puzzle.grid.size
    without_combos = game.ledger.points(shapes, top_rate=1)
    return ScoreParts(
        shapes=without_combos,
        combo=game.ledger.points(shapes) - without_combos,
        time=POINTS_A_CELL * round(_TIME_BONUS_RATE * cells * par_left(game, difficulty, game.seconds)),
        unaided=0 if game.helped else POINTS_A_CELL * cells,
    )


def clock_text(seconds: float) -> str:
    minutes, seconds_over = divmod(int(seconds), 60)
    hours, minutes_over = divmod(minutes, 60)
    return f"{hours}:{minutes_over:02}:{seconds_over:02}" if hours else f"{minutes}:{seconds_over:02}"
