"""Notes a won game in the progress."""

from game.play.game import Game
from game.play.scoring import stars_earned
from game.play.study import Study
from game.storage.progress import Result
from game.storage.store import Store


def note_win(store: Store, game: Game) -> None:
    result = Result.of(game)
    store.update(lambda progress: progress.note_result(result))


def note_missed_win(store: Store, game: Game) -> None:
    """For a game that was killed between the two writes of a win."""
    if game.puzzle.key not in store.progress.stars:
        note_win(store, game)


def settle_stars(store: Store, game: Game, study: Study) -> None:
    """A game that is won before its puzzle is graded gets the par star once the par is known."""

    def settle() -> None:
        if game.stars is not None and (stars := stars_earned(game, study.difficulty)) > game.stars:
            game.stars = stars
            result = Result.of(game)
            store.save_game(game)
            store.update(lambda progress: progress.note_best(result))

    study.listen(settle)
