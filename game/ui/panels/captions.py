"""Captions that several screens share."""

from game.play.daily import streak
from game.play.scoring import clock_text
from game.rules.kinds import KINDS
from game.storage.next_level import Tally
from game.ui.context import Context
from game.words import Words, _, ngettext, verbatim


def kind_titles() -> dict[str, Words]:
    return {name: kind.title for name, kind in KINDS.items()}


def size_caption(cols: int, rows: int) -> Words:
    return verbatim(f"{cols}×{rows}")


def time_caption(seconds: float) -> Words:
    return verbatim(clock_text(seconds))


def share_caption(part: int, whole: int) -> Words:
    return _("{part} of {whole}", part=part, whole=whole)


def solved_caption(done: Tally) -> Words:
    return share_caption(done.solved, done.levels)


def daily_streak(context: Context) -> int:
    return streak(context.store.progress.daily_dates(), context.clock.today)


def streak_caption(days: int) -> Words:
    return ngettext("Streak: {count} day", "Streak: {count} days", days)
