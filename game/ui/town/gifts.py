"""What the other ways to play bring to a street: lanterns, flowers, balloons and fireflies."""

import math
from functools import lru_cache
from random import Random

from pygame import FRect, Surface

from game.progression.medals import MEDALS
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.drawing import Drawing
from game.ui.graphics.theme import WHITE, Colour, rgb
from game.ui.town.mosaic import GLASS_LEAD

_COLOURS = tuple(map(rgb, (0xFFD45C, 0xF7A8C8, 0x62D8C6, 0xFFAE45, 0xB99BFF, 0x74B9FF)))
_STEM = rgb(0x5FA84E)
_GLOW = rgb(0x6B4A14)
_FIREFLY = rgb(0xE8FF9A)
_FIREFLY_GLOW = rgb(0x6A7A1C)
_MOST_LANTERNS = 31
_MOST_FLOWERS = 80
_MOST_FIREFLIES = 24
_GOLDEN = 0.618  # Steps of this share of a line spread any number of things evenly along it.


@lru_cache(maxsize=16)
def lantern_picture(colour: Colour, height: int) -> Surface:
    drawing = Drawing(26, 40)
    drawing.box(FRect(8, 3, 10, 31), GLASS_LEAD, radius=2)
    drawing.box(FRect(12, 0, 2, 40), GLASS_LEAD)
    drawing.oval((13, 19), 13, 13, colour)
    drawing.oval((13, 19), 6, 13, WHITE, opacity=0.45)
    return drawing.picture(height / 40)


@lru_cache(maxsize=16)
def flower_picture(colour: Colour, height: int) -> Surface:
    drawing = Drawing(22, 34)
    drawing.stroke("M11 33 V12 M11 28 L4 22 M11 25 L18 19", _STEM, 2.5)
    drawing.box(FRect(4, 3, 14, 14), colour, radius=3)
    drawing.diamond((11, 10), 10, colour)
    drawing.diamond((11, 10), 4, WHITE)
    return drawing.picture(height / 34)


@lru_cache(maxsize=8)
def balloon_picture(colour: Colour, height: int) -> Surface:
    drawing = Drawing(50, 72)
    drawing.stroke("M17 48 L20 62 M33 48 L30 62", GLASS_LEAD, 1.5)
    drawing.polygon(((15, 0), (35, 0), (50, 15), (50, 30), (32, 52), (18, 52), (0, 30), (0, 15)), colour)
    drawing.polygon(((20, 0), (30, 0), (35, 24), (28, 52), (22, 52), (15, 24)), WHITE, opacity=0.5)
    drawing.box(FRect(18, 61, 14, 11), rgb(0xB57A45), radius=2)
    return drawing.picture(height / 72)


def draw_firefly(canvas: Canvas, place: tuple[float, float], size: float) -> None:
    canvas.glow(place, 6 * size, _FIREFLY_GLOW)
    canvas.polygon(sprites.DIAMOND, place, size, _FIREFLY)


def draw_balloons(canvas: Canvas, street: FRect, count: int) -> None:
    """They float behind the houses."""
    time = canvas.drift()
    for at, medal in enumerate(MEDALS[:count]):
        x = street.w * (0.07, 0.93, 0.2, 0.8)[at] + 14 * math.sin(time * 0.2 + at)
        y = street.top - 10 - 26 * (at < 2) + 8 * math.sin(time * 0.4 + 2 * at)
        canvas.place(balloon_picture(rgb(medal.colour), canvas.pixels(70)), (x, y))


def draw_lanterns(canvas: Canvas, street: FRect, count: int) -> None:
    """They rise over the roofs, and bob there."""
    time = canvas.drift()
    for at in range(min(count, _MOST_LANTERNS)):
        x = street.w * ((0.42 + at * _GOLDEN) % 1)
        y = street.top + street.h * (0.02 + 0.07 * (at % 3)) + 5 * math.sin(time * 0.7 + at)
        canvas.glow((x, y), 84, _GLOW)
        canvas.place(lantern_picture(_COLOURS[at % len(_COLOURS)], canvas.pixels(34)), (x, y))


def draw_flowers(canvas: Canvas, street: FRect, count: int) -> None:
    for at in range(min(count, _MOST_FLOWERS)):
        picture = flower_picture(_COLOURS[at % len(_COLOURS)], canvas.pixels(22 + 6 * (at % 2)))
        canvas.place(picture, (street.w * ((0.46 + at * _GOLDEN) % 1), street.bottom + 12), "midbottom")


def draw_fireflies(canvas: Canvas, street: FRect, count: int) -> None:
    time = canvas.drift()
    random = Random(5)
    for at in range(min(count, _MOST_FIREFLIES)):
        x = street.w * ((0.55 + at * _GOLDEN) % 1) + 40 * math.sin(time * random.uniform(0.2, 0.5) + at)
        y = street.bottom - street.h * random.uniform(0.15, 0.6) + 18 * math.sin(time * random.uniform(0.4, 0.9))
        draw_firefly(canvas, (x, y), 7)
