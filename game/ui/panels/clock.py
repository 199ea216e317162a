"""The clock in the toolbar."""

from pygame import FRect

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.theme import HEADING, Colour
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Action, Control

CLOCK_WIDTH = 96
FLASH_SECONDS = 0.8  # One flash, on and off: well under three a second.


def draw_clock(
    canvas: Canvas,
    rect: FRect,
    words: str,
    pause: Action | None,
    colour: Colour | None = None,
    flashes: bool = False,
    tip: str = "The clock; a click pauses",
) -> None:
    """Without words it is a plain pause button."""
    theme = canvas.theme
    face(
        canvas,
        Control("Clock", rect, pause, tip),
        Style.PLAIN,
    )
    ink = colour or theme.text
    if flashes:
        beat = int(canvas.now / (FLASH_SECONDS / 2))
        canvas.redraw_at((beat + 1) * FLASH_SECONDS / 2)
        if beat % 2 == 0:
            canvas.box(rect, theme.star)
            ink = theme.ink
    if words:
        canvas.text(words, rect.center, HEADING, ink, bold=True, anchor="center", width=rect.w - 12)
    else:
        canvas.icon("pause", rect.center, 20, ink)
