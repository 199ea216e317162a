"""The daily puzzle, made from the date alone, and the streak."""

from collections.abc import Collection
from datetime import date, timedelta

from game.generate.generator import Level, Report
from game.play.supply import make_square

# From Monday to Sunday: the side and the tier.
_WEEK = ((6, "easy"), (7, "easy"), (7, "medium"), (8, "medium"), (9, "medium"), (8, "hard"), (9, "hard"))


def daily_terms(day: date) -> tuple[int, str]:
    return _WEEK[day.weekday()]


def daily_level(kind: str, day: date, report: Report = lambda _: None) -> Level:
    return make_square(kind, *daily_terms(day), f"daily {day.isoformat()}", report)


def streak(days: Collection[str], today: date) -> int:
    """Days in a row with a solved daily puzzle. Today does not break it until it is over."""
    day = today if today.isoformat() in days else today - timedelta(1)
    length = 0
    while (day - timedelta(length)).isoformat() in days:
        length += 1
    return length
