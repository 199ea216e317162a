"""The hills and the two rows of far houses along a district's horizon."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect

from game.points import Point
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.drawing import stretched
from game.ui.graphics.theme import Colour, mix, rgb
from game.ui.town.districts import District

_LAMP = rgb(0xFFD98A)
_PEAK = ((0.5, 0), (1, 1), (0, 1))


class _Row(NamedTuple):
    width: float  # Both scale its houses.
    height: float
    shade: float  # How far its colour lies from the sky's towards the shadows'.
    dimmed_shade: float


_FAR_ROW = _Row(width=0.8, height=1.25, shade=0.4, dimmed_shade=0.5)
_NEAR_ROW = _Row(width=1.15, height=0.7, shade=0.55, dimmed_shade=0.78)


def _draw_shape(canvas: Canvas, points: Iterable[Point], colour: Colour) -> None:
    """This is far quicker than a `Drawing` of this size, and as smooth on shapes so faint."""
    pixels = [canvas.pixel_point(point) for point in points]
    pygame.draw.aalines(canvas.surface, colour, True, pixels)
    pygame.draw.polygon(canvas.surface, colour, pixels)


def _draw_hills(canvas: Canvas, random: Random, ground: float, sky: Colour, shadow: Colour) -> None:
    x = -60.0
    while x < canvas.rect.w + 200:
        reach = random.uniform(200, 320)
        summit = (x, ground - reach)
        _draw_shape(canvas, ((x - reach, ground), summit, (x, ground)), mix(sky, shadow, 0.16))
        _draw_shape(canvas, ((x, ground), summit, (x + reach, ground)), mix(sky, shadow, 0.24))
        x += random.uniform(190, 330)


def _draw_tree(canvas: Canvas, place: FRect, colour: Colour) -> None:
    for tier in range(4):
        crown = FRect(0, 0, place.w * (0.44 + 0.2 * tier), 44)
        crown.midtop = (place.centerx, place.top - 24 + tier * place.h * 0.24)
        _draw_shape(canvas, stretched(_PEAK, crown), colour)
    trunk = place.inflate(8 - place.w, -20).move(0, 10)
    canvas.box(trunk, colour, radius=0)


def _draw_row(
    canvas: Canvas, district: District, random: Random, ground: float, row: _Row, colour: Colour, lamp: Colour
) -> None:
    x = -20.0
    while x < canvas.rect.w:
        width = random.uniform(44, 74) * row.width
        height = random.uniform(50, 130) * row.height
        walls = FRect(x, ground - height, width, height)
        if district.has_trees and random.random() < 0.35:
            _draw_tree(canvas, walls, colour)
        else:
            canvas.box(walls, colour, radius=0)
            roof = FRect(x - 5, walls.top - width * 0.5, width + 10, width * 0.5)
            _draw_shape(canvas, stretched(random.choice(district.roof_shapes), roof), colour)
            for _ in range(random.randrange(3)):
                window_x = x + width * random.choice((0.18, 0.44, 0.7))
                window_y = walls.top + 12 + 17 * random.randrange(2)
                canvas.box(FRect(window_x, window_y, 6 * row.width, 8 * row.width), lamp, radius=0)
        x += width + random.uniform(-6, 14)


def draw_skyline(
    canvas: Canvas, district: District, ground: float, sky: Colour, shadow: Colour, lamplight: float, is_dimmed: bool
) -> None:
    """`lamplight` says how brightly the far windows shine, from 0 to 1."""
    random = Random(district.zenith[2])  # Any number will do that is the district's own.
    _draw_hills(canvas, random, ground, sky, shadow)
    for row in (_FAR_ROW, _NEAR_ROW):
        colour = mix(sky, shadow, row.dimmed_shade if is_dimmed else row.shade)
        _draw_row(canvas, district, random, ground, row, colour, mix(colour, _LAMP, lamplight))
