"""A message in the side panel: a tinted box with a title, some words and perhaps buttons."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.commands import Command
from game.ui.graphics.layout import cut_top, inset, table
from game.ui.graphics.theme import BODY, BUTTON, GAP, Colour, mix
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import Words

_INNER = 12


def reading_size(space: FRect) -> int:
    """Larger words in a roomy panel."""
    return BODY + 2 * (space.w > 270)


def draw_message(
    frame: Frame,
    space: FRect,
    title: Words,
    words: Words,
    colour: Colour,
    offers: Sequence[tuple[Command, Action | None]] = (),
    is_quiet: bool = False,
) -> None:
    """A tinted box off the top of `space`. The first offer leads, unless it `is_quiet`; a third goes below."""
    theme = frame.theme
    inner = inset(space, _INNER)
    extra = 26 + -(-len(offers) // 2) * (BUTTON + GAP)
    sprite = frame.wrapped(words, inner.move_to(h=inner.h - extra), reading_size(space) - 1, theme.text)
    box = cut_top(space, sprite.height / frame.unit + extra + 2 * _INNER, _INNER)
    frame.box(box, mix(theme.card, colour, 0.12), 12, colour if theme.is_high_contrast else None)
    inner = inset(box, _INNER)
    frame.text(title, cut_top(inner, 22, 4).midleft, BODY + 1, colour, bold=True, width=inner.w)
    cut_top(inner, frame.place(sprite, inner.topleft, "topleft").h)
    places = [*table(cut_top(inner, BUTTON), min(2, len(offers)) or 1), inner]
    for at, ((command, action), rect) in enumerate(zip(offers, places)):
        button(frame, Control(command, rect, action), Style.ON_TINT if at or is_quiet else Style.PRIMARY)
