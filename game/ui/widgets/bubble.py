"""The dark bubble that notices and tooltips are written in."""

from pygame import FRect

from game.points import Point
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import inset
from game.ui.graphics.theme import GAP
from game.words import Words

_TALLEST_TEXT = 200


class Bubble:
    def __init__(self, canvas: Canvas, words: Words, size: int, widest: float, anchor: str, at: Point) -> None:
        """Its `anchor`, such as "midtop", lies at the point, as far as the window allows."""
        self._canvas = canvas
        width = min(widest, canvas.text_width(words, size) + 4)
        self._text = canvas.wrapped(words, FRect(0, 0, width, _TALLEST_TEXT), size, canvas.theme.on_sky, centred=True)
        rect = FRect(0, 0, self._text.width / canvas.unit + 1.6 * size, self._text.height / canvas.unit + size)
        self.rect = rect.move_to(**{anchor: at}).clamp(inset(canvas.rect, GAP / 2))

    def draw(self) -> None:
        theme = self._canvas.theme
        self._canvas.box(self.rect, theme.night, outline=theme.faint_on_sky)
        self._canvas.place(self._text, self.rect.center)
