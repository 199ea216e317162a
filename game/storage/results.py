"""Saves a won game, and notes it in the progress."""

from datetime import date

from game.play.analysis import PuzzleAnalysis
from game.play.game import Game
from game.play.scoring import score_parts, stars_earned
from game.progression.par import par_seconds
from game.progression.progress import Progress
from game.rules.judge import finished_areas
from game.rules.marks import completed
from game.storage.store import Store


def save_win(store: Store, game: Game, today: date, difficulty: float | None) -> None:
    game.won_on = today.isoformat()
    game.par = par_seconds(game.puzzle, difficulty)
    game.difficulty = difficulty or 0.0
    mode = game.mode
    result = game.result

    def note(progress: Progress) -> None:
        mode.note_fresh_win(progress, result)
        mode.note_win(progress, result)
        progress.note_to_study(result)

    store.save_game(game)
    store.update(note)


def settle_stars(store: Store, game: Game, analysis: PuzzleAnalysis) -> None:
    """A game that is won before its puzzle is graded gets its par star and time bonus once the par is known."""

    def settle() -> None:
        if game.stars is None:
            return
        shapes = finished_areas(game.puzzle, completed(game.marks))
        stars = stars_earned(game, analysis.difficulty)
        score = sum(score_parts(game, shapes, analysis.difficulty)) if game.score else 0
        if stars > game.stars or score > game.score:
            game.stars = max(stars, game.stars)
            game.score = max(score, game.score)
            result = game.result
            store.save_game(game)
            store.update(lambda progress: progress.note_best(result))

    analysis.listen(settle)
