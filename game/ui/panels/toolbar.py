"""The one toolbar. Each control has the same place on every board, and a lesson leaves out those it does not need."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from pygame import FRect

from game.hints.hint import Hint
from game.ui.commands import Command
from game.ui.graphics.layout import cut_left, cut_right, inset
from game.ui.graphics.theme import BODY, GAP, HEADING, SMALL, THEMES, Colour, Theme
from game.ui.widgets.buttons import face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, verbatim

FLASH_SECONDS = 0.8  # One flash of the clock, on and off: well under three a second.
_GROUPS = (
    (Command.MENU, Command.NEW_GAME),
    (Command.HINT, Command.WHY, Command.CHECK, Command.SOLUTION),
    (Command.UNDO, Command.REDO),
    (Command.LEVEL_NUMBER, Command.DIFFICULTY),
)
_WIDEST_TOOL = 70


@cache
def _at_night(theme: Theme) -> Theme:
    return (
        theme
        if theme.darkness
        else replace(THEMES["dark"], card=theme.dusk, button=theme.night, muted=theme.faint_on_sky)
    )


def draw_strip(frame: Frame, strip: FRect, draw_tools: Callable[[Frame, FRect], None]) -> None:
    """The toolbar is dark in every theme, so that it belongs to the sky and the board stands out."""
    theme = frame.theme
    frame.theme = _at_night(theme)
    frame.card(strip)
    draw_tools(frame, inset(strip, 6))
    frame.theme = theme


def toolbar_places(strip: FRect) -> dict[Command, FRect]:
    """A board that is left by one button has that in the place of the first two."""
    strip = strip.copy()
    places = {Command.CLOCK: cut_right(strip, min(170, strip.w * 0.17), 0).inflate(0, -4).move(-2, -1)}
    tools = sum(map(len, _GROUPS))
    width = min(_WIDEST_TOOL, (strip.w - len(_GROUPS) * GAP) // tools)
    gap = min(4 * GAP, (strip.w - tools * width) / len(_GROUPS))
    for group in _GROUPS:
        places |= {command: cut_left(strip, width - 2, 2) for command in group}
        cut_left(strip, gap, 0)
    return places | {Command.BACK: places[Command.MENU].union(places[Command.NEW_GAME])}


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
            ink = theme.on_gold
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
