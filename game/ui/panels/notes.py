"""The side panel's words: the rule reminder, and notes with buttons."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.puzzle import Puzzle
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_top, inset, table
from game.ui.graphics.theme import BODY, BUTTON, GAP, SMALL, Colour, mix
from game.ui.rule_cards import rule_texts
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Action

_INDENT, _INNER = 16, 12


def reading_size(room: FRect) -> int:
    """Larger words in a roomy panel."""
    return BODY + 2 * (room.w > 270)


def draw_note(
    canvas: Canvas,
    room: FRect,
    title: str,
    words: str,
    colour: Colour,
    offers: Sequence[tuple[str, Action]] = (),
) -> None:
    """A tinted box, taken off the top of `room`. The first offer is the main one."""
    theme, inner = canvas.theme, inset(room, _INNER)
    extra = 26 + bool(offers) * (BUTTON + GAP)
    sprite = canvas.wrapped(words, inner.move_to(h=inner.h - extra), reading_size(room) - 1, theme.text)
    box = cut_top(room, sprite.height / canvas.unit + extra + 2 * _INNER, _INNER)
    canvas.box(box, mix(theme.card, colour, 0.12), 12, colour if theme.outlines_buttons else None)
    inner = inset(box, _INNER)
    canvas.text(title, cut_top(inner, 22, 4).midleft, BODY + 1, colour, bold=True, width=inner.w)
    cut_top(inner, canvas.place(sprite, inner.topleft, "topleft").h)
    for at, ((label, action), rect) in enumerate(zip(offers, table(inner, len(offers) or 1))):
        button(canvas, rect, label, action, Style.ON_TINT if at else Style.PRIMARY)


def draw_reminder(canvas: Canvas, room: FRect, puzzle: Puzzle) -> None:
    """The kind's rules in a line each, off the top of `room`, if they fit."""
    theme, texts = canvas.theme, rule_texts(puzzle)
    for size in range(reading_size(room), SMALL - 2, -1):
        sprites = [canvas.wrapped(text, FRect(0, 0, room.w - _INDENT, 500), size, theme.text) for text in texts]
        if sum(sprite.height / canvas.unit + GAP for sprite in sprites) - GAP <= room.h:
            for sprite in sprites:
                canvas.box(FRect(room.x + 1, room.y + size * 0.45, 6, 6), theme.accent, 3)
                cut_top(room, canvas.place(sprite, (room.x + _INDENT, room.y), "topleft").h)
            return
