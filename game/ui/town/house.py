"""A chapter's house: where its windows lie, and its picture without them."""

import math
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

from game.content.chapters import Chapter
from game.points import Point
from game.ui.graphics.drawing import Drawing, stretched
from game.ui.graphics.theme import WHITE, Colour, Theme, mix, rgb
from game.ui.town.districts import District, district_of
from game.ui.town.house_styles import HouseStyle, style_of
from game.ui.town.mosaic import GLASS_LEAD
from game.ui.town.roofs import Outline

# Lengths are in the house's own units.
HOUSE_WIDTH = 280  # With the eaves.
HOUSE_HEIGHT = 402  # With the most floors that a chapter needs.
_WALLS_WIDTH = 244
_WINDOW_SIDE = 44
_FLOOR_HEIGHT = 62
_GROUND_FLOORS_HEIGHT = 176  # The two floors with the door and the boss's window.
_ROOF_HEIGHT = 92
_WINDOWS_BESIDE_THE_DOOR = 4
_WINDOWS_ON_A_FLOOR = 4
_DOOR_LIGHT = rgb(0xFFC766)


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
        return self.walls.h + _ROOF_HEIGHT + 2


@cache
def house_plan(boards: int) -> HousePlan:
    upstairs = max(0, boards - 1 - _WINDOWS_BESIDE_THE_DOOR)
    floors = math.ceil(upstairs / _WINDOWS_ON_A_FLOOR)
    walls = FRect(0, 0, _WALLS_WIDTH, _GROUND_FLOORS_HEIGHT + floors * _FLOOR_HEIGHT + 6).move_to(
        midbottom=(HOUSE_WIDTH / 2, HOUSE_HEIGHT)
    )
    pane = FRect(0, 0, _WINDOW_SIDE, _WINDOW_SIDE)
    step = (_WALLS_WIDTH - 24 - _WINDOW_SIDE) / (_WINDOWS_ON_A_FLOOR - 1)
    windows = []
    for floor in range(floors):
        count = (upstairs + floor) // floors  # They are spread evenly, and the lower floors get the odd ones.
        y = walls.top + 38 + floor * _FLOOR_HEIGHT
        windows += [pane.move_to(center=(walls.centerx + (at - (count - 1) / 2) * step, y)) for at in range(count)]
    lower = walls.bottom - _GROUND_FLOORS_HEIGHT
    windows += [pane.move_to(center=(walls.centerx + x * step, lower + y)) for y in (40, 112) for x in (-1.5, 1.5)]
    boss = FRect(0, 0, 96, 84).move_to(midtop=(walls.centerx, lower + 12))
    door = FRect(0, 0, 46, 62).move_to(midbottom=walls.midbottom)
    return HousePlan(walls, (*windows[: boards - 1], boss), door, chimney=(walls.right - 44, walls.top - 76))


class _Palette(NamedTuple):
    night: Colour
    gloom: float
    wall: Colour
    trim: Colour
    sill: Colour
    glass: Colour
    reflection: Colour
    roof: Colour
    moonlight: Colour
    attic: Colour
    door: Colour


def _palette(district: District, style: HouseStyle, light: Light, theme: Theme) -> _Palette:
    """The less a house is lit, the more its colours sink into the night."""
    is_lit = light is Light.LIT
    gloom = {Light.LOCKED: 0.62, Light.DARK: 0.38, Light.LIT: 0.04 + 0.25 * theme.darkness}[light]
    night = mix(district.zenith, theme.night, 0.4)
    wall = mix(rgb(style.wall_colour), night, gloom)
    roof = mix(rgb(style.roof_colour), night, 0.05 + gloom * 0.9)
    return _Palette(
        night=night,
        gloom=gloom,
        wall=wall,
        trim=mix(wall, GLASS_LEAD, 0.72),
        sill=mix(wall, WHITE, 0.25 * (1 - gloom)),
        glass=mix(night, district.horizon, 0.08 if light is Light.LOCKED else 0.16),
        reflection=district.horizon,
        roof=roof,
        moonlight=mix(district.horizon, WHITE, 0.45 * (1 - gloom)),
        attic=theme.gold if is_lit else night,
        door=_DOOR_LIGHT if is_lit else mix(roof, night, 0.3),
    )


def _draw_chimney(drawing: Drawing, top: Point, colours: _Palette) -> None:
    drawing.box(FRect(0, 0, 22, 70).move_to(midtop=top), mix(colours.wall, colours.night, 0.45))
    drawing.box(FRect(0, 0, 30, 9).move_to(midtop=top), colours.trim, radius=2)


def _draw_walls(drawing: Drawing, walls: FRect, colours: _Palette) -> None:
    shadow_tip = (walls.right - walls.h, walls.bottom) if walls.h < walls.w else walls.bottomleft
    under_the_eaves = walls.move_to(h=10)
    ledge = walls.move_to(y=walls.bottom - _GROUND_FLOORS_HEIGHT, h=4)
    plinth = walls.move_to(y=walls.bottom - 16, h=16)
    drawing.box(walls, colours.wall)
    drawing.polygon((walls.topright, walls.bottomright, shadow_tip), colours.night, opacity=0.1)
    drawing.box(under_the_eaves, colours.night, opacity=0.25)
    drawing.box(ledge, colours.trim, opacity=0.5)
    drawing.box(plinth, mix(colours.wall, colours.night, 0.35))


def _draw_roof(drawing: Drawing, walls: FRect, shape: Outline, colours: _Palette) -> None:
    box = FRect(3, walls.top - _ROOF_HEIGHT, HOUSE_WIDTH - 6, _ROOF_HEIGHT)
    outline = stretched(shape, box)
    moonlit_half = [(max(x, box.centerx), y) for x, y in outline]
    eaves = FRect(8, walls.top - 5, HOUSE_WIDTH - 16, 8)
    attic_window = (box.centerx, walls.top - 24)
    drawing.stroke("M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in outline), colours.moonlight, width=3.5)
    drawing.polygon(outline, colours.roof)
    drawing.polygon(moonlit_half, mix(colours.roof, colours.moonlight, 0.2))
    drawing.box(eaves, mix(colours.roof, colours.night, 0.45), radius=3)
    drawing.diamond(attic_window, 13, colours.trim)
    drawing.diamond(attic_window, 9, colours.attic)


def _draw_window(drawing: Drawing, window: FRect, colours: _Palette) -> None:
    drawing.box(window.inflate(8, 8), colours.trim, radius=3)
    drawing.box(FRect(window.x - 7, window.bottom + 3, window.w + 14, 4), colours.sill, radius=2)
    drawing.box(window, colours.glass)
    drawing.polygon((window.topleft, window.topright, window.bottomleft), colours.reflection, opacity=0.12)


def _draw_door(drawing: Drawing, door: FRect, colours: _Palette) -> None:
    bevel = 12
    for margin, colour in ((4, colours.trim), (0, colours.door)):
        left = door.left - margin
        right = door.right + margin
        top = door.top - margin
        arch = (left, top + bevel), (left + bevel, top), (right - bevel, top), (right, top + bevel)
        drawing.polygon(((left, door.bottom), *arch, (right, door.bottom)), colour)
    handle = (door.right - 9, door.centery + 6)
    drawing.oval(handle, 2.5, 2.5, colours.trim)


@lru_cache(maxsize=12)
def house_picture(chapter: Chapter, light: Light, scale: float, theme: Theme) -> Surface:
    style = style_of(chapter)
    plan = house_plan(len(chapter.boards))
    colours = _palette(district_of(chapter.kind), style, light, theme)
    drawing = Drawing(HOUSE_WIDTH, HOUSE_HEIGHT)
    _draw_chimney(drawing, plan.chimney, colours)
    _draw_walls(drawing, plan.walls, colours)
    style.draw_pattern(drawing, plan.walls, mix(colours.trim, colours.wall, 0.25))
    _draw_roof(drawing, plan.walls, style.roof, colours)
    for window in plan.windows:
        _draw_window(drawing, window, colours)
    _draw_door(drawing, plan.door, colours)
    style.draw_touch(drawing, plan.walls, lambda colour: mix(colour, colours.night, colours.gloom))
    return drawing.picture(scale)
