"""A chapter's house: where its windows lie, and its picture without them."""

from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

from game.points import Point
from game.ui.graphics.drawing import Drawing, stretched
from game.ui.graphics.theme import Theme, mix, rgb
from game.ui.town.districts import district_of
from game.ui.town.mosaic import GLASS_LEAD

HOUSE_WIDTH, HOUSE_HEIGHT = 280, 402  # Its own units, with the eaves and the tallest roof.
_WALLS = 244
_PANE = 44
_FLOOR = 62
_GROUND_FLOORS = 176
_ROOF = 92
_BESIDE_THE_DOOR = 4
_ON_A_FLOOR = 4


class Light(Enum):
    LOCKED = auto()
    DARK = auto()
    LIT = auto()


class HousePlan(NamedTuple):
    walls: FRect
    windows: tuple[FRect, ...]  # In the order of the boards; the last is the big one over the door.
    door: FRect
    chimney: Point

    @property
    def height(self) -> float:
        return self.walls.h + _ROOF + 2


@cache
def house_plan(boards: int) -> HousePlan:
    upstairs = max(0, boards - 1 - _BESIDE_THE_DOOR)
    floors = -(-upstairs // _ON_A_FLOOR)
    walls = FRect(0, 0, _WALLS, _GROUND_FLOORS + floors * _FLOOR + 6).move_to(midbottom=(HOUSE_WIDTH / 2, HOUSE_HEIGHT))
    pane = FRect(0, 0, _PANE, _PANE)
    step = (_WALLS - 24 - _PANE) / (_ON_A_FLOOR - 1)
    windows = []
    for floor in range(floors):
        count = (upstairs + floor) // floors
        y = walls.top + 38 + floor * _FLOOR
        windows += [pane.move_to(center=(walls.centerx + (at - (count - 1) / 2) * step, y)) for at in range(count)]
    lower = walls.bottom - _GROUND_FLOORS
    windows += [pane.move_to(center=(walls.centerx + x * step, lower + y)) for y in (40, 112) for x in (-1.5, 1.5)]
    boss = FRect(0, 0, 96, 84).move_to(midtop=(walls.centerx, lower + 12))
    door = FRect(0, 0, 46, 62).move_to(midbottom=walls.midbottom)
    return HousePlan(walls, (*windows[: boards - 1], boss), door, (walls.right - 44, walls.top - 76))


@lru_cache(maxsize=12)
def house_picture(kind: str, place: int, boards: int, light: Light, scale: float, theme: Theme) -> Surface:
    district = district_of(kind)
    walls, windows, door, chimney = house_plan(boards)
    drawing = Drawing(HOUSE_WIDTH, HOUSE_HEIGHT)
    night = mix(district.zenith, theme.night, 0.4)
    gloom = {Light.LOCKED: 0.72, Light.DARK: 0.5, Light.LIT: 0.04}[light] + 0.25 * theme.darkness * (light is Light.LIT)
    wall = mix(district.walls[(place - 1) % len(district.walls)], night, gloom)
    roof = mix(district.roof, night, 0.25 + gloom * 0.75)
    trim = mix(wall, GLASS_LEAD, 0.72)
    drawing.box(FRect(0, 0, 22, 70).move_to(midtop=chimney), mix(wall, night, 0.45))
    drawing.box(FRect(0, 0, 30, 9).move_to(midtop=chimney), trim, 2)
    drawing.box(walls, wall)
    drawing.polygon(
        (
            walls.topright,
            walls.bottomright,
            (walls.right - walls.h, walls.bottom) if walls.h < walls.w else walls.bottomleft,
        ),
        night,
        0.1,
    )
    drawing.box(walls.move_to(h=10), night, opacity=0.25)
    drawing.box(walls.move_to(y=walls.bottom - _GROUND_FLOORS, h=4), trim, opacity=0.5)
    drawing.box(walls.move_to(y=walls.bottom - 16, h=16), mix(wall, night, 0.35))
    box = FRect(3, walls.top - _ROOF, HOUSE_WIDTH - 6, _ROOF)
    outline = stretched(district.roofs[(place - 1) % len(district.roofs)], box)
    moonlit = mix(district.horizon, (255, 255, 255), 0.45 * (1 - gloom))
    drawing.stroke("M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in outline), moonlit, 3.5)
    drawing.polygon(outline, roof)
    drawing.polygon([(max(x, box.centerx), y) for x, y in outline], mix(roof, moonlit, 0.2))
    drawing.box(FRect(8, walls.top - 5, HOUSE_WIDTH - 16, 8), mix(roof, night, 0.45), 3)
    drawing.diamond((box.centerx, walls.top - 24), 13, trim)
    drawing.diamond((box.centerx, walls.top - 24), 9, theme.gold if light is Light.LIT else night)
    for window in windows:
        drawing.box(window.inflate(8, 8), trim, 3)
        drawing.box(
            FRect(window.x - 7, window.bottom + 3, window.w + 14, 4), mix(wall, (255, 255, 255), 0.25 * (1 - gloom)), 2
        )
        drawing.box(window, mix(night, district.horizon, 0.08 if light is Light.LOCKED else 0.16))
        drawing.polygon((window.topleft, window.topright, window.bottomleft), district.horizon, 0.12)
    for inset, colour in ((-4, trim), (0, rgb(0xFFC766) if light is Light.LIT else mix(roof, night, 0.3))):
        x = door.x + inset
        y = door.y + inset
        right = door.right - inset
        drawing.polygon(
            ((x, door.bottom), (x, y + 12), (x + 12, y), (right - 12, y), (right, y + 12), (right, door.bottom)), colour
        )
    drawing.oval((door.right - 9, door.centery + 6), 2.5, 2.5, trim)
    return drawing.picture(scale)
