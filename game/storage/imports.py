"""Puzzles that the player pastes or drops, as games to keep."""

from collections.abc import Iterable
from typing import NamedTuple

from game.formats.opened import Entry, Opened
from game.modes.registry import mode_of_puzzle
from game.play.game import Game
from game.rules.judge import is_won
from game.rules.puzzle import PuzzleError
from game.words import Words, ngettext


class Arrival(NamedTuple):
    puzzles: list[Opened]
    games: list[Game]  # A new one for each.
    refusals: Words | None  # This says how many entries were refused, and why the first was.

    @property
    def remarks(self) -> Words | None:
        """This says for how many puzzles something was guessed or left out, and what for the first."""
        remarks = [opened.located(opened.remark) for opened in self.puzzles if opened.remark]
        if not remarks:
            return None
        words = ngettext("{count} is in doubt. {cause}", "{count} are in doubt. The first: {cause}", len(remarks))
        return words.filled(cause=remarks[0])


def game_for(opened: Opened, saved: Game | None) -> Game:
    """The saved game or a new one, with the marks that came with the puzzle."""
    puzzle = opened.puzzle
    game = saved or Game(puzzle, mode_of_puzzle(puzzle))
    if opened.marks not in (puzzle.blank, game.marks):
        game = Game(puzzle, game.mode) if game.is_won else game
        game.take_given(opened.marks)
        if is_won(puzzle, game.marks):
            game.saw_solution = True
            game.stars = 0
            game.trials = ()
    return game


def arrival_of(entries: Iterable[Entry]) -> Arrival:
    """Each puzzle arrives once. If there is none, the refusal is raised."""
    puzzles: dict[str, Opened] = {}
    refused = 0
    first_cause = None
    for entry in entries:
        if isinstance(entry, PuzzleError):
            refused += 1
            first_cause = first_cause or entry.words
        else:
            puzzles.setdefault(entry.puzzle.key, entry)
    refusals = None
    if first_cause:
        if not puzzles and refused == 1:
            raise PuzzleError(first_cause)
        words = ngettext("{count} was refused. {cause}", "{count} were refused. The first: {cause}", refused)
        refusals = words.filled(cause=first_cause)
        if not puzzles:
            raise PuzzleError(refusals)
    games = [game_for(opened, None) for opened in puzzles.values()]
    return Arrival(list(puzzles.values()), games, refusals)
