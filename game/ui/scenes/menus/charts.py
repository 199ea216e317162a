"""The pictures of the statistics: the calendar of dailies, and the times over the weeks."""

from collections import Counter
from datetime import date, timedelta

from pygame import FRect

from game.progression.progress import Progress, monday_of
from game.progression.streak import day_of
from game.ui.dates import MONTHS, SHORT_WEEKDAYS
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_top, table
from game.ui.graphics.theme import BODY, GAP, SMALL, mix
from game.words import _, verbatim

_WIDEST_MONTH = 70
_WEEKS = 10
_TALLEST_BAR = 1.5  # In pars.


def draw_calendar(canvas: Canvas, rect: FRect, progress: Progress, today: date) -> None:
    """Each week is a column. A day with a solved daily is a lit pane, whose diamond is larger for several."""
    theme = canvas.theme
    solved = Counter(day_of(label) for labels in progress.daily.values() for label in labels)
    months = cut_top(rect, 14, gap=4)
    names = cut_left(rect, 30, gap=2)
    step = rect.h / 7
    weeks = int(rect.w // step)
    first = today - timedelta(today.weekday() + 7 * (weeks - 1))
    for at in range(0, 7, 2):
        canvas.text(SHORT_WEEKDAYS[at], (names.x, rect.y + (at + 0.45) * step), SMALL - 2, theme.muted, width=names.w)
    for at in range((today - first).days + 1):
        day = first + timedelta(at)
        pane = FRect(rect.x + at // 7 * step, rect.y + at % 7 * step, step - 3, step - 3)
        count = solved[day.isoformat()]
        canvas.box(pane, theme.star if count else theme.button, 3, theme.accent if day == today else None)
        if count:
            canvas.polygon(sprites.DIAMOND, pane.center, pane.w * (0.75 if count > 1 else 0.3), theme.on_gold)
        if day.day == 1:
            name = MONTHS[day.month - 1]
            if pane.x + _WIDEST_MONTH < rect.right:
                canvas.text(name, (pane.x, months.centery), SMALL - 2, theme.muted)
            else:
                canvas.text(name, (rect.right, months.centery), SMALL - 2, theme.muted, anchor="midright")


def draw_pace(canvas: Canvas, rect: FRect, progress: Progress, today: date) -> None:
    """Shows each week's time as a share of par, so that a harder board does not look like a slower week."""
    theme = canvas.theme
    mondays = [monday_of(today - timedelta(7 * back)) for back in reversed(range(_WEEKS))]
    if not any(monday in progress.weeks for monday in mondays):
        words = _("Solve a puzzle, and your times appear here week by week.")
        canvas.paragraph(words, centred(rect, 260, 60), BODY, theme.muted, centred=True)
        return
    foot = cut_bottom(rect, 14, gap=4)
    names = cut_left(rect, 30, gap=2)
    cut_top(rect, 14, gap=0)
    par_y = rect.bottom - rect.h / _TALLEST_BAR
    canvas.box(FRect(rect.x, par_y, rect.w, 1.5), mix(theme.button, theme.muted, 0.5), radius=0)
    canvas.text(_("Par"), (names.x, par_y), SMALL - 1, theme.muted, width=names.w)
    for at, (monday, column) in enumerate(zip(mondays, table(rect, _WEEKS, gap=GAP * 0.75))):
        if at % 3 == 0:
            month_and_day = verbatim(monday.partition("-")[2])
            canvas.text(month_and_day, (column.centerx, foot.centery), SMALL - 2, theme.muted, anchor="center")
        week = progress.weeks.get(monday)
        share = week.seconds / week.par if week and week.par else 0
        pillar = column.move_to(h=max(3, column.h * min(1, share / _TALLEST_BAR))).move_to(bottom=column.bottom)
        if not share:
            canvas.box(pillar, theme.button, radius=4)
        else:
            canvas.box(pillar, theme.accent if share <= 1 else theme.muted, radius=4)
            figure = verbatim(f"{share:.0%}")
            canvas.text(figure, pillar.midtop, SMALL - 2, bold=True, anchor="midbottom", width=column.w + GAP / 2)
