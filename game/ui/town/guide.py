"""The guide: a lantern of four triangles, with two eyes."""

import math
from enum import Enum, auto
from functools import lru_cache

from pygame import Surface, Vector2

from game.points import Point
from game.ui.graphics.drawing import Drawing
from game.ui.graphics.motion import NEVER, bump
from game.ui.graphics.theme import WHITE, rgb
from game.ui.town.mosaic import GLASS_LEAD
from game.ui.widgets.controls import NOWHERE
from game.ui.widgets.frame import Frame

_PANES = tuple(map(rgb, (0xFFE48F, 0xFFD257, 0xFFAE33, 0xFFC247)))
_HANDLE = rgb(0xC98F2B)

_GLOW = rgb(0x8A5F1A)
_HOP_SECONDS = 0.5


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    CHEERING = auto()
    WORRIED = auto()
    ASLEEP = auto()


_MOUTHS = {
    Mood.CALM: "M45 70 Q50 75 55 70",
    Mood.THINKING: "M46 73 L55 71",
    Mood.WORRIED: "M45 74 Q50 69 55 74",
    Mood.ASLEEP: "M48 72 L52 72",
}


def _draw_eye(drawing: Drawing, x: int, mood: Mood, look: tuple[int, int]) -> None:
    if mood in (Mood.CHEERING, Mood.ASLEEP):  # The eye is shut, and curves up or down.
        bend = 46 if mood is Mood.CHEERING else 64
        drawing.stroke(f"M{x - 6} 57 Q{x} {bend} {x + 6} 57", GLASS_LEAD, 3.5)
        return
    right, down = look
    pupil_x, pupil_y = x + 1.5 * right, 55 + 1.8 * down
    drawing.oval((x, 55), 8.5, 10, WHITE)
    drawing.oval((pupil_x, pupil_y), 5, 6, GLASS_LEAD)
    drawing.oval((pupil_x - 1.5, pupil_y - 2.4), 1.7, 1.7, WHITE)  # A glint.


@lru_cache(maxsize=24)
def _picture(size: int, mood: Mood, look: tuple[int, int]) -> Surface:
    drawing = Drawing(100, 104)
    middle = (50, 58)
    tips = (50, 18), (90, 58), (50, 98), (10, 58)
    drawing.stroke("M43 20 C34 0 66 0 57 20", _HANDLE, 4)
    drawing.stroke("M50 18 L90 58 L50 98 L10 58 Z", GLASS_LEAD, 9)
    drawing.diamond(middle, 40, _PANES[1])
    for at, colour in enumerate(_PANES):
        drawing.polygon((middle, tips[at - 1], tips[at]), colour)
    for x in (38, 62):
        _draw_eye(drawing, x, mood, look)
    if mood is Mood.CHEERING:
        drawing.polygon(((42, 66), (58, 66), (55, 75), (50, 78), (45, 75)), GLASS_LEAD)
    else:
        drawing.stroke(_MOUTHS[mood], GLASS_LEAD, 2.8)
    return drawing.picture(size / drawing.height)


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
    frame.glow(place, 3 * size, _GLOW)
    draw_guide(frame, place, size, mood)
