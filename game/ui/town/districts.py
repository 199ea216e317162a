"""Each kind's district: its name, its palette and the shapes of its roofs."""

from typing import NamedTuple

from game.points import Point
from game.ui.graphics.theme import Colour, rgb
from game.words import Words, _

Outline = tuple[Point, ...]  # In shares of a box whose bottom lies on the walls.


def _mirrored(*half: Point) -> Outline:
    return *half, *((1 - x, y) for x, y in reversed(half))


_GABLE = _mirrored((0, 1), (0.5, 0))
_STEEPLE = _mirrored((0, 1), (0.14, 0.58), (0.36, 0.58), (0.5, 0))
_HIPPED = _mirrored((0, 1), (0.22, 0.3))
_FLARED = _mirrored((0.05, 1), (0, 0.74), (0.14, 0.76), (0.3, 0.3), (0.26, 0.12), (0.36, 0.2))
_TIERED = _mirrored((0.05, 1), (0, 0.78), (0.14, 0.8), (0.3, 0.52), (0.3, 0.44), (0.2, 0.3), (0.34, 0.3), (0.5, 0))
_CROOKED = ((0, 1), (0.1, 0.5), (0.3, 0.62), (0.58, 0), (0.8, 0.66), (0.92, 0.6), (1, 1))
_LEANING = ((0, 1), (0.06, 0.05), (0.4, 0.45), (0.46, 0.25), (1, 1))
_THATCH = _mirrored((0, 1), (0.06, 0.68), (0.2, 0.36), (0.36, 0.22))
_STEPPED = _mirrored((0.02, 1), (0.02, 0.7), (0.18, 0.7), (0.18, 0.42), (0.34, 0.42), (0.34, 0.14))
_TWIN = _mirrored((0, 1), (0.25, 0.1), (0.5, 0.8))
_DOME = _mirrored((0, 1), (0.04, 0.8), (0.2, 0.8), (0.23, 0.5), (0.32, 0.24), (0.44, 0.12), (0.485, 0.12), (0.5, 0))
_SPIRES = _mirrored((0, 1), (0.12, 0.3), (0.24, 0.78), (0.36, 0.78), (0.5, 0))


class District(NamedTuple):
    title: Words
    zenith: Colour
    horizon: Colour
    sunrise: Colour
    roof: Colour
    walls: tuple[Colour, ...]
    roofs: tuple[Outline, ...]
    has_trees: bool = False


def _district(title: Words, sky: tuple[int, int, int], roof: int, walls: tuple[int, ...], *roofs: Outline) -> District:
    zenith, horizon, sunrise = map(rgb, sky)
    return District(title, zenith, horizon, sunrise, rgb(roof), tuple(map(rgb, walls)), roofs)


DISTRICTS = {
    "shakashaka": _district(
        _("Glassmakers' Hill"), (0x1B1752, 0x8563D6, 0xFFB877), 0x4B3A9C, (0xF2C48D, 0xB9A7F0, 0x9CCBEA),
        _GABLE, _STEEPLE, _HIPPED,
    ),
    "heyawake": _district(
        _("Paper Lantern Lane"), (0x0B2340, 0x3A97AB, 0xFFD08A), 0x1F5566, (0xF3E2BF, 0xD9B98C, 0xBBD6C2),
        _FLARED, _TIERED,
    )._replace(has_trees=True),
    "heyawacky": _district(
        _("Crooked Alley"), (0x2B1245, 0xB2679A, 0xFFC27A), 0x6A3580, (0xF0B873, 0x8FD3C0, 0xC9A5E8),
        _CROOKED, _LEANING,
    ),
    "akichiwake": _district(
        _("Garden Commons"), (0x0A2A30, 0x4FA37E, 0xF4E28C), 0x7A6A34, (0xEDE3BE, 0xC2D99B), _THATCH, _HIPPED
    )._replace(has_trees=True),
    "symmetry": _district(
        _("Mirror Quay"), (0x0F1F55, 0x4A80D0, 0xFFE0B5), 0x2F54A3, (0xDDE8F7, 0xA8CDE8), _TWIN, _STEPPED
    ),
    "starwacky": _district(
        _("Stargazers' Peak"), (0x090A2A, 0x5350B8, 0xE9B5F0), 0x3C3F94, (0xC3C0EE, 0xE8D9A8), _DOME, _SPIRES
    ),
}  # fmt: skip


def district_of(kind: str) -> District:
    """A kind that has none yet lodges in the first."""
    return DISTRICTS.get(kind) or next(iter(DISTRICTS.values()))
