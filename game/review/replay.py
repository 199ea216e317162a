"""A game as a row of turns, the undone ones among them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.play.game import Game, Move
from game.rules.marks import Change, changed


class Turn(NamedTuple):
    changes: tuple[Change, ...]
    by_hand: bool
    seconds: float | None
    is_undone: bool = False


def _turns_of(move: Move, before: str) -> Iterator[Turn]:
    """Moves that were undone are played, and then taken back in one turn."""
    for each in move.undone:
        yield Turn(each.changes, each.by_hand, each.seconds, is_undone=True)
    if touched := dict.fromkeys(cell for each in move.undone for cell, _mark in each.changes):
        yield Turn(tuple((cell, before[cell]) for cell in touched), by_hand=False, seconds=move.seconds)
    if move.changes:
        yield Turn(move.changes, move.by_hand, move.seconds)


class Replay(NamedTuple):
    start: str
    turns: tuple[Turn, ...]

    def marks_after(self, count: int) -> str:
        return changed(self.start, (change for turn in self.turns[:count] for change in turn.changes))


def replay_of(game: Game) -> Replay:
    turns: list[Turn] = []
    marks = game.start
    for move in game.moves[: game.done]:
        turns += _turns_of(move, marks)
        if move.changes:
            marks = changed(marks, move.changes)
    return Replay(game.start, tuple(turns))
