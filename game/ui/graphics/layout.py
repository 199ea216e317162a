"""Cuts boxes into boxes."""

import math

from pygame import FRect

from game.ui.graphics.theme import GAP


def cut_top(rect: FRect, height: float, gap: float = GAP) -> FRect:
    """Takes a strip off `rect`, which shrinks. The other cuts do the same on their side."""
    strip = FRect(rect.x, rect.y, rect.w, height)
    rect.update(rect.x, rect.y + height + gap, rect.w, rect.h - height - gap)
    return strip


def cut_bottom(rect: FRect, height: float, gap: float = GAP) -> FRect:
    strip = FRect(rect.x, rect.bottom - height, rect.w, height)
    rect.h -= height + gap
    return strip


def cut_left(rect: FRect, width: float, gap: float = GAP) -> FRect:
    strip = FRect(rect.x, rect.y, width, rect.h)
    rect.update(rect.x + width + gap, rect.y, rect.w - width - gap, rect.h)
    return strip


def cut_right(rect: FRect, width: float, gap: float = GAP) -> FRect:
    strip = FRect(rect.right - width, rect.y, width, rect.h)
    rect.w -= width + gap
    return strip


def inset(rect: FRect, margin: float) -> FRect:
    return rect.inflate(-2 * margin, -2 * margin)


def centred(rect: FRect, width: float, height: float) -> FRect:
    """Returns a box in the middle of `rect`, and no larger than it."""
    return FRect(0, 0, min(width, rect.w), min(height, rect.h)).move_to(center=rect.center)


def rows_of(rect: FRect, count: int, rows: int, gap: float = GAP) -> list[FRect]:
    """Returns a box for each of `count` things, in as many columns as that takes."""
    return table(rect, math.ceil(count / rows), rows, gap)[:count]


def table(rect: FRect, across: int, down: int = 1, gap: float = GAP) -> list[FRect]:
    """Divides `rect` into equal boxes, in reading order."""
    width, height = (rect.w + gap) / across, (rect.h + gap) / down
    return [
        FRect(rect.x + col * width, rect.y + row * height, width - gap, height - gap)
        for row in range(down)
        for col in range(across)
    ]
