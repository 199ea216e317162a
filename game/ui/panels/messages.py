"""A message in the side panel: a tinted box with a title, some words and perhaps buttons."""

import math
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
_TITLE_HEIGHT = 22
_UNDER_THE_TITLE = 4
_ROOMY_PANEL = 270


def reading_size(space: FRect) -> int:
    """A roomy panel gets larger words."""
    return BODY + 2 if space.w > _ROOMY_PANEL else BODY


def draw_message(
    frame: Frame,
    space: FRect,
    title: Words,
    words: Words,
    colour: Colour,
    offers: Sequence[tuple[Command, Action | None]] = (),
    is_quiet: bool = False,
) -> None:
    """Takes its box off the top of `space`. The first offer stands out, unless it `is_quiet`; a third goes below."""
    theme = frame.theme
    inner = inset(space, _INNER)
    rows_of_buttons = math.ceil(len(offers) / 2)
    height_besides_text = _TITLE_HEIGHT + _UNDER_THE_TITLE + rows_of_buttons * (BUTTON + GAP)
    sprite = frame.wrapped(words, inner.move_to(h=inner.h - height_besides_text), reading_size(space) - 1, theme.text)
    box = cut_top(space, sprite.height / frame.unit + height_besides_text + 2 * _INNER, _INNER)
    frame.box(box, mix(theme.card, colour, 0.12), radius=12, outline=colour if theme.is_high_contrast else None)
    inner = inset(box, _INNER)
    frame.text(
        title, cut_top(inner, _TITLE_HEIGHT, _UNDER_THE_TITLE).midleft, BODY + 1, colour, bold=True, width=inner.w
    )
    cut_top(inner, frame.write(sprite, inner.topleft, "topleft").h)
    first_row = table(cut_top(inner, BUTTON), 2 if len(offers) > 1 else 1)
    for at, ((command, action), rect) in enumerate(zip(offers, [*first_row, inner])):
        stands_out = at == 0 and not is_quiet
        button(frame, Control(command, rect, action), Style.PRIMARY if stands_out else Style.ON_TINT)
