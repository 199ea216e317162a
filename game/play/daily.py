"""The daily puzzles, made from the date alone, and the streak."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from game.generate.offers import sizes_for
from game.generate.themes import PuzzleTheme
from game.play.puzzle_pool import PuzzleSpec
from game.rules.kinds import KINDS

_EASY = " easy"
# From Monday to Sunday: columns, rows, tier and theme. A kind that cannot have one of them takes the nearest.
_WEEK = (
    (7, 7, "medium", None),
    (8, 8, "medium", PuzzleTheme.ONE_NUMBER),
    (8, 8, "medium", PuzzleTheme.SYMMETRIC),
    (10, 10, "medium", PuzzleTheme.GRAND),
    (8, 8, "hard", None),
    (10, 10, "hard", PuzzleTheme.SYMMETRIC),
    (18, 10, "medium", PuzzleTheme.GRAND),
)


class Daily(NamedTuple):
    kind: str
    day: date
    is_easy: bool  # Each day has an easy one beside its main one.

    @property
    def label(self) -> str:
        return self.day.isoformat() + _EASY * self.is_easy

    @property
    def spec(self) -> PuzzleSpec:
        kind = KINDS[self.kind]
        cols, rows, tier, theme = (6, 6, "easy", None) if self.is_easy else _WEEK[self.day.weekday()]
        cols, rows = (cols, rows) if (cols, rows) in sizes_for(kind) else (rows, rows)
        return PuzzleSpec(self.kind, cols, rows, tier, seed=f"daily {self.label}").with_theme(theme)


def is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def day_of(label: str) -> str:
    return label.removesuffix(_EASY)


def streak(days: Collection[str], today: date) -> int:
    """Days in a row with a solved daily puzzle. Today does not break it until it is over."""
    day = today if today.isoformat() in days else today - timedelta(1)
    length = 0
    while (day - timedelta(length)).isoformat() in days:
        length += 1
    return length


def longest_streak(days: Collection[str]) -> int:
    ordinals = sorted(date.fromisoformat(day).toordinal() for day in days)
    runs = groupby(ordinal - at for at, ordinal in enumerate(ordinals))
    return max((len(list(run)) for _, run in runs), default=0)
