"""Lists the modes that are saved, and finds the one that a puzzle belongs to."""

from game.content.packs import DAILY, JOURNEY, Entry, level_of
from game.formats.opened import Opened
from game.modes.daily import Daily, DailyMode
from game.modes.journey import JourneyMode
from game.modes.puzzles import ImportedMode, LevelMode, NewBoardMode
from game.play.game import Game
from game.play.mode import Mode
from game.rules.judge import is_won
from game.rules.marks import UNDECIDED
from game.rules.puzzle import Puzzle

SAVED_MODES: dict[str, type[Mode]] = {
    mode.name: mode for mode in (JourneyMode, LevelMode, DailyMode, NewBoardMode, ImportedMode)
}


def mode_of_entry(entry: Entry) -> Mode:
    if entry.pack == DAILY:
        return Daily.of(entry).mode(today=None)
    return JourneyMode(entry) if entry.pack == JOURNEY else LevelMode(entry)


def mode_of_puzzle(puzzle: Puzzle) -> Mode:
    """A puzzle that the player brings is played as a level if it is one of ours."""
    entry = level_of(puzzle)
    return mode_of_entry(entry) if entry else ImportedMode()


def game_for(opened: Opened, saved: Game | None) -> Game:
    """Returns the saved game or a new one, with the marks that came with the puzzle."""
    puzzle = opened.puzzle
    game = saved or Game(puzzle, mode_of_puzzle(puzzle))
    if opened.marks not in (puzzle.blank, game.marks):
        is_from_this_attempt = all(mark in (UNDECIDED, own) for mark, own in zip(opened.marks, game.marks))
        if game.is_won or (game.moves and not is_from_this_attempt):  # The saved attempt stays whole.
            game = Game(puzzle, game.mode)
        game.take_given(opened.marks)
        if is_won(puzzle, game.marks):
            game.saw_solution = True
            game.stars = 0
    return game
