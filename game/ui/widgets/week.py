"""The last seven days, with a tick on each that has a solved daily puzzle."""

from collections.abc import Collection
from datetime import date, timedelta

from pygame import FRect

from game.ui.dates import SHORT_WEEKDAYS
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_top, table
from game.ui.graphics.theme import GAP, SMALL

WEEK_HEIGHT = 56


def draw_week(canvas: Canvas, rect: FRect, solved: Collection[str], today: date) -> None:
    theme = canvas.theme
    for back, place in zip(range(6, -1, -1), table(rect, 7, gap=GAP / 2)):
        day = today - timedelta(back)
        ink = theme.muted if back else theme.text
        side = min(34, place.w)
        canvas.text(
            SHORT_WEEKDAYS[day.weekday()], cut_top(place, 18, 4).center, SMALL, ink, anchor="center", width=place.w
        )
        canvas.box(centred(place, side, side), theme.good if day.isoformat() in solved else theme.button, side / 2)
        if day.isoformat() in solved:
            canvas.icon("check", place.center, 20, theme.card)
