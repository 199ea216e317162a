"""Lists the modes, and finds the one that a save or a puzzle belongs to."""

from game.content.packs import JOURNEY, Entry, level_of
from game.modes.daily import DailyMode
from game.modes.drill import DrillMode
from game.modes.endless import EndlessMode
from game.modes.imported import ImportedMode
from game.modes.journey import JourneyMode
from game.modes.level import LevelMode
from game.modes.practice import PracticeMode
from game.modes.rush import RushMode
from game.play.mode import Mode
from game.rules.puzzle import Puzzle

# Their tiles stand in this order.
MODES: list[type[Mode]] = [
    JourneyMode,
    LevelMode,
    DailyMode,
    EndlessMode,
    RushMode,
    DrillMode,
    ImportedMode,
    PracticeMode,
]


def saved_mode_named(name: str) -> type[Mode] | None:
    return next((mode for mode in MODES if mode.is_saved and mode.name == name), None)


def mode_of_entry(entry: Entry) -> Mode:
    return JourneyMode(entry) if entry.pack == JOURNEY else LevelMode(entry)


def mode_of_puzzle(puzzle: Puzzle) -> Mode:
    """A puzzle that the player brings is played as a level if it is one of ours."""
    entry = level_of(puzzle)
    return mode_of_entry(entry) if entry else ImportedMode()
