"""The guide: a lantern of four triangles, with two eyes."""

import math
from enum import Enum, auto
from functools import lru_cache

from pygame import Surface, Vector2

from game.points import Point
from game.ui.graphics.drawing import Drawing
from game.ui.graphics.motion import NEVER, bump
from game.ui.graphics.theme import rgb
from game.ui.town.mosaic import GLASS_LEAD
from game.ui.widgets.controls import NOWHERE
from game.ui.widgets.frame import Frame

_PANES = tuple(map(rgb, (0xFFE48F, 0xFFD257, 0xFFAE33, 0xFFC247)))
_HANDLE = rgb(0xC98F2B)
_WHITE = (255, 255, 255)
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
        if mood in (Mood.CHEERING, Mood.ASLEEP):
            drawing.stroke(f"M{x - 6} 57 Q{x} {46 if mood is Mood.CHEERING else 64} {x + 6} 57", GLASS_LEAD, 3.5)
            continue
        pupil = x + 1.5 * look[0], 55 + 1.8 * look[1]
        drawing.oval((x, 55), 8.5, 10, _WHITE)
        drawing.oval(pupil, 5, 6, GLASS_LEAD)
        drawing.oval((pupil[0] - 1.5, pupil[1] - 2.4), 1.7, 1.7, _WHITE)
    if mood is Mood.CHEERING:
        drawing.polygon(((42, 66), (58, 66), (55, 75), (50, 78), (45, 75)), GLASS_LEAD)
    else:
        drawing.stroke(_MOUTHS[mood], GLASS_LEAD, 2.8)
    return drawing.picture(size / drawing.height)


def draw_guide(frame: Frame, centre: Point, size: float, mood: Mood = Mood.CALM, hops_at: float = NEVER) -> None:
    """It looks at the pointer."""
    way = Vector2(frame.pointer) - centre if frame.pointer != NOWHERE else Vector2()
    way = Vector2(1, -2) if mood is Mood.THINKING else way * 2 / max(size, way.length())
    lift = size * 0.16 * bump(frame.motion(hops_at, _HOP_SECONDS))
    frame.place(_picture(frame.pixels(size), mood, (round(way.x), round(way.y))), (centre[0], centre[1] - lift))


def draw_floating_guide(frame: Frame, centre: Point, size: float, mood: Mood = Mood.CALM) -> None:
    """In the open, where it shines and bobs."""
    place = centre[0], centre[1] + size * 0.05 * math.sin(frame.drift() * 1.5)
    frame.glow(place, 3 * size, _GLOW)
    draw_guide(frame, place, size, mood)
