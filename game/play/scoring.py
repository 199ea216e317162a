"""The stars of a win, and the time to beat."""

from game.play.analysis import PuzzleAnalysis
from game.play.game import TICK_SECONDS, Game
from game.rules.difficulty_scale import work_of
from game.rules.puzzle import Puzzle

_SECONDS_TO_SETTLE = 15
_SECONDS_A_CELL = 1.5  # For marking it.
_SECONDS_A_WORK = 3  # For thinking.


def par_seconds(puzzle: Puzzle, difficulty: float | None) -> int:
    """It is in whole ticks of the clock. While the difficulty is not known, it is the shortest that it could be."""
    seconds = _SECONDS_TO_SETTLE + _SECONDS_A_CELL * puzzle.grid.size + _SECONDS_A_WORK * work_of(difficulty or 0)
    return round(seconds / TICK_SECONDS) * TICK_SECONDS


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


def settle_stars(game: Game, analysis: PuzzleAnalysis) -> bool:
    """A game that was won before its puzzle was graded gets its tier, and perhaps its par star. Says if it changed."""
    if game.stars is None or game.tier or analysis.difficulty is None:
        return False
    game.stars = max(game.stars, stars_earned(game, analysis.difficulty))
    game.tier = analysis.grade.tier if analysis.grade else ""
    return True
