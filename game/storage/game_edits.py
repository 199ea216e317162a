"""Puts what one copy of the game did to a board onto what the file holds, which another copy may have written."""

from typing import NamedTuple

from game.play.game import Game
from game.storage.saved_game import SavedGame, take_costs


class GameEdit(NamedTuple):
    before: Game | None  # As this copy last loaded or saved it. It is None for a new attempt.
    after: Game

    def applied_to(self, save: SavedGame | None) -> SavedGame:
        if save is None:
            return SavedGame(self.after).with_win_of(self.after)
        return SavedGame(_edited(save.game, self.before, self.after), save.wins).with_win_of(self.after)


def _is_same_board(one: Game, other: Game) -> bool:
    return all(getattr(one, name) == getattr(other, name) for name in ("done", "trials", "is_won", "moves"))


def _with_our_changes(theirs: Game, before: Game, ours: Game) -> Game:
    game = theirs.snapshot()
    notes = dict.fromkeys(before.notes, "") | ours.notes
    game.play(
        ((cell, mark) for cell, mark in enumerate(ours.marks) if mark != before.marks[cell]),
        notes=((cell, note) for cell, note in notes.items() if note != before.notes.get(cell)),
    )
    return game


def _edited(theirs: Game, before: Game | None, ours: Game) -> Game:
    if before is None and theirs.is_won:
        return ours
    before = before or Game(ours.puzzle, theirs.mode)
    are_we_idle = _is_same_board(before, ours)
    if theirs.is_won != before.is_won:  # They have ended the attempt that we know, or begun the next.
        return theirs if are_we_idle else ours
    if ours.is_won:
        return theirs if are_we_idle and not _is_same_board(theirs, ours) else ours
    game = ours.snapshot() if _is_same_board(theirs, before) else _with_our_changes(theirs, before, ours)
    game.mode = theirs.mode if ours.mode == before.mode else ours.mode
    take_costs(game, ours)
    take_costs(game, theirs)
    return game
