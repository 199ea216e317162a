"""Captions that several screens share."""

from game.content.packs import Entry
from game.modes.registry import mode_of_entry
from game.play.scoring import clock_text
from game.progression.knowledge import kinds_on_offer
from game.progression.medals import Medal
from game.progression.pack_standing import Standing
from game.progression.progress import Progress
from game.progression.streak import streak
from game.rules.kinds import KINDS
from game.ui.context import Context
from game.words import Words, _, ngettext, verbatim


def kind_titles(progress: Progress | None = None, chosen: str = "") -> dict[str, Words]:
    """With a progress, only the chosen kind is named, and those that have stepped forward."""
    names = {*kinds_on_offer(progress), chosen} if progress else KINDS
    return {name: kind.title for name, kind in KINDS.items() if name in names}


def time_caption(seconds: float) -> Words:
    return verbatim(clock_text(seconds))


def share_caption(part: int, whole: int) -> Words:
    return _("{part} of {whole}", part=part, whole=whole)


def solved_caption(done: Standing) -> Words:
    return share_caption(done.solved, done.levels)


def daily_streak(context: Context) -> int:
    return streak(context.store.progress.daily_dates(), context.clock.today)


def points_caption(points: int) -> Words:
    return verbatim(f"{points:,}")


def level_caption(entry: Entry) -> Words:
    return mode_of_entry(entry).caption


def medal_caption(medal: Medal, boards: int) -> Words:
    words = ngettext("{count} more board for {medal}", "{count} more boards for {medal}", medal.boards - boards)
    return words.filled(medal=medal.title)
