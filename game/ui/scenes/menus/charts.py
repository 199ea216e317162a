"""The pictures of the statistics: the calendar of dailies, and the times over the weeks."""

from collections import Counter
from datetime import date, timedelta

from pygame import FRect

from game.play.daily import day_of
from game.progression.progress import Progress, monday_of
from game.ui.dates import MONTHS, SHORT_WEEKDAYS
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_top, table
from game.ui.graphics.theme import BODY, GAP, SMALL, mix
from game.words import _, verbatim

_WEEKS = 10
_TALLEST_BAR = 1.5  # In pars.


def draw_calendar(canvas: Canvas, rect: FRect, progress: Progress, today: date) -> None:
    """A column a week. A day with a solved daily is a lit window, and one with several has a diamond in it."""
    theme = canvas.theme
    solved = Counter(day_of(label) for labels in progress.daily.values() for label in labels)
    months = cut_top(rect, 14, 4)
    names = cut_left(rect, 30, 2)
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
            size = canvas.pixels(pane.w * (0.75 if count > 1 else 0.3))
            canvas.place(sprites.polygon(size, theme.on_gold, sprites.DIAMOND), pane.center)
        if day.day == 1:
            anchor = "midleft" if pane.x + 70 < rect.right else "midright"
            place = (pane.x if anchor == "midleft" else rect.right), months.centery
            canvas.text(MONTHS[day.month - 1], place, SMALL - 2, theme.muted, anchor=anchor)


def draw_pace(canvas: Canvas, rect: FRect, progress: Progress, today: date) -> None:
    """Each week's time as a share of par, so that a harder board does not look like a slower week."""
    theme = canvas.theme
    mondays = [monday_of(today - timedelta(7 * back)) for back in reversed(range(_WEEKS))]
    if not any(monday in progress.weeks for monday in mondays):
        words = _("Solve a puzzle, and your times appear here week by week.")
        canvas.paragraph(words, centred(rect, 260, 60), BODY, theme.muted, centred=True)
        return
    foot = cut_bottom(rect, 14, 4)
    names = cut_left(rect, 30, 2)
    cut_top(rect, 14, 0)
    level = rect.bottom - rect.h / _TALLEST_BAR
    canvas.box(FRect(rect.x, level, rect.w, 1.5), mix(theme.button, theme.muted, 0.5), 0)
    canvas.text(_("Par"), (names.x, level), SMALL - 1, theme.muted, width=names.w)
    for at, (monday, column) in enumerate(zip(mondays, table(rect, _WEEKS, gap=GAP * 0.75))):
        if at % 3 == 0:
            canvas.text(verbatim(monday[5:]), (column.centerx, foot.centery), SMALL - 2, theme.muted, anchor="center")
        share = week.seconds / week.par if (week := progress.weeks.get(monday)) and week.par else 0
        pillar = column.move_to(h=max(3, column.h * min(1, share / _TALLEST_BAR))).move_to(bottom=column.bottom)
        canvas.box(pillar, theme.button if not share else theme.accent if share <= 1 else theme.muted, 4)
        if share:
            figure = verbatim(f"{share:.0%}")
            canvas.text(figure, pillar.midtop, SMALL - 2, bold=True, anchor="midbottom", width=column.w + GAP / 2)
