"""Chooses the kind, size and tier for endless play."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.hints.ladder import TIERS
from game.rules.kinds import KINDS
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_top, inset
from game.ui.graphics.theme import BODY, PAD
from game.ui.scenes.frames import Page
from game.ui.widgets.buttons import Style, button, choice

if TYPE_CHECKING:
    from game.ui.app import App

KIND_TITLES = {name: kind.title for name, kind in KINDS.items()}
_SIDES = (5, 6, 7, 8, 10, 12, 14, 16)


class EndlessScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.kind, self.side, self.tier = app.games.kind, 7, "easy"

    def draw(self, canvas: Canvas) -> None:
        _, body = self.frame(canvas, "Endless", 860)
        card = body.move_to(h=min(body.h, 460))
        canvas.card(card)
        inner = inset(card, PAD * 1.5)
        words = "Fresh puzzles for as long as you like. The next one is made while you play."
        canvas.text(words, cut_top(inner, 24, PAD).midleft, BODY, canvas.theme.muted, width=inner.w)
        sides = {side: f"{side}×{side}" for side in _SIDES if side <= KINDS[self.kind].largest_side}
        self.side = min(self.side, max(sides))
        tiers = {tier: tier.capitalize() for tier in TIERS}

        def row(heading: str) -> FRect:
            canvas.text(heading, cut_top(inner, 20).midleft, bold=True)
            return cut_top(inner, 46, PAD * 1.25)

        choice(canvas, row("Kind"), KIND_TITLES, self.kind, partial(setattr, self, "kind"))
        choice(canvas, row("Size"), sides, self.side, partial(setattr, self, "side"))
        choice(canvas, row("Tier"), tiers, self.tier, partial(setattr, self, "tier"))
        start = partial(self.app.games.open_endless, self.kind, self.side, self.tier)
        button(canvas, centred(inner, 240, 52), "Start", start, Style.PRIMARY, icon="play", name="Next")
