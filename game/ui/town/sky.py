"""A district's sky, which stands behind every scene. `dawn` goes from 0 to 1 as the district's houses are lit."""

import math
from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.theme import BLACK, FAR_WINDOW, MORNING_SKY, STARLIGHT, Colour, Theme, mix
from game.ui.town import art
from game.ui.town.districts import District, district_of

_DIMMED = 0.36  # How much darker the sky is behind a page or a board.
_HEADINGS = 100  # Above this, stars would look like specks on the words.
_UNITS_A_STAR = 7000  # Of area.
_SKYLINE_HEIGHT = 320
_CLOUD_HEIGHT = 44
_CLOUDS = ((0.16, 1.0), (0.3, 0.7), (0.42, 1.0))  # Each one's share of the way down to the horizon, and its scale.


def _sky_colours(district: District, dawn: float, dark: float) -> list[Colour]:
    """Returns the sky's colours from the top down."""
    top = mix(district.zenith, MORNING_SKY, 0.6 * dawn)
    low = mix(district.horizon, district.sunrise, dawn)
    middle = mix(mix(top, district.horizon, 0.45), low, 0.2 * dawn)
    return [mix(colour, BLACK, dark) for colour in (top, mix(top, middle, 0.45), middle, low, low)]


def _draw_stars(canvas: Canvas, colour: Colour, horizon: float) -> None:
    random = Random(7)
    for _ in range(round(canvas.rect.w * horizon / _UNITS_A_STAR)):
        x = random.uniform(0, canvas.rect.w)
        y = _HEADINGS + (horizon * 0.7 - _HEADINGS) * random.random() ** 1.6  # They thin out towards the horizon.
        canvas.polygon(sprites.DIAMOND, (x, y), random.choice((3, 3, 4, 6)), colour)


def _draw_gradient(sheet: Surface, colours: list[Colour], height: int) -> None:
    bands = Surface((2, len(colours)))
    for at, colour in enumerate(colours):
        bands.fill(colour, (0, at, 2, 1))
    column = pygame.transform.smoothscale(bands, (1, height))
    for y in range(height):
        sheet.fill(column.get_at((0, y)), (0, y, sheet.width, 1))


def _skyline_colours(sky: Colour, shadow: Colour, lamplight: float, is_dimmed: bool) -> dict[str, Colour]:
    """Returns a colour for each stand-in of a skyline's file. `lamplight` goes from 0 to 1."""
    far = mix(sky, shadow, 0.5 if is_dimmed else 0.4)
    near = mix(sky, shadow, 0.78 if is_dimmed else 0.55)
    return {
        "#dddddd": mix(sky, shadow, 0.16),  # The two sides of a hill.
        "#bbbbbb": mix(sky, shadow, 0.24),
        "#999999": far,
        "#ffee99": mix(far, FAR_WINDOW, lamplight),
        "#666666": near,
        "#ffcc33": mix(near, FAR_WINDOW, lamplight),
    }


def _draw_skyline(canvas: Canvas, district: District, horizon: float, colours: dict[str, Colour]) -> None:
    """It takes turns with its mirror image, so that it fills any width without a seam."""
    strip = art.picture(f"skylines/{district.skyline}", canvas.pixels(_SKYLINE_HEIGHT), swaps=colours)
    for x in range(0, canvas.surface.width, strip.width):
        canvas.surface.blit(strip, (x, canvas.pixels(horizon) - strip.height))
        strip = pygame.transform.flip(strip, True, False)


@lru_cache(maxsize=1)
def _only_sheet(size: tuple[int, int]) -> Surface:
    """Each backdrop is painted over the last: a sheet takes 8 MB at 1920x1080."""
    return Surface(size)


@lru_cache(maxsize=1)
def _backdrop(
    size: tuple[int, int],
    unit: float,
    theme: Theme,
    kind: str,
    dawn: float,
    horizon: float,
    is_dimmed: bool,
    has_moon: bool,
) -> Surface:
    """The backdrop is all of the sky that does not move."""
    sheet = _only_sheet(size)
    district = district_of(kind)
    dimming = _DIMMED if is_dimmed else 0
    dark = 1 - (1 - theme.darkness) * (1 - dimming)
    canvas = Canvas(sheet, unit, theme, now=0, has_reduced_motion=True)
    colours = _sky_colours(district, dawn, dark)
    sheet.fill(mix(district.zenith, BLACK, 0.25 + 0.75 * dark))  # This stays as the ground.
    sheet.set_clip((0, 0, sheet.width, canvas.pixels(horizon)))
    _draw_gradient(sheet, colours, canvas.pixels(horizon))
    if dawn < 0.8:
        _draw_stars(canvas, mix(colours[1], STARLIGHT, 0.6 * (1 - dark) * (1 - dawn)), horizon)
    if has_moon:
        _draw_moon(canvas, dawn, horizon, dark)
    shadow = mix(district.zenith, BLACK, dark)
    lamplight = (0.22 + 0.6 * dawn) * (1 - dark)
    _draw_skyline(canvas, district, horizon, _skyline_colours(colours[-1], shadow, lamplight, is_dimmed))
    sheet.set_clip(None)
    return sheet


def _draw_moon(canvas: Canvas, dawn: float, horizon: float, dark: float) -> None:
    """It sinks as the district wakes, and in the end the sun stands there."""
    centre = (canvas.rect.w * 0.87, horizon * (0.26 + 0.06 * dawn))
    is_sun = dawn == 1
    colour = mix(canvas.theme.gold if is_sun else STARLIGHT, BLACK, dark / 2)
    canvas.glow(centre, 520 if is_sun else 300, mix(colour, BLACK, 0.55))
    if is_sun:
        canvas.place(sprites.disc(canvas.pixels(84), colour), centre)
    else:
        moon = art.picture("moon", canvas.pixels(58))
        art.tint(moon, BLACK, dark / 2)
        canvas.place(moon, centre)


def draw_dimmed_sky(canvas: Canvas, kind: str) -> None:
    canvas.surface.blit(
        _backdrop(
            canvas.surface.size,
            canvas.unit,
            canvas.theme,
            kind,
            dawn=0,
            horizon=canvas.rect.h,
            is_dimmed=True,
            has_moon=False,
        )
    )


@lru_cache(maxsize=4)
def _cloud(height: int) -> Surface:
    return art.picture("cloud", height)


def _draw_twinkling_stars(canvas: Canvas, count: int, horizon: float, time: float) -> None:
    random = Random(3)
    for _ in range(count):
        x = canvas.rect.w * (random.uniform(-0.25, 0.25) % 1)  # They keep to the two sides.
        y = horizon * random.uniform(0.2, 0.55)
        pace = random.uniform(0.5, 1.3)
        size = 2 * round(6 * max(0, math.sin(time * pace + x)))
        if size:
            canvas.polygon(sprites.SPARKLE, (x, y), size, STARLIGHT)


def _draw_clouds(canvas: Canvas, horizon: float, time: float) -> None:
    width = canvas.rect.w
    margin = 120  # A cloud is out of sight before it comes round again.
    for at, (share, scale) in enumerate(_CLOUDS):
        start = width * (0.1 + 0.37 * at)
        speed = 2 + at
        x = (start + time * speed) % (width + 2 * margin) - margin
        canvas.place(_cloud(canvas.pixels(_CLOUD_HEIGHT * scale)), (x, horizon * share))


def draw_sky(canvas: Canvas, kind: str, dawn: float, horizon: float, has_moon: bool = True) -> None:
    """The open sky has the moon, drifting clouds and a few stars that twinkle."""
    time = canvas.drift()
    canvas.surface.blit(
        _backdrop(
            canvas.surface.size, canvas.unit, canvas.theme, kind, dawn, horizon, is_dimmed=False, has_moon=has_moon
        )
    )
    if not canvas.theme.is_high_contrast:
        _draw_twinkling_stars(canvas, round(12 * (1 - dawn)), horizon, time)
        _draw_clouds(canvas, horizon, time)
