"""Notes a won game in the progress."""

from datetime import date

from game.play.analysis import PuzzleAnalysis
from game.play.game import Game, Mode
from game.play.scoring import par_seconds, stars_earned, tally_of
from game.progression.progress import Progress, Result
from game.rules.judge import finished_areas
from game.rules.marks import completed
from game.storage.store import Store


def note_win(store: Store, game: Game, today: date, difficulty: float | None) -> None:
    result = Result.of(game)
    par = par_seconds(game.puzzle, difficulty or 0)
    combo = game.ledger.combo.longest

    def note(progress: Progress) -> None:
        progress.note_result(result)
        if result.mode is Mode.ENDLESS:
            progress.note_endless_run(progress.endless_run + 1 if result.is_own_work else 0)
        if result.is_own_work:
            progress.note_record("combo", combo)
            progress.note_pace(today, result.seconds, par)

    store.update(note)


def note_missed_win(store: Store, game: Game) -> None:
    """For a game that was killed between the two writes of a win."""
    if game.puzzle.key not in store.progress.stars:
        result = Result.of(game)
        store.update(lambda progress: progress.note_result(result))


def settle_stars(store: Store, game: Game, analysis: PuzzleAnalysis) -> None:
    """A game that is won before its puzzle is graded gets its par star and time bonus once the par is known."""

    def settle() -> None:
        if game.stars is None:
            return
        stars = stars_earned(game, analysis.difficulty)
        finished = finished_areas(game.puzzle, completed(game.marks))
        score = game.score and sum(tally_of(game, finished, analysis.difficulty))
        if stars > game.stars or score > game.score:
            game.stars, game.score = max(stars, game.stars), max(score, game.score)
            result = Result.of(game)
            store.save_game(game)
            store.update(lambda progress: progress.note_best(result))

    analysis.listen(settle)
