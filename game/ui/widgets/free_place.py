"""Finds a place for something that floats, where it covers neither a button nor the board."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from game.points import Point
from game.ui.widgets.frame import Frame

_MARGIN = 3
_Box = tuple[int, int, int, int]


class FreePlace(NamedTuple):
    choice: int  # Which of the sizes it has.
    rect: FRect


def _boxes(rects: Sequence[FRect]) -> tuple[_Box, ...]:
    grown = (rect.inflate(2 * _MARGIN, 2 * _MARGIN) for rect in rects if rect)
    return tuple((round(rect.x), round(rect.y), round(rect.w), round(rect.h)) for rect in grown)


@lru_cache(maxsize=24)
def _nearest_free(size: Point, near: Point, window: Point, obstacles: tuple[_Box, ...]) -> Point | None:
    """Returns its top left corner. The best place is where it is wanted, or it touches an obstacle or the edge."""
    width, height = size
    wanted = Vector2(near) - Vector2(size) / 2
    lefts = {wanted.x, *(x - width for x, _, _, _ in obstacles), *(x + w for x, _, w, _ in obstacles)}
    tops = {wanted.y, *(y - height for _, y, _, _ in obstacles), *(y + h for _, y, _, h in obstacles)}
    lefts = {max(_MARGIN, min(window[0] - _MARGIN - width, left)) for left in lefts}
    tops = {max(_MARGIN, min(window[1] - _MARGIN - height, top)) for top in tops}
    places = sorted(((left, top) for left in lefts for top in tops), key=wanted.distance_squared_to)
    rects = [FRect(box).inflate(-1, -1) for box in obstacles]
    return next((place for place in places if FRect(place, size).collidelist(rects) < 0), None)


def free_place(frame: Frame, sizes: Sequence[Point], near: Point, reach: float) -> FreePlace | None:
    """Takes the first size that fits. Within its `reach` of the point, it keeps off the words on screen too."""
    solid = _boxes([frame.board, *frame.floating, *(control.rect for control in frame.controls)])
    for obstacles, farthest in (
        (solid + _boxes(frame.writing), reach),
        (solid, reach),
        (solid, frame.rect.w + frame.rect.h),
    ):
        for choice, size in enumerate(sizes):
            corner = _nearest_free(size, near, frame.rect.size, obstacles)
            if corner and Vector2(FRect(corner, size).center).distance_to(near) <= farthest:
                return FreePlace(choice, FRect(corner, size))
    return None
