"""Streaks of days with a solved daily puzzle. A day is written as an ISO date."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import groupby

from game.words import Words, ngettext

LATE = "late"  # This ends the label of a daily that was begun on another day.
_WEEK = 7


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


def streak_days(labels: Collection[str]) -> set[str]:
    """Returns the days whose daily was begun on time, and the one missed day of each week that is full by now."""
    solved = set(filter(is_date, map(day_of, labels)))
    on_time = solved & {day_of(label) for label in labels if not is_late(label)}
    weeks: dict[tuple[int, int], set[str]] = {}
    for day in solved:
        weeks.setdefault(date.fromisoformat(day).isocalendar()[:2], set()).add(day)
    return on_time.union(*(days for days in weeks.values() if len(days) == _WEEK and len(days - on_time) == 1))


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
