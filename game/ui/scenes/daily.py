"""Today's six puzzles, and the streak."""

from __future__ import annotations

from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.play.daily import daily_terms, streak
from game.rules.kinds import KINDS
from game.storage.packs import cover_board
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, SMALL
from game.ui.scenes.frames import Page
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control
from game.ui.widgets.gallery import Thumbnails

if TYPE_CHECKING:
    from game.ui.app import App


class DailyScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._today, self._thumbnails = app.wall_clock().date(), Thumbnails()

    def update(self) -> None:
        if (today := self.app.wall_clock().date()) != self._today:
            self._today = today
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        head, body = self.frame(canvas, "Daily puzzle", 960)
        theme, today, (side, tier) = canvas.theme, self._today, daily_terms(self._today)
        words = f"{today:%A}, {today.day} {today:%B}: {tier}, {side}×{side}"
        canvas.text(words, head.midright, BODY, theme.muted, anchor="midright", width=head.w)
        self._draw_streak(canvas, cut_top(body, 92, PAD))
        for kind, rect in zip(KINDS.values(), table(body, 3, 2, PAD)):
            is_solved = today.isoformat() in self.app.store.progress.daily.get(kind.name, ())
            face(canvas, Control(kind.title, rect, partial(self.app.games.open_daily, kind.name)), Style.CARD)
            inner, cover = inset(rect, 14), cover_board(kind.name)
            line = cut_bottom(inner, 24, 12)
            canvas.text(kind.title, line.midleft, HEADING, bold=True)
            colour = theme.good if is_solved else theme.accent
            state = canvas.text(
                "Solved" if is_solved else "Play", line.midright, BODY, colour, bold=True, anchor="midright"
            )
            canvas.icon("check" if is_solved else "play", (state.x - 12, line.centery), 16, colour)
            self._thumbnails.draw(canvas, inner, cover.puzzle, cover.picture("solution"))

    def _draw_streak(self, canvas: Canvas, rect: FRect) -> None:
        theme, dates = canvas.theme, self.app.store.progress.daily_dates()
        days, inner = streak(dates, self._today), inset(rect, PAD)
        canvas.card(rect)
        canvas.icon("flame", cut_left(inner, 48, 12).center, 44, theme.hint if days else theme.muted)
        for back, place in zip(range(6, -1, -1), table(cut_right(inner, 330), 7, gap=GAP / 2)):
            day = self._today - timedelta(back)
            canvas.text(
                f"{day:%a}",
                cut_top(place, 18, 4).center,
                SMALL,
                theme.muted if back else theme.text,
                anchor="center",
            )
            canvas.box(centred(place, 34, 34), theme.good if day.isoformat() in dates else theme.button, 17)
            if day.isoformat() in dates:
                canvas.icon("check", place.center, 20, theme.card)
        canvas.text(
            f"Streak: {days} day{'' if days == 1 else 's'}",
            (inner.x, inner.centery - 12),
            HEADING + 2,
            bold=True,
        )
        words = "Solve any one each day to keep it going."
        canvas.text(words, (inner.x, inner.centery + 14), SMALL + 1, theme.muted, width=inner.w)
