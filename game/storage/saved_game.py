"""All that is kept of one puzzle, and how two such saves become one."""

from collections.abc import Iterable
from typing import NamedTuple

from game.play.game import Game
from game.play.mode import Mode
from game.progression.progress import Result
from game.rules.grid import Cell
from game.rules.judge import is_won
from game.rules.marks import UNDECIDED


class Win(NamedTuple):
    mode: Mode
    result: Result

    @property
    def identity(self) -> tuple[Mode, float]:
        """A win comes again with each save of its board, and may have gained its par star by then."""
        return self.mode, self.result.seconds


class SavedGame(NamedTuple):
    game: Game  # The present attempt.
    wins: tuple[Win, ...] = ()  # They outlast a replay, so that lost progress can be rebuilt.

    def with_win_of(self, game: Game) -> "SavedGame":
        return self._replace(wins=_each_once([*self.wins, Win(game.mode, game.result)])) if game.is_won else self

    def has_win_of(self, game: Game) -> bool:
        return Win(game.mode, game.result).identity in (win.identity for win in self.wins)


def _completeness(result: Result) -> tuple[int, int, str, int, bool]:
    return result.stars, result.score, result.day, result.combo, result.is_unaided


def _each_once(wins: Iterable[Win]) -> tuple[Win, ...]:
    results: dict[tuple[Mode, float], Result] = {}
    for win in wins:
        known = results.get(win.identity, win.result)
        results[win.identity] = max(known, win.result, key=_completeness)
    return tuple(Win(mode, result) for (mode, _seconds), result in results.items())


def _grew_from(game: Game, earlier: Game) -> bool:
    """Says whether all the earlier game's moves are in this one's history, in one stretch."""
    length = len(earlier.moves)
    starts = (index for index, move in enumerate(game.moves) if move == earlier.moves[0])
    return not length or any(game.moves[start : start + length] == earlier.moves for start in starts)


def _play_to(game: Game, marks: str, notes: dict[Cell, str]) -> None:
    game.play(enumerate(marks), by_hand=False, notes=(dict.fromkeys(game.notes, "") | notes).items())


def _joined(ours: Game, theirs: Game) -> Game:
    """The board gets our marks, and theirs where we have none. Undo leads back through our moves and then theirs."""
    game = ours.snapshot()
    game.moves = theirs.moves.copy()
    game.done = 0
    game.trials = ()
    game.go_to(len(game.moves))
    _play_to(game, ours.start, {})
    our_start = game.done
    game.moves += ours.moves
    game.go_to(len(game.moves))
    their_marks = theirs.marks_after(theirs.trials[0]) if theirs.trials else theirs.marks
    both = "".join(their if our == UNDECIDED else our for our, their in zip(ours.marks, their_marks))
    _play_to(game, ours.marks if is_won(ours.puzzle, both) else both, theirs.notes | ours.notes)
    game.trials = tuple(our_start + start for start in ours.trials)
    take_costs(game, theirs)
    return game


def take_costs(game: Game, other: Game) -> None:
    """A board that holds the marks of two attempts has had the time and the help of both."""
    game.seconds = max(game.seconds, other.seconds)
    game.helped |= other.helped
    game.saw_solution |= other.saw_solution
    game.hinted |= other.hinted
    game.given = game.given or other.given


def _present_attempt(ours: SavedGame, theirs: SavedGame) -> Game:
    """A won attempt lives on as its result, so it gives way to an unfinished one that it did not grow from."""
    if ours.game.is_won and theirs.game.is_won:
        return ours.game
    if ours.game.is_won or theirs.game.is_won:
        won, unfinished = (ours, theirs) if ours.game.is_won else (theirs, ours)
        is_its_start = _grew_from(won.game, unfinished.game) and not unfinished.has_win_of(won.game)
        return won.game if is_its_start else unfinished.game
    if _grew_from(ours.game, theirs.game):
        return ours.game
    return theirs.game if _grew_from(theirs.game, ours.game) else _joined(ours.game, theirs.game)


def merged_saves(ours: SavedGame, theirs: SavedGame) -> SavedGame:
    return SavedGame(_present_attempt(ours, theirs), _each_once([*ours.wins, *theirs.wins]))
