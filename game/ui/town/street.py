"""A district's houses in a row, lit as far as the player has come, with their residents and ornaments."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

from game.content.chapters import Chapter
from game.points import Point
from game.progression import journey
from game.progression.progress import Progress
from game.progression.town import ornaments_at
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.motion import sprung
from game.ui.graphics.theme import BLACK, GLASS_LEAD, LAMP_GLOW, LIT_WINDOW, SMOKE, WINDOW_GLOW, Colour, mix
from game.ui.town import art
from game.ui.town.districts import district_of
from game.ui.town.house import CHIMNEY, HOUSE_HEIGHT, HOUSE_WIDTH, Light, house_picture, house_plan
from game.ui.town.mosaic import draw_mosaic
from game.ui.town.residents import Pose, draw_figure, resident_of
from game.ui.widgets.frame import Frame

LOT_WIDTH = 312  # A house with its share of the pavement, in the house's units.
_LAMP_HEIGHT = 120
_PUFFS = 4
_PUFF_SECONDS = 6
_STROLL_SECONDS = 14
_STROLL = 84  # To each side of the door, in the house's units, as are the next three.
_RESIDENT_HEIGHT = 92
_ORNAMENT_SIZE = 74
_ORNAMENT_PLACES = (128, -58)
_STEPS_A_SECOND = 4
_WALKING_SHARE = 0.7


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


def middle_near(street: tuple[Chapter, ...], area: FRect, place: int) -> float:
    """Returns a `middle` for `lots` that shows this house whole, and fills the area with houses if it can."""
    last = len(street) - 1
    reach = min(last / 2, area.w / (2 * LOT_WIDTH * area.h / HOUSE_HEIGHT) - 0.7)
    return max(reach, min(last - reach, place - 1))


def lots(street: tuple[Chapter, ...], area: FRect, middle: float) -> Iterator[Lot]:
    """Yields the lots in view, with the house of index `middle` in the middle. They stand on the area's bottom."""
    scale = area.h / HOUSE_HEIGHT
    for at, chapter in enumerate(street):
        x = area.centerx + (at - middle) * LOT_WIDTH * scale
        if area.left < x + LOT_WIDTH * scale and x - LOT_WIDTH * scale < area.right:
            yield Lot(chapter, (x, area.bottom), scale)


def draw_pavement(canvas: Canvas, kind: str, top: float) -> None:
    district = district_of(kind)
    kerb = mix(mix(district.zenith, district.horizon, 0.4), BLACK, canvas.theme.darkness)
    canvas.box(FRect(0, top, canvas.rect.w + 1, 7), kerb, radius=0)


@lru_cache(maxsize=4)
def _lamp(height: int, flame: Colour) -> Surface:
    return art.picture("street-lamp", height, swaps={"#ffcc33": flame})


@lru_cache(maxsize=32)
def _puff(size: int) -> Surface:
    """A puff bypasses the sprites' shared cache, as its opacity gets changed."""
    return sprites.polygon.__wrapped__(size, SMOKE, sprites.DIAMOND)


def _draw_smoke(canvas: Canvas, lot: Lot, ceiling: float) -> None:
    """It thins out under the `ceiling`, above which there are words."""
    x, y = CHIMNEY
    for at in range(_PUFFS):
        age = (canvas.drift() / _PUFF_SECONDS + at / _PUFFS + lot.chapter.place * 0.37) % 1
        size = 12 + 2 * int(12 * age)  # It grows in steps, as each size is a new sprite.
        blown = 26 * age**2 + 4 * math.sin(9 * age)
        puff = _puff(canvas.pixels(size * lot.scale))
        place = lot.at((x + blown, y - 6 - 74 * age))
        headroom = max(0, min(1, (place[1] - size * lot.scale / 2 - ceiling) / 20))
        puff.set_alpha(round(150 * math.sin(age * math.pi) * (1 - age / 2) * headroom))
        canvas.place(puff, place)


def _light_of(chapter: Chapter, progress: Progress) -> Light:
    if journey.is_lit(chapter, progress):
        return Light.LIT
    return Light.DARK if journey.is_open(chapter, progress) else Light.LOCKED


def _draw_building(canvas: Canvas, lot: Lot, light: Light, opacity: float) -> None:
    chapter = lot.chapter
    scale = lot.scale * canvas.unit
    picture = house_picture(chapter, light, scale, canvas.theme)
    picture.set_alpha(round(255 * opacity))
    canvas.place(picture, lot.foot, "midbottom")


def _draw_lamp(canvas: Canvas, lot: Lot, is_lit: bool) -> None:
    x = (HOUSE_WIDTH - LOT_WIDTH) / 2
    flame = canvas.theme.gold if is_lit else mix(GLASS_LEAD, district_of(lot.chapter.kind).horizon, 0.4)
    canvas.place(_lamp(canvas.pixels(_LAMP_HEIGHT * lot.scale), flame), lot.at((x, HOUSE_HEIGHT)), "midbottom")
    if is_lit:
        canvas.glow(lot.at((x, HOUSE_HEIGHT - 105)), 150 * lot.scale, LAMP_GLOW)


def draw_house(frame: Frame, lot: Lot, progress: Progress, waking: float = 1) -> None:
    """While `waking` is under 1, a lit house is still coming alight."""
    light = _light_of(lot.chapter, progress)
    is_lit = light is Light.LIT and waking > 0
    if waking < 1:
        _draw_building(frame, lot, Light.DARK, opacity=1)
    _draw_building(frame, lot, light, opacity=waking)
    windows = zip(journey.windows_of(lot.chapter, progress), lot.windows)
    solved = [(entry, window) for entry, window in windows if journey.is_solved(entry, progress)]
    if not is_lit:
        for _, window in solved:
            frame.glow(window.center, 3.2 * window.h, WINDOW_GLOW)
    for window in lot.windows if is_lit else ():  # A picture that is new since the house was lit has lamplight.
        frame.box(window, mix(GLASS_LEAD, LIT_WINDOW, waking), radius=0)
    for entry, window in solved:
        draw_mosaic(frame, window, entry, progress)
    _draw_lamp(frame, lot, is_lit)
    if is_lit:
        doorstep = lot.at((HOUSE_WIDTH / 2, HOUSE_HEIGHT - 6))
        frame.glow(doorstep, 170 * lot.scale, WINDOW_GLOW)


@lru_cache(maxsize=32)
def _ornament(name: str, size: int) -> Surface:
    return art.picture(f"ornaments/{name}", size)


def _draw_resident(frame: Frame, lot: Lot, waking: float, is_speaking: bool) -> FRect:
    """A resident strolls to and fro before the door, and stops to wave at each end."""
    time = frame.drift()
    laps = time / _STROLL_SECONDS + lot.chapter.number * 0.37
    is_going_left = laps % 1 >= 0.5
    walked = min(1, laps % 0.5 * 2 / _WALKING_SHARE)
    x = _STROLL * (1 - 2 * walked if is_going_left else 2 * walked - 1)
    pose = Pose.STRIDING if walked < 1 and int(time * _STEPS_A_SECOND) % 2 else Pose.STANDING
    if is_speaking or walked == 1:
        pose = Pose.WAVING if int(time * 2) % 2 == 0 else Pose.STANDING
    hop = 3 * (pose is Pose.STRIDING) + 40 * math.sin(math.pi * waking) * (waking < 1)
    feet = lot.at((HOUSE_WIDTH / 2 + (0 if is_speaking else x), HOUSE_HEIGHT + 10 - hop))
    height = _RESIDENT_HEIGHT * lot.scale * round(4 * min(1, sprung(waking))) / 4
    return draw_figure(frame, resident_of(lot.chapter).figure, feet, height, pose, is_going_left and not is_speaking)


def draw_street(
    frame: Frame, area: FRect, lots: Sequence[Lot], progress: Progress, ceiling: float,
    speaking: Chapter | None = None, waking: float = 1,
) -> dict[Chapter, FRect]:  # fmt: skip
    """Returns where the residents are. While `waking` is under 1, the house of the one `speaking` is coming alight."""
    residents = {}
    for lot in lots:
        draw_house(frame, lot, progress, waking if lot.chapter == speaking else 1)
        if journey.is_lit(lot.chapter, progress) and (waking == 1 or lot.chapter != speaking):
            _draw_smoke(frame, lot, ceiling)
    draw_pavement(frame, lots[0].chapter.kind, area.bottom)
    for lot in lots:
        for name, x in zip(ornaments_at(lot.chapter, progress), _ORNAMENT_PLACES):
            picture = _ornament(name, frame.pixels(_ORNAMENT_SIZE * lot.scale))
            frame.place(picture, lot.at((HOUSE_WIDTH / 2 + x, HOUSE_HEIGHT + 6)), "midbottom")
    for lot in lots:
        share = waking if lot.chapter == speaking else 1
        if journey.is_lit(lot.chapter, progress) and share > 0:
            residents[lot.chapter] = _draw_resident(frame, lot, share, lot.chapter == speaking)
    return residents
