"""A district's houses in a row, lit as far as the player has come."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

from game.content.chapters import Chapter
from game.points import Point
from game.progression import journey
from game.progression.progress import Progress
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.drawing import Drawing
from game.ui.graphics.theme import BLACK, Colour, mix, rgb
from game.ui.town.districts import district_of
from game.ui.town.house import HOUSE_HEIGHT, HOUSE_WIDTH, Light, house_picture, house_plan
from game.ui.town.mosaic import GLASS_LEAD, draw_mosaic
from game.ui.widgets.frame import Frame

LOT_WIDTH = 312  # A house with its share of the pavement, in the house's units.
_WINDOW_GLOW = rgb(0x6B4A14)
_LANTERN_GLOW = rgb(0xB07A28)
_LAMPLIGHT = rgb(0xE8B25A)
_SMOKE = rgb(0xE6E0F5)
_PUFFS = 4
_PUFF_SECONDS = 6


class Lot(NamedTuple):
    """A lot is a house's place on the screen. It converts from the house's own units."""

    chapter: Chapter
    foot: Point
    scale: float

    def at(self, point: Point) -> Point:
        x, y = self.foot
        return x + (point[0] - HOUSE_WIDTH / 2) * self.scale, y + (point[1] - HOUSE_HEIGHT) * self.scale

    def rect(self, rect: FRect) -> FRect:
        return FRect(self.at(rect.topleft), (rect.w * self.scale, rect.h * self.scale))

    @property
    def windows(self) -> list[FRect]:
        return [self.rect(window) for window in house_plan(len(self.chapter.boards)).windows]


def _scale(street: tuple[Chapter, ...], area: FRect) -> float:
    return area.h / max(house_plan(len(chapter.boards)).height for chapter in street)


def middle_near(street: tuple[Chapter, ...], area: FRect, place: int) -> float:
    """Returns a `middle` for `lots` that shows this house whole, and fills the area with houses if it can."""
    last = len(street) - 1
    reach = min(last / 2, area.w / (2 * LOT_WIDTH * _scale(street, area)) - 0.7)
    return max(reach, min(last - reach, place - 1))


def lots(street: tuple[Chapter, ...], area: FRect, middle: float) -> Iterator[Lot]:
    """Yields the lots in view, with the house of index `middle` in the middle. They stand on the area's bottom."""
    scale = _scale(street, area)
    for at, chapter in enumerate(street):
        x = area.centerx + (at - middle) * LOT_WIDTH * scale
        if area.left < x + LOT_WIDTH * scale and x - LOT_WIDTH * scale < area.right:
            yield Lot(chapter, (x, area.bottom), scale)


def draw_pavement(canvas: Canvas, kind: str, top: float) -> None:
    district = district_of(kind)
    kerb = mix(mix(district.zenith, district.horizon, 0.4), BLACK, canvas.theme.darkness)
    canvas.box(FRect(0, top, canvas.rect.w + 1, 7), kerb, radius=0)


@lru_cache(maxsize=4)
def _lantern(scale: float, flame: Colour) -> Surface:
    drawing = Drawing(30, 120)
    drawing.box(FRect(13, 26, 4, 94), GLASS_LEAD)
    drawing.polygon(((8, 120), (13, 104), (17, 104), (22, 120)), GLASS_LEAD)
    drawing.diamond((15, 15), 15, GLASS_LEAD)
    drawing.diamond((15, 15), 10, flame)
    return drawing.picture(scale)


@lru_cache(maxsize=32)
def _puff(size: int) -> Surface:
    """A puff bypasses the sprites' shared cache, as its opacity gets changed."""
    return sprites.polygon.__wrapped__(size, _SMOKE, sprites.DIAMOND)


def draw_smoke(canvas: Canvas, lot: Lot, ceiling: float) -> None:
    """It thins out under the `ceiling`, above which there are words."""
    x, y = house_plan(len(lot.chapter.boards)).chimney
    for at in range(_PUFFS):
        age = (canvas.drift() / _PUFF_SECONDS + at / _PUFFS + lot.chapter.place * 0.37) % 1
        size = 12 + 2 * int(12 * age)  # It grows in steps, as each size is a new sprite.
        blown = 26 * age**2 + 4 * math.sin(9 * age)
        puff = _puff(canvas.pixels(size * lot.scale))
        place = lot.at((x + blown, y - 6 - 74 * age))
        headroom = max(0, min(1, (place[1] - size * lot.scale / 2 - ceiling) / 20))
        puff.set_alpha(round(150 * math.sin(age * math.pi) * (1 - age / 2) * headroom))
        canvas.place(puff, place)


def light_of(chapter: Chapter, progress: Progress) -> Light:
    if journey.is_lit(chapter, progress):
        return Light.LIT
    return Light.DARK if journey.is_open(chapter, progress) else Light.LOCKED


def _draw_building(canvas: Canvas, lot: Lot, light: Light, opacity: float) -> None:
    chapter = lot.chapter
    scale = lot.scale * canvas.unit
    picture = house_picture(chapter, light, scale, canvas.theme)
    picture.set_alpha(round(255 * opacity))
    canvas.place(picture, lot.foot, "midbottom")


def _draw_lantern(canvas: Canvas, lot: Lot, is_lit: bool) -> None:
    x = (HOUSE_WIDTH - LOT_WIDTH) / 2
    flame = canvas.theme.gold if is_lit else mix(GLASS_LEAD, district_of(lot.chapter.kind).horizon, 0.4)
    canvas.place(_lantern(lot.scale * canvas.unit, flame), lot.at((x, HOUSE_HEIGHT)), "midbottom")
    if is_lit:
        canvas.glow(lot.at((x, HOUSE_HEIGHT - 105)), 150 * lot.scale, _LANTERN_GLOW)


def draw_house(frame: Frame, lot: Lot, progress: Progress, waking: float = 1) -> None:
    """While `waking` is under 1, a lit house is still coming alight."""
    light = light_of(lot.chapter, progress)
    is_lit = light is Light.LIT and waking > 0
    if waking < 1:
        _draw_building(frame, lot, Light.DARK, opacity=1)
    _draw_building(frame, lot, light, opacity=waking)
    windows = zip(lot.chapter.boards, lot.windows)
    solved = [(entry, window) for entry, window in windows if journey.is_solved(entry, progress)]
    if not is_lit:
        for _, window in solved:
            frame.glow(window.center, 3.2 * window.h, _WINDOW_GLOW)
    for window in lot.windows if is_lit else ():  # A board that was left out gets lamplight, but no mosaic.
        frame.box(window, mix(GLASS_LEAD, _LAMPLIGHT, waking), radius=0)
    for entry, window in solved:
        draw_mosaic(frame, window, entry)
    _draw_lantern(frame, lot, is_lit)
    if is_lit:
        doorstep = lot.at((HOUSE_WIDTH / 2, HOUSE_HEIGHT - 6))
        frame.glow(doorstep, 170 * lot.scale, _WINDOW_GLOW)
