"""The daily puzzle, made from the date alone, and the streak."""

from collections.abc import Collection
from datetime import date, timedelta

from game.generate.generator import Level, Progress, generate
from game.rules.kinds import KINDS

# From Monday to Sunday: the side and the tier.
_WEEK = ((6, "easy"), (7, "easy"), (7, "medium"), (8, "medium"), (9, "medium"), (8, "hard"), (9, "hard"))


def daily_terms(day: date) -> tuple[int, str]:
    return _WEEK[day.weekday()]


def daily_level(kind: str, day: date, report: Progress = lambda _: None) -> Level:
    side, tier = daily_terms(day)
    return generate(KINDS[kind], side, side, tier, f"daily {day.isoformat()}", report)


def streak(days: Collection[str], today: date) -> int:
    """Days in a row with a solved daily puzzle. Today does not break it until it is over."""
    day = today if today.isoformat() in days else today - timedelta(1)
    length = 0
    while (day - timedelta(length)).isoformat() in days:
        length += 1
    return length
