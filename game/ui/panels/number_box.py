"""The box in which a level's number is typed."""

from collections.abc import Callable

from pygame import FRect

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.theme import HEADING
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control

_MOST_DIGITS = 4


class NumberBox:
    def __init__(self, number: int | None, go_to: Callable[[int], None]) -> None:
        self._number, self._go_to = number, go_to
        self.typed: str | None = None

    def start(self) -> None:
        self.typed = ""

    def on_key(self, key: str) -> bool:
        if self.typed is None:
            return False
        if key.isdecimal():
            self.typed = (self.typed + key)[:_MOST_DIGITS]
        elif key == "Backspace":
            self.typed = self.typed[:-1]
        elif key in ("Enter", "Esc", "Tab"):
            typed, self.typed = self.typed, None
            if typed and key == "Enter":
                self._go_to(int(typed))
        return True

    def draw(self, canvas: Canvas, rect: FRect, highest: int) -> None:
        theme = canvas.theme
        tip = f"Type a level from 1 to {highest}, then Enter"
        face(canvas, Control("Level number", rect, self.start, tip), Style.QUIET)
        canvas.box(rect.inflate(-2, -2), theme.card, 9, theme.edge if self.typed is None else theme.accent)
        if self.typed is None:
            canvas.text(str(self._number or "–"), rect.center, HEADING, bold=True, anchor="center")
        elif self.typed:
            canvas.text(f"{self.typed}|", rect.center, HEADING, theme.accent, bold=True, anchor="center")
        else:
            canvas.text(f"1–{highest}", rect.center, colour=theme.muted, anchor="center")
