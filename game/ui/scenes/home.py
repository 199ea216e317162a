"""The home scene: the six kinds, and the other ways to play."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.play.daily import streak
from game.rules.kinds import KINDS, Kind
from game.storage.climb import tally
from game.storage.packs import cover_board, levels
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, SMALL, TITLE
from game.ui.scenes.daily import DailyScene
from game.ui.scenes.endless import EndlessScene
from game.ui.scenes.frames import page_area
from game.ui.scenes.help import HelpScene
from game.ui.scenes.level_map import MapScene
from game.ui.scenes.my_puzzles import MyPuzzlesScene
from game.ui.scenes.rush import RushStartScene
from game.ui.scenes.scene import Scene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.statistics import StatisticsScene
from game.ui.widgets.buttons import Style, button, face, icon_button
from game.ui.widgets.controls import Control
from game.ui.widgets.gallery import Thumbnails
from game.ui.widgets.gauges import bar

if TYPE_CHECKING:
    from game.ui.app import App


class HomeScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._thumbnails = Thumbnails()

    def draw(self, canvas: Canvas) -> None:
        body = page_area(canvas)
        self._draw_head(canvas, cut_top(body, 56, PAD))
        self._draw_modes(canvas, cut_bottom(body, 76, PAD))
        for kind, rect in zip(KINDS.values(), table(body, 3, 2, PAD)):
            self._draw_kind(canvas, rect, kind)

    def _draw_head(self, canvas: Canvas, head: FRect) -> None:
        app, push = self.app, self.app.scenes.push
        canvas.place(sprites.logo(canvas.pixels(52)), cut_left(head, 52, GAP * 1.5).center)
        canvas.text("Shakawake", head.midleft, TITLE + 6, bold=True)
        row = head.inflate(0, -12)
        button(canvas, cut_right(row, 140, PAD), "Continue", self.back, Style.PRIMARY, icon="play", name="Back",
               tip="Back to your board")  # fmt: skip
        for name, icon, action in (
            ("Quit", "power", app.quit),
            ("Settings", "settings", lambda: push(SettingsScene(app))),
            ("Statistics", "chart-column", lambda: push(StatisticsScene(app))),
            ("Help", "book-open", lambda: push(HelpScene(app, cover_board(app.games.kind).puzzle))),
        ):
            icon_button(canvas, cut_right(row, 46), name, icon, action, Style.CARD)

    def _draw_modes(self, canvas: Canvas, row: FRect) -> None:
        app, theme = self.app, canvas.theme
        days = streak(app.store.progress.daily_dates(), app.wall_clock().date())
        modes = (
            ("Daily", f"Streak: {days}" if days else "New every day", "calendar-days", DailyScene),
            ("Endless", "Any size and tier", "infinity", EndlessScene),
            ("Rush", "Beat the clock", "zap", RushStartScene),
            ("My puzzles", "Bring your own", "folder-open", MyPuzzlesScene),
        )
        for (title, words, icon, scene), rect in zip(modes, table(row, len(modes), gap=PAD)):
            face(canvas, Control(title, rect, lambda scene=scene: app.scenes.push(scene(app))), Style.CARD)  # type: ignore[misc]
            inner = inset(rect, 14)
            canvas.icon(icon, cut_left(inner, 32, 10).center, 30, theme.accent)
            canvas.text(title, (inner.x, inner.centery - 10), BODY + 2, bold=True, width=inner.w)
            canvas.text(words, (inner.x, inner.centery + 12), SMALL, theme.muted, width=inner.w)

    def _draw_kind(self, canvas: Canvas, rect: FRect, kind: Kind) -> None:
        app, theme = self.app, canvas.theme
        face(canvas, Control(kind.title, rect, partial(self._open, kind.name)), Style.CARD)
        inner, done = inset(rect, 14), tally(levels(kind.name), app.store.progress)
        canvas.text(kind.title, cut_top(inner, 24).midleft, HEADING + 1, bold=True)
        bar(canvas, cut_bottom(inner, 6, 4), done.solved / done.levels)
        line = cut_bottom(inner, 20)
        canvas.text(f"{done.solved} of {done.levels}", line.midleft, SMALL, theme.muted)
        canvas.star(
            (
                canvas.text(str(done.stars), line.midright, SMALL, bold=True, anchor="midright").x - 11,
                line.centery,
            ),
            15,
            True,
        )
        cover = cover_board(kind.name)
        self._thumbnails.draw(
            canvas, cut_left(inner, min(inner.h, inner.w * 0.55), 12), cover.puzzle, cover.picture("solution")
        )
        canvas.place(
            canvas.wrapped(kind.motto, inner, BODY if inner.w > 120 else SMALL, theme.muted),
            inner.midleft,
            "midleft",
        )

    def _open(self, kind: str) -> None:
        self.app.scenes.push(MapScene(self.app, kind))
