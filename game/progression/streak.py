"""Streaks of days with a solved daily puzzle. A day is written as an ISO date."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import groupby

from game.words import Words, ngettext

LATE = "late"  # This ends the label of a daily that was begun after its day.


def is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def day_of(label: str) -> str:
    """A daily puzzle's label begins with its day."""
    return label.partition(" ")[0]


def is_late(label: str) -> bool:
    return label.endswith(LATE)


def streak(days: Collection[str], today: date) -> int:
    """Counts the days in a row up to now. Today does not break the streak until it is over."""
    last = today if today.isoformat() in days else today - timedelta(days=1)
    length = 0
    while (last - timedelta(days=length)).isoformat() in days:
        length += 1
    return length


def longest_streak(days: Collection[str]) -> int:
    ordinals = sorted(date.fromisoformat(day).toordinal() for day in days)
    # Within a streak, a day and its place in the list grow in step.
    streaks = groupby(ordinal - place for place, ordinal in enumerate(ordinals))
    return max((len(list(days_in_it)) for _offset, days_in_it in streaks), default=0)


def streak_caption(days: int) -> Words:
    return ngettext("Streak: {count} day", "Streak: {count} days", days)
