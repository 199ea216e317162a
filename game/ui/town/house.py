"""A chapter's house: where its windows lie, and its picture with all of them dark."""

from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

from game.content.chapters import Chapter
from game.ui.graphics.sprites import blit_centred
from game.ui.graphics.theme import Theme, mix
from game.ui.town import art
from game.ui.town.districts import district_of
from game.ui.town.residents import resident_of

# Lengths are in the units of the files in houses/, which all have their walls, door and chimney in the same place.
HOUSE_WIDTH = 280
HOUSE_HEIGHT = 338
CHIMNEY = (218, 18)
_WALLS = FRect(18, 94, 244, 244)
_DOOR = FRect(117, 276, 46, 62)
_BOSS_WINDOW = FRect(92, 174, 96, 84)
_WINDOW = FRect(0, 0, 44, 44)
_WINDOW_FRAME = 8  # What a window's file has round the glass.
_BESIDE_THE_BOSS = ((52, 202), (228, 202))
_BESIDE_THE_DOOR = ((52, 274), (228, 274))
_UPSTAIRS_Y = 132
_UPSTAIRS_STEP = 176 / 3
_MOST_UPSTAIRS = 4


class Light(StrEnum):
    LOCKED = auto()
    DARK = auto()
    LIT = auto()


class HousePlan(NamedTuple):
    walls: FRect
    windows: tuple[FRect, ...]  # In the order of the boards; the last is the big one over the door.
    door: FRect


@cache
def house_plan(boards: int) -> HousePlan:
    """There is room for nine boards. The ground floor gets windows last, as residents and ornaments hide them."""
    small = boards - 1
    downstairs = list(_BESIDE_THE_BOSS[:small])
    if small > len(downstairs) + _MOST_UPSTAIRS:
        downstairs += _BESIDE_THE_DOOR
    count = small - len(downstairs)
    upstairs = [(_WALLS.centerx + (at - (count - 1) / 2) * _UPSTAIRS_STEP, _UPSTAIRS_Y) for at in range(count)]
    windows = [_WINDOW.move_to(center=centre) for centre in (*upstairs, *downstairs)]
    return HousePlan(_WALLS, (*windows, _BOSS_WINDOW), _DOOR)


@lru_cache(maxsize=12)
def house_picture(chapter: Chapter, light: Light, scale: float, theme: Theme) -> Surface:
    """The less a house is lit, the more its colours sink into the night."""
    district = district_of(chapter.kind)
    night = mix(district.zenith, theme.night, 0.4)
    glass = {"#333366": mix(night, district.horizon, 0.24), "#6666cc": district.horizon}
    house = art.picture(f"houses/{resident_of(chapter).figure}", round(HOUSE_HEIGHT * scale), light)
    *small, boss = house_plan(len(chapter.boards)).windows
    for name, size, windows in (("window", _WINDOW.h, small), ("boss-window", boss.h, [boss])):
        sprite = art.picture(name, round((size + 2 * _WINDOW_FRAME) * scale), swaps=glass)
        for window in windows:
            blit_centred(house, sprite, (window.centerx * scale, window.centery * scale))
    gloom = {Light.LOCKED: 0.62, Light.DARK: 0.38, Light.LIT: 0.04 + 0.25 * theme.darkness}[light]
    art.tint(house, night, gloom)
    return house
