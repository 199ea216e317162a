"""Puts what one copy of the game did to a board onto what the file holds, which another copy may have written."""

from typing import NamedTuple

from game.play.game import Game
from game.progression.progress import Result
from game.storage.saves import Save


class Edit(NamedTuple):
    before: Game | None  # As this copy last loaded or saved it. None for a new attempt.
    after: Game


def _same_board(one: Game, other: Game) -> bool:
    return (one.done, one.trials, one.is_won, one.moves) == (
        other.done,
        other.trials,
        other.is_won,
        other.moves,
    )


def _with_win(wins: tuple[Result, ...], game: Game) -> tuple[Result, ...]:
    if not game.is_won:
        return wins
    win = Result.of(game)
    # The same win comes again with each save of a won board, and may have gained its par star.
    same = [each for each in wins if each._replace(stars=win.stars, score=win.score) == win]
    return (*(each for each in wins if each not in same), max([win, *same], key=lambda each: (each.stars, each.score)))


def _merged_game(theirs: Game, before: Game | None, ours: Game) -> Game:
    if before is None and theirs.is_won:
        return ours
    before = before or Game(ours.puzzle, theirs.mode, theirs.label)
    is_idle = _same_board(before, ours)
    if theirs.is_won != before.is_won:  # They have ended the attempt that we know, or begun the next.
        return theirs if is_idle else ours
    if ours.is_won:
        return theirs if is_idle and not _same_board(theirs, ours) else ours
    if _same_board(theirs, before):
        game = ours.snapshot()
    else:
        game = theirs.snapshot()
        notes = dict.fromkeys(before.notes, "") | ours.notes
        game.play(
            ((cell, mark) for cell, mark in enumerate(ours.marks) if mark != before.marks[cell]),
            notes=((cell, note) for cell, note in notes.items() if note != before.notes.get(cell)),
        )
    source = theirs if (ours.mode, ours.label) == (before.mode, before.label) else ours
    game.mode = source.mode
    game.label = source.label
    game.seconds = max(ours.seconds, theirs.seconds)
    game.helped = ours.helped or theirs.helped
    game.saw_solution = ours.saw_solution or theirs.saw_solution
    game.hinted = ours.hinted | theirs.hinted
    return game


def merged(save: Save | None, edit: Edit) -> Save:
    game = _merged_game(save.game, *edit) if save else edit.after
    return Save(game, _with_win(save.wins if save else (), edit.after))
