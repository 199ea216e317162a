"""A district's sky and skyline, which stand behind every scene."""

import math
from collections.abc import Iterable
from functools import lru_cache
from random import Random

import pygame
from pygame import FRect, Surface

from game.points import Point
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.drawing import Drawing, stretched
from game.ui.graphics.theme import Colour, Theme, mix, rgb
from game.ui.town.districts import District, district_of

_MORNING = rgb(0x4F7FD6)
_MOON = rgb(0xFFF4D6)
_LAMP = rgb(0xFFD98A)
_DIMMED = 0.36
_HEADINGS = 100  # Above this, stars would look like specks on the words.
_PEAK = ((0.5, 0), (1, 1), (0, 1))
_BLACK = (0, 0, 0)


def _sky_colours(district: District, dawn: float, dark: float) -> list[Colour]:
    """From the top down."""
    top = mix(district.zenith, _MORNING, 0.6 * dawn)
    low = mix(district.horizon, district.sunrise, dawn)
    middle = mix(mix(top, district.horizon, 0.45), low, 0.2 * dawn)
    return [mix(colour, _BLACK, dark) for colour in (top, mix(top, middle, 0.45), middle, low, low)]


def _draw_shape(canvas: Canvas, points: Iterable[Point], colour: Colour) -> None:
    """Far quicker than a sketch of this size, and as smooth on shapes so faint."""
    pixels = [(canvas.pixels(x), canvas.pixels(y)) for x, y in points]
    pygame.draw.aalines(canvas.surface, colour, True, pixels)
    pygame.draw.polygon(canvas.surface, colour, pixels)


def _draw_tree(canvas: Canvas, place: FRect, colour: Colour) -> None:
    for tier in range(4):
        crown = FRect(0, 0, place.w * (0.44 + 0.2 * tier), 44)
        _draw_shape(
            canvas,
            stretched(_PEAK, crown.move_to(midtop=(place.centerx, place.top - 24 + tier * place.h * 0.24))),
            colour,
        )
    canvas.box(place.inflate(8 - place.w, -20).move(0, 10), colour, 0)


def _draw_row(
    canvas: Canvas, district: District, random: Random, ground: float, scale: float, colours: tuple[Colour, Colour]
) -> None:
    x = -20.0
    colour, lamp = colours
    while x < canvas.rect.w:
        width, height = random.uniform(44, 74) * scale, random.uniform(50, 130) * (0.7 if scale > 1 else 1.25)
        walls = FRect(x, ground - height, width, height)
        if district.has_trees and random.random() < 0.35:
            _draw_tree(canvas, walls, colour)
        else:
            canvas.box(walls, colour, 0)
            roof = FRect(x - 5, walls.top - width * 0.5, width + 10, width * 0.5)
            _draw_shape(canvas, stretched(random.choice(district.roofs), roof), colour)
            for _ in range(random.randrange(3)):
                corner = x + width * random.choice((0.18, 0.44, 0.7)), walls.top + 12 + 17 * random.randrange(2)
                canvas.box(FRect(corner, (6 * scale, 8 * scale)), lamp, 0)
        x += width + random.uniform(-6, 14)


def _draw_hills(canvas: Canvas, random: Random, ground: float, low: Colour, shade: Colour) -> None:
    x = -60.0
    while x < canvas.rect.w + 200:
        reach = random.uniform(200, 320)
        _draw_shape(canvas, ((x - reach, ground), (x, ground - reach), (x, ground)), mix(low, shade, 0.16))
        _draw_shape(canvas, ((x, ground), (x, ground - reach), (x + reach, ground)), mix(low, shade, 0.24))
        x += random.uniform(190, 330)


def _draw_stars(canvas: Canvas, colour: Colour, horizon: float) -> None:
    random = Random(7)
    for _ in range(round(canvas.rect.w * horizon / 7000)):
        place = random.uniform(0, canvas.rect.w), _HEADINGS + (horizon * 0.7 - _HEADINGS) * random.random() ** 1.6
        canvas.place(sprites.polygon(canvas.pixels(random.choice((3, 3, 4, 6))), colour, sprites.DIAMOND), place)


@lru_cache(maxsize=2)
def _backdrop(
    size: tuple[int, int], unit: float, theme: Theme, kind: str, dawn: float, horizon: float, is_dimmed: bool
) -> Surface:
    sheet = Surface(size)
    district = district_of(kind)
    dark = 1 - (1 - theme.darkness) * (1 - _DIMMED * is_dimmed)
    canvas = Canvas(sheet, unit, theme, 0, True)
    colours = _sky_colours(district, dawn, dark)
    bands = Surface((2, len(colours)))
    for at, colour in enumerate(colours):
        bands.fill(colour, (0, at, 2, 1))
    sheet.fill(mix(district.zenith, _BLACK, 0.25 + 0.75 * dark))
    sheet.set_clip((0, 0, size[0], canvas.pixels(horizon)))
    column = pygame.transform.smoothscale(bands, (1, canvas.pixels(horizon)))
    for y in range(column.height):
        sheet.fill(column.get_at((0, y)), (0, y, size[0], 1))
    if dawn < 0.8:
        _draw_stars(canvas, mix(colours[1], _MOON, 0.6 * (1 - dark) * (1 - dawn)), horizon)
    if not is_dimmed:
        _draw_moon(canvas, dawn, horizon, dark)
    random = Random(district.zenith[2])
    low = colours[-1]
    shade = mix(district.zenith, _BLACK, dark)
    _draw_hills(canvas, random, horizon, low, shade)
    for share, scale in ((0.5, 0.8), (0.78, 1.15)) if is_dimmed else ((0.4, 0.8), (0.55, 1.15)):
        colour = mix(low, shade, share)
        _draw_row(
            canvas, district, random, horizon, scale, (colour, mix(colour, _LAMP, (0.22 + 0.6 * dawn) * (1 - dark)))
        )
    sheet.set_clip(None)
    return sheet


def _draw_moon(canvas: Canvas, dawn: float, horizon: float, dark: float) -> None:
    """It sinks as the district wakes, and in the end the sun stands there."""
    centre = (canvas.rect.w * 0.87, horizon * (0.26 + 0.06 * dawn))
    is_sun = dawn == 1
    colour = mix(canvas.theme.gold if is_sun else _MOON, _BLACK, dark / 2)
    canvas.glow(centre, 520 if is_sun else 300, mix(colour, _BLACK, 0.55))
    canvas.place(sprites.disc(canvas.pixels(84 if is_sun else 58), colour), centre)
    for x, y, size in () if is_sun else ((-11, -8, 13), (10, 9, 17), (9, -14, 8)):
        crater = sprites.polygon(canvas.pixels(size), mix(colour, _BLACK, 0.1), sprites.DIAMOND)
        canvas.place(crater, (centre[0] + x, centre[1] + y))


def draw_dimmed_sky(canvas: Canvas, kind: str) -> None:
    canvas.surface.blit(_backdrop(canvas.surface.size, canvas.unit, canvas.theme, kind, 0, canvas.rect.h, True))


@lru_cache(maxsize=4)
def _cloud(scale: float, colour: Colour) -> Surface:
    drawing = Drawing(220, 44)
    outline = ((0, 44), (18, 26), (52, 26), (78, 0), (120, 0), (138, 18), (174, 18), (188, 32), (208, 32), (220, 44))
    drawing.polygon(outline, colour, 0.1)
    return drawing.picture(scale)


def draw_sky(canvas: Canvas, kind: str, dawn: float, horizon: float) -> None:
    """In the open: with the moon, drifting clouds and a few stars that twinkle."""
    theme = canvas.theme
    width = canvas.rect.w
    time = canvas.drift()
    random = Random(3)
    canvas.surface.blit(_backdrop(canvas.surface.size, canvas.unit, theme, kind, dawn, horizon, False))
    if theme.is_high_contrast:
        return
    for _ in range(round(12 * (1 - dawn))):
        place = (width * (random.uniform(-0.25, 0.25) % 1), horizon * random.uniform(0.2, 0.55))
        beat = random.uniform(0.5, 1.3)
        if size := round(6 * max(0, math.sin(time * beat + place[0]))) * 2:
            canvas.place(sprites.polygon(canvas.pixels(size), _MOON, sprites.SPARKLE), place)
    for at, (share, scale) in enumerate(((0.16, 1.0), (0.3, 0.7), (0.42, 1.0))):
        x = (width * (0.1 + 0.37 * at) + time * (2 + at)) % (width + 240) - 120
        canvas.place(_cloud(scale * canvas.unit, _MOON), (x, horizon * share))
