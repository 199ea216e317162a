"""A kind's levels by tier, with the finished pictures."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.hints.ladder import TIERS
from game.play.scoring import clock_text
from game.rules.kinds import KINDS
from game.storage.climb import level_to_continue, tally, tier_levels
from game.storage.packs import Entry
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_bottom, cut_right, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, SMALL
from game.ui.scenes.frames import Page
from game.ui.widgets.buttons import Style, button, face
from game.ui.widgets.controls import Control
from game.ui.widgets.gallery import Gallery

if TYPE_CHECKING:
    from game.ui.app import App


class MapScene(Page):
    def __init__(self, app: App, kind: str) -> None:
        super().__init__(app)
        self._kind, self._next = kind, level_to_continue(kind, app.store.progress)
        self._tiers = {tier: tier_levels(kind, tier) for tier in TIERS}
        self._tier = self._next.grade.tier
        self._gallery = Gallery(self._next.number - self._tiers[self._tier][0].number)

    def _choose(self, tier: str) -> None:
        self._tier, self._gallery.first = tier, 0

    def draw(self, canvas: Canvas) -> None:
        games, progress = self.app.games, self.app.store.progress
        head, body = self.frame(canvas, KINDS[self._kind].title)
        label, go_on = f"Continue: level {self._next.number}", partial(games.open_level, self._next)
        button(canvas, cut_right(head, 210), label, go_on, Style.PRIMARY, icon="play", name="Next")
        button(
            canvas,
            cut_right(head, 120),
            "Lesson",
            partial(games.open_lesson, self._kind),
            Style.CARD,
            icon="graduation-cap",
        )
        for (tier, entries), rect in zip(self._tiers.items(), table(cut_top(body, 52, GAP * 1.5), len(TIERS))):
            style, done = Style.PRIMARY if tier == self._tier else Style.CARD, tally(entries, progress)
            ink = face(canvas, Control(tier.capitalize(), rect, partial(self._choose, tier)), style)
            canvas.text(tier.capitalize(), (rect.centerx, rect.y + 17), BODY, ink, bold=True, anchor="center")
            canvas.text(f"{done.solved} of {done.levels}", (rect.centerx, rect.y + 36), SMALL, ink, anchor="center")
            if done.solved == done.levels:
                canvas.icon("trophy", (rect.x + 20, rect.centery), 20, canvas.theme.star)
        entries = self._tiers[self._tier]
        for at, rect in self._gallery.places(canvas, body, len(entries), (124, 130) if body.h < 560 else (152, 165)):
            self._draw_level(canvas, rect, entries[at])

    def _draw_level(self, canvas: Canvas, rect: FRect, entry: Entry) -> None:
        progress, theme = self.app.store.progress, canvas.theme
        stars, best = progress.stars.get(entry.key, 0), progress.best_seconds.get(entry.key)
        if entry is self._next:
            canvas.box(rect.inflate(6, 6).move(0, 1), theme.accent, 17)
        face(
            canvas,
            Control(f"Level {entry.number}", rect, partial(self.app.games.open_level, entry)),
            Style.CARD,
        )
        inner, puzzle = inset(rect, GAP), entry.puzzle
        top, foot = cut_top(inner, 16, 4), cut_bottom(inner, 14, 4)
        canvas.text(str(entry.number), (top.x + 2, top.centery), BODY, bold=True)
        note = f"{puzzle.cols}×{puzzle.rows}" if best is None else clock_text(best)
        canvas.text(note, (top.right - 2, top.centery), SMALL - 1, theme.muted, anchor="midright")
        for at in range(3):
            canvas.star((foot.centerx + 19 * (at - 1), foot.centery), 17, at < stars)
        self._gallery.draw(canvas, inner, puzzle, entry.picture("solution") if stars else puzzle.blank)
