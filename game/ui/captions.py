"""Captions that several screens share."""

from game.progression.journey import Standing, open_districts
from game.progression.progress import Progress
from game.rules.kinds import KINDS
from game.words import Words, _, clock_text, ngettext, verbatim


def kind_titles(progress: Progress | None = None, chosen: str = "") -> dict[str, Words]:
    """With a progress, only the chosen kind is named, and those whose districts are open."""
    names = {*open_districts(progress), chosen} if progress else KINDS
    return {name: kind.short_title for name, kind in KINDS.items() if name in names}


def boards_caption(count: int) -> Words:
    return ngettext("{count} board", "{count} boards", count)


def time_caption(seconds: float) -> Words:
    return verbatim(clock_text(seconds))


def share_caption(part: int, whole: int) -> Words:
    return _("{part} of {whole}", part=part, whole=whole)


def solved_caption(done: Standing) -> Words:
    return share_caption(done.solved, done.levels)


def points_caption(points: int) -> Words:
    return verbatim(f"{points:,}")
