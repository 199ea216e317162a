"""What makes each house its own: its roof, its colours, the pattern of its walls and one more touch."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.content.chapters import Chapter
from game.ui.graphics.drawing import Drawing
from game.ui.graphics.theme import Colour, rgb
from game.ui.town import roofs
from game.ui.town.roofs import Outline

Dim = Callable[[Colour], Colour]  # It sinks a colour into the night, as far as the house is dark.
_BRIGHT = tuple(map(rgb, (0xFFD45C, 0x62D8C6, 0xF7A8B8, 0x74B9FF, 0xFFF4DE)))
_LEAF = rgb(0x5FA84E)
_WOOD = rgb(0x6B4630)


def _bricks(drawing: Drawing, walls: FRect, ink: Colour) -> None:
    for row, y in enumerate(range(int(walls.top) + 12, int(walls.bottom) - 20, 14)):
        for x in range(int(walls.left) + 4 + 17 * (row % 2), int(walls.right) - 28, 34):
            drawing.box(FRect(x, y, 28, 9), ink, radius=2, opacity=0.07 + 0.05 * ((x + 2 * row) % 3))


def _planks(drawing: Drawing, walls: FRect, ink: Colour) -> None:
    for y in range(int(walls.top) + 14, int(walls.bottom), 14):
        drawing.box(FRect(walls.x, y, walls.w, 2), ink, opacity=0.25)


def _stripes(drawing: Drawing, walls: FRect, ink: Colour) -> None:
    for at in range(0, 11, 2):
        drawing.box(FRect(walls.x + at * walls.w / 11, walls.y, walls.w / 11, walls.h), ink, opacity=0.13)


def _diamonds(drawing: Drawing, walls: FRect, ink: Colour) -> None:
    step = walls.w / 8
    for row in range(int(walls.h / step)):
        for col in range(8):
            drawing.diamond((walls.x + (col + 0.5) * step, walls.y + (row + 0.5) * step), step / 2, ink, opacity=0.11)


def _timber(drawing: Drawing, walls: FRect, ink: Colour) -> None:
    frame = walls.inflate(-8, 0)
    for share in (0, 0.25, 0.75, 1):
        drawing.box(FRect(frame.x + share * frame.w - 4, walls.y, 8, walls.h), ink, opacity=0.75)
    for side, inward in ((frame.left, 1), (frame.right, -1)):
        drawing.stroke(f"M{side} {walls.bottom - 100} l{inward * frame.w / 4} -70", ink, 5)


def _awning(drawing: Drawing, walls: FRect, dim: Dim) -> None:
    width = 13
    top = walls.bottom - 76
    for at in range(-4, 4):
        x = walls.centerx + at * width
        stripe = (x, top), (x + width, top), (x + width, top + 11), (x + width / 2, top + 18), (x, top + 11)
        drawing.polygon(stripe, dim(_BRIGHT[4 if at % 2 else 1]))


def _bunting(drawing: Drawing, walls: FRect, dim: Dim) -> None:
    for at in range(12):
        x = walls.x + 2 + at * 20
        drawing.polygon(((x, walls.top + 2), (x + 20, walls.top + 2), (x + 10, walls.top + 15)), dim(_BRIGHT[at % 5]))


def _ivy(drawing: Drawing, walls: FRect, dim: Dim) -> None:
    for at in range(int(walls.h / 11)):
        sway = (at * 7) % 13 - 8
        drawing.diamond((walls.left + sway, walls.bottom - 8 - 11 * at), 9 + at % 3, dim(_LEAF))
        if at % 4 == 1:
            drawing.diamond((walls.left + sway, walls.bottom - 8 - 11 * at), 4, dim(_BRIGHT[2]))


def _flag(drawing: Drawing, walls: FRect, dim: Dim) -> None:
    x = walls.left + 10
    drawing.box(FRect(x, walls.top - 90, 3, 90), dim(_BRIGHT[4]))
    drawing.polygon(((x + 3, walls.top - 90), (x + 44, walls.top - 78), (x + 3, walls.top - 66)), dim(_BRIGHT[0]))


def _sails(drawing: Drawing, walls: FRect, dim: Dim) -> None:
    x, y = walls.left + 36, walls.top - 52
    drawing.box(FRect(x - 2, y, 4, 52), dim(_WOOD))
    for at, (right, down) in enumerate(((1, 0), (0, 1), (-1, 0), (0, -1))):
        tip = x + 36 * right, y + 36 * down
        drawing.polygon(((x, y), tip, (x + 22 * (right - down), y + 22 * (down + right))), dim(_BRIGHT[at]))


def _paper_lanterns(drawing: Drawing, walls: FRect, dim: Dim) -> None:
    for x in (walls.left - 6, walls.right + 6):
        drawing.box(FRect(x - 1, walls.top, 2, 70), dim(_WOOD))
        for at in range(3):
            drawing.oval((x, walls.top + 22 + 24 * at), 9, 11, dim(_BRIGHT[(0, 4, 2)[at]]))


def _balcony(drawing: Drawing, walls: FRect, dim: Dim) -> None:
    top = walls.bottom - 98
    drawing.box(FRect(walls.left - 10, top + 18, walls.w + 20, 6), dim(_WOOD), radius=2)
    for x in range(int(walls.left) - 8, int(walls.right) + 10, 12):
        if abs(x - walls.centerx) > 54:
            drawing.box(FRect(x, top, 3, 18), dim(_WOOD))


class HouseStyle(NamedTuple):
    roof: Outline
    roof_colour: int
    wall_colour: int
    draw_pattern: Callable[[Drawing, FRect, Colour], None]
    draw_touch: Callable[[Drawing, FRect, Dim], None]


_STYLES = {
    "shakashaka": (
        HouseStyle(roofs.GABLE, 0x4B3A9C, 0xF2C48D, _bricks, _ivy),
        HouseStyle(roofs.TENT, 0xC9559B, 0xFFF0D2, _stripes, _bunting),
        HouseStyle(roofs.SALTBOX, 0x8A5A35, 0xE8D2A6, _timber, _sails),
        HouseStyle(roofs.TWIN, 0x2E8C7A, 0xB9E3C6, _diamonds, _awning),
        HouseStyle(roofs.THATCH, 0xC99A45, 0xF7C9C0, _planks, _awning),
        HouseStyle(roofs.SAWTOOTH, 0x55516E, 0xC98D72, _bricks, _balcony),
        HouseStyle(roofs.STEPPED, 0x3F6FC4, 0x9CCBEA, _planks, _flag),
        HouseStyle(roofs.HIPPED, 0x6C5FB5, 0xE9E4F5, _stripes, _balcony),
        HouseStyle(roofs.MANSARD, 0x2F4F9E, 0xFFDD7A, _bricks, _flag),
        HouseStyle(roofs.DOME, 0x3FA9A0, 0xD9A7F0, _diamonds, _ivy),
        HouseStyle(roofs.STEEPLE, 0xD9A030, 0xB9A7F0, _timber, _bunting),
    ),
    "heyawake": (
        HouseStyle(roofs.FLARED, 0x1F7586, 0xF3E2BF, _timber, _paper_lanterns),
        HouseStyle(roofs.SALTBOX, 0x3F5FA8, 0xBBD6C2, _planks, _flag),
        HouseStyle(roofs.THATCH, 0xB59548, 0x9CC4D6, _planks, _ivy),
        HouseStyle(roofs.HIPPED, 0xC9702E, 0xFFF0D2, _stripes, _awning),
        HouseStyle(roofs.STEPPED, 0x667086, 0xC9CCD6, _bricks, _balcony),
        HouseStyle(roofs.SAWTOOTH, 0x5548B9, 0xC9BCEB, _diamonds, _bunting),
        HouseStyle(roofs.HORNED, 0x4C8A4F, 0xD9B98C, _stripes, _paper_lanterns),
        HouseStyle(roofs.MANSARD, 0x39415E, 0xF6F1E6, _diamonds, _balcony),
        HouseStyle(roofs.GABLE, 0x8A4F9E, 0xF2C1CF, _timber, _sails),
        HouseStyle(roofs.TIERED, 0xC99A35, 0xE8A878, _bricks, _paper_lanterns),
    ),
    "heyawacky": (
        HouseStyle(roofs.CROOKED, 0x8A45A0, 0xF0B873, _timber, _flag),
        HouseStyle(roofs.LEANING, 0x2E8C9A, 0x8FD3C0, _diamonds, _balcony),
    ),
    "akichiwake": (
        HouseStyle(roofs.THATCH, 0x9A8A44, 0xEDE3BE, _timber, _ivy),
        HouseStyle(roofs.HIPPED, 0x4C8A4F, 0xC2D99B, _planks, _sails),
    ),
    "symmetry": (
        HouseStyle(roofs.TWIN, 0x2F64C3, 0xDDE8F7, _stripes, _bunting),
        HouseStyle(roofs.SALTBOX, 0xD9823A, 0xA8CDE8, _bricks, _flag),
    ),
    "starwacky": (
        HouseStyle(roofs.DOME, 0x5C5FC4, 0xC3C0EE, _diamonds, _balcony),
        HouseStyle(roofs.SPIRES, 0x7A45A8, 0xE8D9A8, _bricks, _paper_lanterns),
    ),
}


def style_of(chapter: Chapter) -> HouseStyle:
    return _STYLES[chapter.kind][chapter.place - 1]
