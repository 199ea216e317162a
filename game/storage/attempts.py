"""All that is kept of one puzzle: its attempts, each whole. Two are never blended into one."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from game.play.game import Game
from game.progression.progress import Progress
from game.progression.wins import Credit, Wins


def _precedence(game: Game) -> tuple[object, ...]:
    """The latest attempt opens, but never one that was only looked at. The rest settles ties alike everywhere."""
    return bool(game.done), game.changed_at, game.is_won, game.done, game.seconds, game.stars or 0, game.id, game.marks


def _holds(game: Game, earlier: Game) -> bool:
    """Says whether the earlier one adds nothing: it was only looked at, or undo leads back to it."""
    if not (earlier.moves or earlier.had_help):
        return True
    is_same_attempt = (game.id, game.start) == (earlier.id, earlier.start)
    if not is_same_attempt or (earlier.is_won and earlier.changed_at != game.changed_at):
        return False
    return game.moves[: earlier.done] == earlier.moves[: earlier.done] and game.done >= earlier.done


@dataclass(frozen=True)
class SavedPuzzle:
    attempts: tuple[Game, ...]  # Nothing changes these games. The one that opens comes first.
    older_wins: Wins = field(default_factory=Wins)  # Up to version 3, a replay left only the result of a win.

    @property
    def latest(self) -> Game:
        return self.attempts[0]

    @property
    def wins(self) -> Wins:
        return self.older_wins | (game.win for game in self.attempts if game.is_won)

    @property
    def best_win(self) -> Game | None:
        won = (game for game in self.attempts if game.is_won)
        return max(won, key=lambda game: (game.stars, game.win.credit, -game.seconds), default=None)

    @property
    def had_help(self) -> bool:
        return any(game.had_help for game in self.attempts) or any(win.credit < Credit.CLEAN for win in self.older_wins)

    @staticmethod
    def of(attempts: Iterable[Game], older_wins: Wins) -> "SavedPuzzle":
        kept: list[Game] = []
        for game in sorted(attempts, key=_precedence, reverse=True):
            if not any(_holds(later, game) for later in kept):
                kept.append(game)
        return SavedPuzzle(tuple(kept), older_wins)

    def replacing(self, before: Game | None, after: Game) -> "SavedPuzzle":
        return SavedPuzzle.of([after, *(game for game in self.attempts if game is not before)], self.older_wins)

    def merged(self, theirs: "SavedPuzzle") -> "SavedPuzzle":
        return SavedPuzzle.of(self.attempts + theirs.attempts, self.older_wins | theirs.older_wins)


def with_games(progress: Progress, saves: Iterable[SavedPuzzle], now: str) -> Progress:
    """Returns the progress with all that these saved games prove."""
    by_key = {save.latest.puzzle.key: save for save in saves}
    unfinished = dict.fromkeys(key for key, save in by_key.items() if save.latest.is_unfinished)
    still_unfinished = [key for key in progress.unfinished if key in unfinished or key not in by_key]
    unlisted = [
        key
        for key, save in by_key.items()
        if save.latest.mode.is_listed and key not in progress.my_puzzles and key not in progress.removed_puzzles
    ]
    wins = [win for save in by_key.values() for win in save.wins]
    progress = replace(
        progress.with_listed(unlisted, now),
        wins=progress.wins | wins if wins else progress.wins,
        unfinished=sorted(unfinished.keys() - still_unfinished) + still_unfinished,
        counted=progress.counted.union(by_key),
    )
    return progress.with_removed(unlisted) if progress.forgot_removed else progress
