"""Waits for a puzzle that is being made."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.generate.generator import Level
from game.play.supply import Supply
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_bottom, cut_top
from game.ui.graphics.theme import BUTTON, PAD
from game.ui.scenes.frames import Dialog
from game.ui.widgets.buttons import button
from game.ui.widgets.gauges import bar

if TYPE_CHECKING:
    from game.ui.app import App


class MakingScene(Dialog):
    def __init__(self, app: App, supply: Supply, cancel: Callable[[], None], use: Callable[[Level], None]) -> None:
        super().__init__(app)
        self._supply, self._cancel, self._use = supply, cancel, use
        self._is_served = False
        self._farthest = 0.0  # The generator starts afresh after a dead end, but a bar should not run back.

    def update(self) -> None:
        self._farthest = max(self._farthest, self._supply.progress)
        if level := self._supply.take():
            self._is_served = True
            self._use(level)
        elif self._supply.error:
            self.app.tell(self._supply.error)
            self.back()

    def close(self) -> None:
        if not self._is_served:
            self._cancel()

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, "Making your puzzle…", 420, 220)
        button(canvas, cut_bottom(body, BUTTON), "Cancel", self.back)
        bar(canvas, cut_top(body, 12, PAD), max(0.03, self._farthest))
        canvas.paragraph(
            "It will have exactly one solution. Large or hard ones take longer.",
            body,
            colour=canvas.theme.muted,
        )
