"""The rules in short, for the side panel."""

from pygame import FRect

from game.rules.kinds import kind_of
from game.rules.puzzle import Puzzle
from game.rules.texts import rule_texts
from game.ui.board.picture import fitting_size, rule_diagram
from game.ui.board.rule_cards import rule_cards
from game.ui.graphics.layout import cut_left, cut_top
from game.ui.graphics.theme import BODY, GAP, PAD, SMALL
from game.ui.panels.messages import reading_size
from game.ui.widgets.frame import Frame

_INDENT = 16
_SMALLEST_PICTURE = 76
_LARGEST_PICTURE = 96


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
