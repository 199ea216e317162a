"""The pictures of what points can buy. Each stands on the bottom of a square of 100 units."""

from collections.abc import Callable
from functools import lru_cache

from pygame import FRect, Surface

from game.ui.graphics.drawing import Drawing
from game.ui.graphics.theme import WHITE, rgb
from game.ui.town.mosaic import GLASS_LEAD

_WOOD = rgb(0xB57A45)
_DARK_WOOD = rgb(0x6B4630)
_STONE = rgb(0xB9B8CC)
_DARK_STONE = rgb(0x8583A0)
_GOLD = rgb(0xFFC93C)
_ORANGE = rgb(0xFF9D3C)
_PINK = rgb(0xF7A8C8)
_BLUE = rgb(0x74C9FF)
_TEAL = rgb(0x62D8C6)
_GREEN = rgb(0x5FA84E)
_VIOLET = rgb(0xB99BFF)


def _bench(drawing: Drawing) -> None:
    drawing.stroke("M20 50 V98 M80 50 V98", _DARK_WOOD, 6)
    for y in (50, 62):
        drawing.box(FRect(12, y, 76, 9), _WOOD, radius=3)
    drawing.box(FRect(6, 76, 88, 9), _WOOD, radius=3)
    drawing.diamond((64, 68), 10, _TEAL)


def _pumpkins(drawing: Drawing) -> None:
    for x, radius in ((36, 25), (74, 16)):
        drawing.box(FRect(x - 3, 92 - 2 * radius, 6, 14), _GREEN, radius=2)
        drawing.oval((x, 100 - radius), radius * 1.2, radius, _ORANGE)
        drawing.oval((x, 100 - radius), radius * 0.5, radius, _GOLD, opacity=0.35)
    for x in (26, 46):
        drawing.polygon(((x - 6, 74), (x + 6, 74), (x, 64)), GLASS_LEAD)
    drawing.polygon(((22, 82), (50, 82), (36, 92)), GLASS_LEAD)


def _snowman(drawing: Drawing) -> None:
    drawing.stroke("M30 66 L10 52 M70 66 L90 52", _DARK_WOOD, 3)
    drawing.oval((50, 76), 25, 24, WHITE)
    drawing.oval((50, 40), 18, 17, WHITE)
    drawing.box(FRect(33, 52, 34, 7), _TEAL, radius=3)
    drawing.polygon(((34, 27), (50, 2), (66, 27)), _VIOLET)
    drawing.polygon(((49, 39), (66, 43), (49, 46)), _ORANGE)
    for place in ((43, 36), (55, 36), (50, 70), (50, 82)):
        drawing.diamond(place, 3, GLASS_LEAD)


def _cherry_tree(drawing: Drawing) -> None:
    drawing.stroke("M50 98 V50 M50 70 L32 50 M50 64 L68 46", _DARK_WOOD, 7)
    for place, reach in (((26, 42), 24), ((74, 40), 24), ((50, 28), 28)):
        drawing.diamond(place, reach, _PINK)
    for place in ((30, 40), (52, 20), (70, 42), (48, 40), (22, 82), (76, 90)):
        drawing.diamond(place, 4, WHITE)


def _stone_lantern(drawing: Drawing) -> None:
    drawing.polygon(((28, 100), (42, 88), (42, 62), (58, 62), (58, 88), (72, 100)), _DARK_STONE)
    drawing.box(FRect(28, 58, 44, 7), _STONE, radius=2)
    drawing.box(FRect(34, 34, 32, 25), _DARK_STONE)
    drawing.diamond((50, 47), 11, _GOLD)
    drawing.polygon(((14, 37), (50, 14), (86, 37)), _STONE)
    drawing.diamond((50, 11), 7, _STONE)


def _cart(drawing: Drawing) -> None:
    drawing.stroke("M20 30 V64 M80 30 V64", _DARK_WOOD, 3)
    for at in range(6):
        x = 8 + 14 * at
        drawing.polygon(((50, 6), (x + 14, 30), (x + 7, 37), (x, 30)), WHITE if at % 2 else _PINK)
    for x, colour in ((34, _TEAL), (50, _GOLD), (66, _VIOLET)):
        drawing.diamond((x, 55), 8, colour)
    drawing.box(FRect(14, 60, 72, 26), _WOOD, radius=4)
    for x in (30, 70):
        drawing.oval((x, 88), 12, 12, _DARK_WOOD)
        drawing.diamond((x, 88), 5, _GOLD)


def _fountain(drawing: Drawing) -> None:
    drawing.stroke("M50 44 Q50 4 28 18 Q16 30 16 74 M50 44 Q50 4 72 18 Q84 30 84 74", _BLUE, 4)
    drawing.box(FRect(44, 48, 12, 34), _DARK_STONE)
    drawing.polygon(((28, 42), (72, 42), (60, 54), (40, 54)), _STONE)
    drawing.box(FRect(8, 74, 84, 8), _BLUE, radius=3)
    drawing.polygon(((2, 79), (98, 79), (88, 100), (12, 100)), _STONE)


def _clock(drawing: Drawing) -> None:
    drawing.polygon(((34, 100), (46, 84), (46, 44), (54, 44), (54, 84), (66, 100)), _TEAL)
    drawing.diamond((50, 30), 30, _TEAL)
    drawing.oval((50, 30), 17, 17, WHITE)
    drawing.stroke("M50 18 V30 L59 35", GLASS_LEAD, 3)


def _telescope(drawing: Drawing) -> None:
    drawing.stroke("M50 52 L28 98 M50 52 L72 98 M50 52 V98", _WOOD, 4)
    drawing.stroke("M16 64 L40 50", _DARK_STONE, 8)
    drawing.stroke("M36 52 L72 31", _GOLD, 16)
    drawing.stroke("M72 31 L78 27", _VIOLET, 21)
    drawing.diamond((92, 8), 7, WHITE)


def _carousel(drawing: Drawing) -> None:
    for x, y, colour in ((22, 66, WHITE), (50, 72, _GOLD), (78, 64, _TEAL)):
        drawing.box(FRect(x - 1.5, 38, 3, 54), _GOLD)
        horse = (x - 11, y), (x + 4, y), (x + 6, y - 10), (x + 14, y - 4), (x + 9, y + 13), (x, y + 7), (x - 10, y + 13)
        drawing.polygon(horse, colour)
    for at in range(6):
        x = 2 + 16 * at
        drawing.polygon(((50, 8), (x + 16, 36), (x + 8, 44), (x, 36)), WHITE if at % 2 else _VIOLET)
    drawing.polygon(((50, 10), (50, 0), (62, 4)), _ORANGE)
    drawing.box(FRect(4, 90, 92, 10), _VIOLET, radius=4)


def _crystal(drawing: Drawing) -> None:
    for x, top, colour in ((26, 46, _VIOLET), (74, 38, _TEAL), (50, 2, _BLUE)):
        drawing.polygon(((x, top), (x + 16, top + 22), (x + 9, 96), (x - 9, 96), (x - 16, top + 22)), colour)
        drawing.polygon(((x, top), (x, 96), (x - 9, 96), (x - 16, top + 22)), WHITE, opacity=0.4)
    drawing.polygon(((8, 100), (18, 90), (82, 90), (92, 100)), _DARK_STONE)


def _statue(drawing: Drawing) -> None:
    drawing.polygon(((24, 100), (32, 70), (68, 70), (76, 100)), _STONE)
    drawing.stroke("M44 14 C38 0 62 0 56 14", _ORANGE, 3)
    drawing.diamond((50, 41), 31, _GOLD)
    drawing.polygon(((50, 10), (81, 41), (50, 72)), _ORANGE, opacity=0.4)
    drawing.stroke("M36 40 Q41 33 46 40 M54 40 Q59 33 64 40 M44 49 Q50 55 56 49", _DARK_WOOD, 2.6)
    drawing.diamond((50, 85), 7, _GOLD)


PICTURES: dict[str, Callable[[Drawing], None]] = {
    "bench": _bench,
    "pumpkins": _pumpkins,
    "snowman": _snowman,
    "cherry-tree": _cherry_tree,
    "stone-lantern": _stone_lantern,
    "cart": _cart,
    "fountain": _fountain,
    "clock": _clock,
    "telescope": _telescope,
    "carousel": _carousel,
    "crystal": _crystal,
    "statue": _statue,
}


@lru_cache(maxsize=32)
def ornament_picture(name: str, size: int) -> Surface:
    drawing = Drawing(100, 100)
    PICTURES[name](drawing)
    return drawing.picture(size / 100)
