"""What every way to play can be asked. The modes themselves are in `game/modes/`."""

from abc import ABC, abstractmethod
from datetime import date
from typing import ClassVar, NamedTuple

from game.content.chapters import Chapter
from game.content.packs import Entry
from game.play.puzzle_pool import PuzzleSpec
from game.progression.progress import Progress
from game.progression.wins import Win
from game.rules.kinds import kind_heading
from game.rules.level import Grade
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIER_TITLES
from game.words import Words, _, verbatim


class GeneratedBoard(NamedTuple):
    mode: "Mode"
    spec: PuzzleSpec


BoardToPlay = Entry | GeneratedBoard


class Situation(NamedTuple):
    """A mode may look at all this to decide what comes next."""

    puzzle: Puzzle
    tier: str  # The board's, or else the one that the player has chosen.
    progress: Progress
    today: date


def size_caption(cols: int, rows: int) -> Words:
    return verbatim(f"{cols}×{rows}")


def board_subtitle(name: Words, puzzle: Puzzle, grade: Grade | None) -> Words:
    words = _("{name} · {tier} · {size}", tier=TIER_TITLES[grade.tier]) if grade else _("{name} · {size}")
    return words.filled(name=name, size=size_caption(puzzle.cols, puzzle.rows))


class Mode(ABC):
    """A mode is a frozen dataclass, whose fields tell one board of it from another: a daily's date, for example."""

    name: ClassVar[str]  # As saves spell it.
    is_saved: ClassVar[bool] = True  # A game that is not saved earns no stars either.
    is_listed: ClassVar[bool] = False  # Whether its boards are the player's own, which the workshop lists.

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

    @property
    def entry(self) -> Entry | None:
        """This is the shipped board that is being played, if it is one."""
        return None

    @property
    def day(self) -> date | None:
        """This is the day whose daily is being played, if it is one."""
        return None

    @property
    def chapter(self) -> Chapter | None:
        """This is the chapter whose technique the board teaches, if it has one."""
        return None

    @property
    @abstractmethod
    def caption(self) -> Words:
        """The caption says what the board is, besides its kind."""

    def heading(self, puzzle: Puzzle, grade: Grade | None) -> tuple[Words, Words]:
        """Returns the title and the subtitle of the side panel."""
        return kind_heading(puzzle), board_subtitle(self.caption, puzzle, grade)

    def described(self, win: Win) -> Win:
        """Adds what the mode knows of a win."""
        return win._replace(tier=self.entry.tier, pack=self.entry.pack) if self.entry else win

    @abstractmethod
    def next_board(self, situation: Situation) -> BoardToPlay | None:
        """Says where a win leads. Without a board, the player goes back to the town or the title."""
