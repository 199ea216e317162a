"""The side panel's words: the rule reminder, and notes with buttons."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.kinds import kind_of
from game.rules.puzzle import Puzzle
from game.rules.texts import rule_texts
from game.ui.board.picture import fitting_size, rule_diagram
from game.ui.board.rule_cards import rule_cards
from game.ui.commands import Command
from game.ui.graphics.layout import cut_left, cut_top, inset, table
from game.ui.graphics.theme import BODY, BUTTON, GAP, PAD, SMALL, Colour, mix
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import Words

_INDENT = 16
_INNER = 12
_SMALLEST_PICTURE = 76
_LARGEST_PICTURE = 96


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
    is_quiet: bool = False,
) -> None:
    """A tinted box off the top of `space`. The first offer leads, unless it `is_quiet`; a third goes below."""
    theme = frame.theme
    inner = inset(space, _INNER)
    extra = 26 + -(-len(offers) // 2) * (BUTTON + GAP)
    sprite = frame.wrapped(words, inner.move_to(h=inner.h - extra), reading_size(space) - 1, theme.text)
    box = cut_top(space, sprite.height / frame.unit + extra + 2 * _INNER, _INNER)
    frame.box(box, mix(theme.card, colour, 0.12), 12, colour if theme.outlines_buttons else None)
    inner = inset(box, _INNER)
    frame.text(title, cut_top(inner, 22, 4).midleft, BODY + 1, colour, bold=True, width=inner.w)
    cut_top(inner, frame.place(sprite, inner.topleft, "topleft").h)
    places = [*table(cut_top(inner, BUTTON), min(2, len(offers)) or 1), inner]
    for at, ((command, action), rect) in enumerate(zip(offers, places)):
        button(frame, Control(command, rect, action), Style.ON_TINT if at or is_quiet else Style.PRIMARY)


def _draw_pictured_rules(frame: Frame, space: FRect, puzzle: Puzzle, height: float) -> None:
    theme = frame.theme
    side = min(height - GAP, _LARGEST_PICTURE)
    for card in rule_cards(puzzle):
        line = cut_top(space, height, 0)
        place = cut_left(line, side, GAP * 1.25).move_to(h=side, centery=line.centery)
        size = fitting_size(frame, place, card.puzzle)
        frame.place(rule_diagram(card.puzzle, card.right, card.rule, size, theme), place.center)
        frame.place(frame.wrapped(card.text, line.inflate(0, -4), BODY, theme.text), line.midleft, "midleft")


def draw_reminder(
    frame: Frame, space: FRect, puzzle: Puzzle, with_pictures: bool = True, with_task: bool = True
) -> None:
    """The kind's rules, off the top of `space`, if they fit: each with a picture, or else in a line each."""
    theme = frame.theme
    texts = rule_texts(puzzle)
    kind = kind_of(puzzle)
    height = min(_LARGEST_PICTURE + PAD, (space.h - 46 * with_task) / len(kind.rules))
    if with_pictures and height >= _SMALLEST_PICTURE:
        if with_task:
            cut_top(space, frame.paragraph(kind.piece.task, space.move_to(h=42), BODY), 4)
        _draw_pictured_rules(frame, space, puzzle, height)
        return
    for size in range(reading_size(space) if with_pictures else BODY - 1, SMALL - 2, -1):
        sprites = [frame.wrapped(text, FRect(0, 0, space.w - _INDENT, 500), size, theme.text) for text in texts]
        if sum(sprite.height / frame.unit + GAP for sprite in sprites) - GAP <= space.h:
            for sprite in sprites:
                frame.box(FRect(space.x + 1, space.y + size * 0.45, 6, 6), theme.accent, 3)
                cut_top(space, frame.place(sprite, (space.x + _INDENT, space.y), "topleft").h)
            return
