"""The guide: a lantern of four triangles, with two eyes."""

import math
from enum import StrEnum, auto
from functools import lru_cache

from pygame import Surface, Vector2

from game.points import Point
from game.ui.graphics.motion import NEVER, bump
from game.ui.graphics.sprites import svg_picture
from game.ui.graphics.theme import GUIDE_GLOW
from game.ui.town import art
from game.ui.widgets.controls import NOWHERE
from game.ui.widgets.frame import Frame

_HOP_SECONDS = 0.5


class Mood(StrEnum):
    CALM = auto()
    THINKING = auto()
    CHEERING = auto()
    WORRIED = auto()
    ASLEEP = auto()


@lru_cache(maxsize=24)
def _picture(size: int, mood: Mood, look: tuple[int, int]) -> Surface:
    right, down = look
    shift = f'transform="translate({1.5 * right} {1.8 * down})"'
    return svg_picture(art.source("guide", mood).replace('id="pupils"', shift), size)


def _look(pointer: Point, centre: Point, size: float, mood: Mood) -> tuple[int, int]:
    """The guide looks at the pointer, or upwards when it thinks. Each look is a picture, so there are few."""
    if mood is Mood.THINKING:
        return 1, -2
    if pointer == NOWHERE:
        return 0, 0
    way = Vector2(pointer) - centre
    way = way * 2 / max(size, way.length())
    return round(way.x), round(way.y)


def draw_guide(frame: Frame, centre: Point, size: float, mood: Mood = Mood.CALM, hops_at: float = NEVER) -> None:
    x, y = centre
    lift = size * 0.16 * bump(frame.motion(hops_at, _HOP_SECONDS))
    frame.place(_picture(frame.pixels(size), mood, _look(frame.pointer, centre, size, mood)), (x, y - lift))


def draw_floating_guide(frame: Frame, centre: Point, size: float, mood: Mood = Mood.CALM) -> None:
    """In the open, the guide shines and bobs."""
    place = centre[0], centre[1] + size * 0.05 * math.sin(frame.drift() * 1.5)
    frame.glow(place, 3 * size, GUIDE_GLOW)
    draw_guide(frame, place, size, mood)
