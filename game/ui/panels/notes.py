"""The side panel's words: the rule reminder, and notes with buttons."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.puzzle import Puzzle
from game.rules.texts import rule_texts
from game.ui.commands import Command
from game.ui.graphics.layout import cut_top, inset, table
from game.ui.graphics.theme import BODY, BUTTON, GAP, SMALL, Colour, mix
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import Words

_INDENT, _INNER = 16, 12


def reading_size(space: FRect) -> int:
    """Larger words in a roomy panel."""
    return BODY + 2 * (space.w > 270)


def draw_note(
    frame: Frame,
    space: FRect,
    title: Words,
    words: Words,
    colour: Colour,
    offers: Sequence[tuple[Command, Action | None]] = (),
) -> None:
    """A tinted box, taken off the top of `space`. The first offer is the main one; a third goes below."""
    theme, inner = frame.theme, inset(space, _INNER)
    extra = 26 + -(-len(offers) // 2) * (BUTTON + GAP)
    sprite = frame.wrapped(words, inner.move_to(h=inner.h - extra), reading_size(space) - 1, theme.text)
    box = cut_top(space, sprite.height / frame.unit + extra + 2 * _INNER, _INNER)
    frame.box(box, mix(theme.card, colour, 0.12), 12, colour if theme.outlines_buttons else None)
    inner = inset(box, _INNER)
    frame.text(title, cut_top(inner, 22, 4).midleft, BODY + 1, colour, bold=True, width=inner.w)
    cut_top(inner, frame.place(sprite, inner.topleft, "topleft").h)
    places = [*table(cut_top(inner, BUTTON), min(2, len(offers)) or 1), inner]
    for at, ((command, action), rect) in enumerate(zip(offers, places)):
        button(frame, Control(command, rect, action), Style.ON_TINT if at else Style.PRIMARY)


def draw_reminder(frame: Frame, space: FRect, puzzle: Puzzle) -> None:
    """The kind's rules in a line each, off the top of `space`, if they fit."""
    theme, texts = frame.theme, rule_texts(puzzle)
    for size in range(reading_size(space), SMALL - 2, -1):
        sprites = [frame.wrapped(text, FRect(0, 0, space.w - _INDENT, 500), size, theme.text) for text in texts]
        if sum(sprite.height / frame.unit + GAP for sprite in sprites) - GAP <= space.h:
            for sprite in sprites:
                frame.box(FRect(space.x + 1, space.y + size * 0.45, 6, 6), theme.accent, 3)
                cut_top(space, frame.place(sprite, (space.x + _INDENT, space.y), "topleft").h)
            return
