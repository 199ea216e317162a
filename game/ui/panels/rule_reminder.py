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
_TASK_HEIGHT = 42
_UNDER_THE_TASK = 4
_SMALLEST_PICTURE = 76
_LARGEST_PICTURE = 96


def _draw_pictured_rules(frame: Frame, space: FRect, puzzle: Puzzle, height: float) -> None:
    theme = frame.theme
    side = min(height - GAP, _LARGEST_PICTURE)
    for card in rule_cards(puzzle):
        line = cut_top(space, height, gap=0)
        place = cut_left(line, side, GAP * 1.25).move_to(h=side, centery=line.centery)
        size = fitting_size(frame, place, card.puzzle)
        frame.place(rule_diagram(card.puzzle, card.right, card.rule, size, theme), place.center)
        frame.place(frame.wrapped(card.text, line.inflate(0, -4), BODY, theme.text), line.midleft, "midleft")


def _draw_listed_rules(frame: Frame, space: FRect, puzzle: Puzzle, largest_size: int) -> None:
    """They are written as large as fits, or else not at all."""
    theme = frame.theme
    texts = rule_texts(puzzle)
    column = FRect(0, 0, space.w - _INDENT, 500)
    for size in range(largest_size, SMALL - 2, -1):
        paragraphs = [frame.wrapped(text, column, size, theme.text) for text in texts]
        height = sum(paragraph.height / frame.unit + GAP for paragraph in paragraphs) - GAP
        if height <= space.h:
            for paragraph in paragraphs:
                bullet = FRect(space.x + 1, space.y + size * 0.45, 6, 6)
                frame.box(bullet, theme.accent, radius=3)
                cut_top(space, frame.place(paragraph, (space.x + _INDENT, space.y), "topleft").h)
            return


def draw_reminder(frame: Frame, space: FRect, puzzle: Puzzle, with_pictures: bool = True) -> None:
    """Takes its place off the top of `space`. Each rule has a picture if there is room for that."""
    kind = kind_of(puzzle)
    room_for_rules = space.h - (_TASK_HEIGHT + _UNDER_THE_TASK)
    rule_height = min(_LARGEST_PICTURE + PAD, room_for_rules / len(kind.rules))
    if with_pictures and rule_height >= _SMALLEST_PICTURE:
        cut_top(space, frame.paragraph(kind.piece.task, space.move_to(h=_TASK_HEIGHT), BODY), _UNDER_THE_TASK)
        _draw_pictured_rules(frame, space, puzzle, rule_height)
    else:
        _draw_listed_rules(frame, space, puzzle, reading_size(space) if with_pictures else BODY - 1)
