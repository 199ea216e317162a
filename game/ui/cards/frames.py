"""Pictures in their frames: a solved board's window, or an empty frame for one that is still to be solved."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import zip_longest

from pygame import FRect

from game.content.packs import Entry
from game.modes.daily import Daily, solved_dailies
from game.modes.puzzles import levels_of
from game.progression.journey import is_solved
from game.progression.progress import Progress
from game.progression.streak import day_of
from game.rules.tiers import TIER_TITLES
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, SMALL, mix
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.town.mosaic import draw_mosaic
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _

_WEEK = 7
WEEK_HEIGHT = 58
_WALL_WIDTH = 4  # In frames.
_WALL_CAPTION = 26
_SHORT_WEEKDAYS = (_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun"))


def week_of(day: date) -> list[date]:
    return [day + timedelta(at - day.weekday()) for at in range(_WEEK)]


def day_picture(dailies: Sequence[Daily], progress: Progress) -> Entry | None:
    """Of a day's solved boards, one that the player solved themselves stands for it."""
    return min((daily.entry for daily in dailies), key=lambda entry: progress.wins.is_pale(entry.key), default=None)


def draw_framed(frame: Frame, rect: FRect, entry: Entry | None, progress: Progress, icon: str = "") -> FRect:
    """Without a solved board it is empty, but for the icon. Returns the place inside it."""
    theme = frame.theme
    rim = max(2, rect.w / 26)
    inner = inset(rect, rim)
    frame.box(rect, theme.gold if entry else mix(theme.dusk, theme.faint_on_sky, 0.3), rim * 1.5)
    frame.box(inner, theme.night, 0)
    if entry:
        draw_mosaic(frame, inner, entry, progress)
    elif icon:
        frame.icon(icon, inner.center, min(48, inner.w * 0.55), theme.faint_on_sky)
    return inner


def draw_week(frame: Frame, rect: FRect, day: date, context: Context) -> dict[date, FRect]:
    """Draws the frames of that day's week, and returns their places. A missed day's frame leads to its board."""
    progress = context.progress
    solved = solved_dailies(progress)
    ticked = set(map(day_of, progress.daily_labels))  # A daily of an earlier version has no picture.
    places = {}
    for each, name, column in zip(week_of(day), _SHORT_WEEKDAYS, table(rect, _WEEK, gap=GAP / 2)):
        entry = day_picture(solved.get(each, ()), progress)
        is_waiting = not entry and day != each <= context.clock.today
        if is_waiting:
            play = context.link(Route.DAILY, Daily.chosen(each, context.settings))
            face(frame, Control(Command.PLAY_DAY, column, play, each), Style.QUIET)
        ink = frame.theme.text if each == day else frame.theme.muted
        frame.text(name, cut_top(column, 16, 4).center, SMALL, ink, bold=each == day, anchor="center", width=column.w)
        square = centred(column, min(column.size), min(column.size)).move_to(top=column.top)
        icon = "check" if each.isoformat() in ticked else "play" * is_waiting
        places[each] = draw_framed(frame, square, entry, progress, icon)
    return places


def draw_wall(frame: Frame, space: FRect, entry: Entry, progress: Progress) -> FRect | None:
    """Hangs the latest solved levels of this one's tier in `space`. Returns this one's place, if there is room."""
    side = space.w / _WALL_WIDTH
    rows = min(_WALL_WIDTH, int((space.h - _WALL_CAPTION) // side))
    if rows < 1:
        return None
    first = progress.wins.first
    alike = levels_of(entry.kind, entry.section, entry.pack)
    solved = sorted((each for each in alike if is_solved(each, progress)), key=lambda each: first[each.key].when)
    rows = min(rows, len(solved) // _WALL_WIDTH + 1)
    wall = cut_bottom(space, rows * side)
    words = _("{tier}: {count} of {last} solved", tier=TIER_TITLES[entry.tier], count=len(solved), last=len(alike))
    frame.text(words, cut_bottom(space, _WALL_CAPTION - GAP).midleft, BODY, frame.theme.muted, width=wall.w)
    others = [each for each in solved if each != entry]
    hung = [*others[max(0, len(others) + 1 - rows * _WALL_WIDTH) :], entry]
    places = [
        draw_framed(frame, place, each if each in solved else None, progress)
        for each, place in zip_longest(hung, table(wall, _WALL_WIDTH, rows, GAP / 2))
    ]
    return places[len(hung) - 1]
