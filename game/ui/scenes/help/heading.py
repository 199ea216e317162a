"""The heading of a page or a section of the help book."""

from pygame import FRect

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_top
from game.ui.graphics.theme import HEADING
from game.words import Words


def draw_heading(canvas: Canvas, space: FRect, words: Words) -> None:
    canvas.text(words, cut_top(space, 28).midleft, HEADING + 2, bold=True, width=space.w)
