"""The last seven days, with a tick on each that has a solved daily puzzle."""

from collections.abc import Collection
from datetime import date, timedelta

from pygame import FRect

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_top, table
from game.ui.graphics.theme import GAP, SMALL
from game.words import _

WEEKDAYS = (_("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday"), _("Friday"), _("Saturday"), _("Sunday"))
SHORT_WEEKDAYS = (_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun"))


WEEK_HEIGHT = 56


def draw_week(canvas: Canvas, rect: FRect, solved: Collection[str], today: date) -> list[FRect]:
    """Returns each day's place."""
    theme = canvas.theme
    days = [today - timedelta(days_ago) for days_ago in reversed(range(7))]
    places = table(rect, len(days), gap=GAP / 2)
    for day, column in zip(days, map(FRect.copy, places)):
        is_solved = day.isoformat() in solved
        ink = theme.text if day == today else theme.muted
        heading = cut_top(column, 18, gap=4)
        canvas.text(SHORT_WEEKDAYS[day.weekday()], heading.center, SMALL, ink, anchor="center", width=column.w)
        side = min(34, column.w)
        canvas.box(centred(column, side, side), theme.good if is_solved else theme.button, radius=side / 2)
        if is_solved:
            canvas.icon("check", column.center, 20, theme.card)
    return places
