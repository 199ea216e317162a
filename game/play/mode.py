"""What every way to play can be asked. The modes themselves are in `game/modes/`."""

from abc import ABC, abstractmethod
from datetime import date
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from game.content.chapters import Chapter
from game.content.packs import Entry
from game.play.puzzle_pool import PuzzleSpec
from game.progression.progress import Progress, Result
from game.rules.kinds import kind_title_of
from game.rules.level import Grade
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIER_TITLES
from game.settings import Settings
from game.words import Words, _, verbatim


class Place(Enum):
    """A mode names these screens without knowing them. Each is shown for the kind that is being played."""

    HOME = auto()
    TOWN = auto()
    WAKING_HOUSE = auto()
    LIBRARY = auto()
    LEVEL_MAP = auto()
    TIER_COMPLETE = auto()
    RANDOM_LEVEL = auto()
    DAILIES = auto()
    ENDLESS_START = auto()
    RUSH_START = auto()
    DRILLS = auto()


class GeneratedBoard(NamedTuple):
    mode: "Mode"
    spec: PuzzleSpec


Destination = Place | Entry | GeneratedBoard


class Offer(NamedTuple):
    """An offer is shown as a button."""

    label: Words
    destination: Destination


class Tile(NamedTuple):
    """A tile is a mode's pictured button in the menu."""

    label: Words
    picture: str  # A file of `assets/pictures/`.
    destination: Destination


class Situation(NamedTuple):
    """A mode may look at all this to decide what to say and to offer."""

    puzzle: Puzzle
    progress: Progress
    settings: Settings
    today: date
    stars: int | None = None  # Of this attempt, once it is won.


def size_caption(cols: int, rows: int) -> Words:
    return verbatim(f"{cols}×{rows}")


def board_subtitle(name: Words, puzzle: Puzzle, grade: Grade | None) -> Words:
    words = _("{name} · {tier} · {size}", tier=TIER_TITLES[grade.tier]) if grade else _("{name} · {size}")
    return words.filled(name=name, size=size_caption(puzzle.cols, puzzle.rows))


class Mode(ABC):
    """A mode is a frozen dataclass, whose fields tell one board of it from another: a daily's date, for example.

    It needs only a name and a caption. The defaults describe a board that is saved and leads on to the levels.
    """

    name: ClassVar[str]  # As saves spell it.
    is_saved: ClassVar[bool] = True  # A game that is not saved earns no stars either.
    introduces_techniques: ClassVar[bool] = True
    has_whole_toolbar: ClassVar[bool] = False  # Otherwise its controls arrive one at a time.
    is_graded_in_play: ClassVar[bool] = False  # Whether a board can be won before its par is known.
    shows_the_week: ClassVar[bool] = False  # Whether a win shows the days of the streak.

    @property
    def label(self) -> str:
        """A save keeps the mode's fields as this text."""
        return ""

    @classmethod
    def from_label(cls, label: str, puzzle: Puzzle) -> "Mode":
        """Reads what `label` wrote, and raises `ValueError` for any other text."""
        if label:
            raise ValueError(label)
        return cls()

    @classmethod
    def tile(cls, kind: str) -> Tile | None:
        return None

    @property
    def entry(self) -> Entry | None:
        """This is the shipped board that is being played, if it is one."""
        return None

    @property
    def chapter(self) -> Chapter | None:
        """This is the chapter whose technique the board teaches, if it has one."""
        return None

    @property
    @abstractmethod
    def caption(self) -> Words:
        """The caption says what the board is, besides its kind."""

    def heading(self, situation: Situation, grade: Grade | None) -> tuple[Words, Words]:
        """Returns the title and the subtitle of the side panel."""
        return kind_title_of(situation.puzzle), board_subtitle(self.caption, situation.puzzle, grade)

    def note_opened(self, progress: Progress, puzzle: Puzzle, when: str) -> None:
        """Records that the board has come on screen."""

    def note_fresh_win(self, progress: Progress, result: Result) -> None:
        """Records what depends on the order of wins. It is called just before `note_win`, and never from a save."""

    def note_win(self, progress: Progress, result: Result) -> None:
        """Records a win, be it fresh or found in a save."""
        if entry := self.entry:  # A save of an older version holds no difficulty.
            result = result._replace(difficulty=entry.grade.difficulty)
        if result.difficulty and result.key not in progress.stars:
            progress.note_rating(result)
        if result.is_own_work and entry:
            progress.note_needs(result.kind, entry.needs, result.is_unaided)
        elif result.is_own_work:
            progress.note_to_study(result)
        progress.note_result(result)
        progress.count(f"{self.name}_wins")

    def win_remark(self, situation: Situation) -> Words | None:
        """Without a remark of the mode's own, a win speaks of the best time or score."""
        return None

    def result_to_share(self, situation: Situation) -> str | None:
        """Returns a line about the win for the player to copy, if others play the same board."""
        return None

    def new_board(self, situation: Situation) -> Destination:
        """Says where the toolbar's New leads. A generated board is made ahead."""
        return Place.RANDOM_LEVEL

    def next_offer(self, situation: Situation, is_first_win: bool) -> Offer:
        """Returns the main button of a won board."""
        return Offer(_("Play a level"), Place.RANDOM_LEVEL)

    def other_offer(self, situation: Situation) -> Offer | None:
        """Returns a second way on, such as a step up."""
        return None

    def overview_offer(self, situation: Situation, is_first_win: bool) -> Offer:
        """Returns the button that leads from a won board to where others are chosen."""
        return Offer(_("Home"), Place.HOME)
