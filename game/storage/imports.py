"""Puzzles that the player pastes or drops, as games to keep."""

from typing import NamedTuple

from game.formats.opened import Opened
from game.formats.reading import read_each
from game.modes.registry import mode_of_puzzle
from game.play.game import Game
from game.rules.judge import is_won
from game.rules.puzzle import PuzzleError
from game.words import Words


class Arrival(NamedTuple):
    puzzles: list[Opened]
    games: list[Game]  # A new one for each.
    refusals: list[Words]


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


def arrival_of(text: str) -> Arrival:
    """Each puzzle once. If there is none, the first refusal is raised."""
    puzzles: dict[str, Opened] = {}
    errors: list[PuzzleError] = []
    try:
        for found in read_each(text):
            if isinstance(found, PuzzleError):
                errors.append(found)
            else:
                puzzles.setdefault(found.puzzle.key, found)
    except PuzzleError as error:
        errors.append(error)
    if not puzzles:
        raise errors[0]
    games = [game_for(opened, None) for opened in puzzles.values()]
    return Arrival(list(puzzles.values()), games, [error.words for error in errors])
