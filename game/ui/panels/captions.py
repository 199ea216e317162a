"""Captions that several screens share."""

from game.content.chapters import chapter_of
from game.content.packs import CLASSIC, Entry, level_of
from game.play.daily import day_of, streak
from game.play.game import Game, Mode
from game.play.scoring import clock_text
from game.progression.next_level import Standing
from game.rules.kinds import KINDS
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


def solved_caption(done: Standing) -> Words:
    return share_caption(done.solved, done.levels)


def daily_streak(context: Context) -> int:
    return streak(context.store.progress.daily_dates(), context.clock.today)


def streak_caption(days: int) -> Words:
    return ngettext("Streak: {count} day", "Streak: {count} days", days)


def points_caption(points: int) -> Words:
    return verbatim(f"{points:,}")


def level_caption(entry: Entry) -> Words:
    if (chapter := chapter_of(entry)) is None:
        return (_("Level {number}") if entry.pack == CLASSIC else _("Showpiece {number}")).filled(number=entry.number)
    place = chapter.boards.index(entry) + 1
    words = _("{chapter}, the boss") if place == len(chapter.boards) else _("{chapter}, board {number}")
    return words.filled(chapter=chapter.title, number=place)


def game_caption(game: Game) -> Words:
    """What a saved board is, besides its kind."""
    if game.mode is Mode.LEVEL and (entry := level_of(game.puzzle)):
        return level_caption(entry)
    if game.mode is Mode.DAILY:
        return _("Daily, {date}", date=day_of(game.label))
    return _("Endless") if game.mode is Mode.ENDLESS else _("Your puzzle")
