"""The clock in the toolbar."""

from game.hints.hint import Hint
from game.ui.graphics.theme import BODY, HEADING, SMALL, Colour
from game.ui.widgets.buttons import face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, verbatim

CLOCK_WIDTH = 96
FLASH_SECONDS = 0.8  # One flash, on and off: well under three a second.


def draw_clock(
    frame: Frame, control: Control, words: Words | None, colour: Colour | None = None, flashes: bool = False
) -> None:
    """Without words it is a plain pause button."""
    theme = frame.theme
    rect = control.rect
    face(frame, control)
    ink = colour or theme.text
    if flashes:
        beat = 0  # With reduced motion it lights up and stays still.
        if not frame.has_reduced_motion:
            beat = int(frame.now / (FLASH_SECONDS / 2))
            frame.redraw_at((beat + 1) * FLASH_SECONDS / 2)
        if beat % 2 == 0:
            frame.box(rect, theme.star)
            ink = theme.ink
    if words:
        frame.text(words, rect.center, HEADING, ink, bold=True, anchor="center", width=rect.w - 12)
    else:
        frame.icon(control.command.icon, rect.center, 20, ink)


def draw_technique(frame: Frame, control: Control, hint: Hint) -> None:
    """While a hint is open, its technique's name and code take the clock's place."""
    x, y = control.rect.center
    ink = frame.theme.hint_text
    width = control.rect.w - 6
    face(frame, control)
    frame.text(hint.title, (x, y - 8), BODY, ink, bold=True, anchor="center", width=width)
    frame.text(verbatim(hint.code), (x, y + 10), SMALL - 1, frame.theme.muted, anchor="center", width=width)
