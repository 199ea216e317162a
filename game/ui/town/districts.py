"""Each kind's district: its name, its palette and the shapes of its roofs."""

from typing import NamedTuple

from game.points import Point
from game.ui.graphics.theme import Colour, rgb
from game.words import Words, _

Outline = tuple[Point, ...]  # In shares of a box whose bottom lies on the walls.


def _mirrored(*half: Point) -> Outline:
    """Completes an outline from its left half."""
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
    roof_colour: Colour
    wall_colours: tuple[Colour, ...]
    roof_shapes: tuple[Outline, ...]
    has_trees: bool = False


DISTRICTS = {
    "shakashaka": District(
        _("Glassmakers' Hill"),
        zenith=rgb(0x1B1752), horizon=rgb(0x8563D6), sunrise=rgb(0xFFB877),
        roof_colour=rgb(0x4B3A9C), wall_colours=(rgb(0xF2C48D), rgb(0xB9A7F0), rgb(0x9CCBEA)),
        roof_shapes=(_GABLE, _STEEPLE, _HIPPED),
    ),
    "heyawake": District(
        _("Paper Lantern Lane"),
        zenith=rgb(0x0B2340), horizon=rgb(0x3A97AB), sunrise=rgb(0xFFD08A),
        roof_colour=rgb(0x1F5566), wall_colours=(rgb(0xF3E2BF), rgb(0xD9B98C), rgb(0xBBD6C2)),
        roof_shapes=(_FLARED, _TIERED), has_trees=True,
    ),
    "heyawacky": District(
        _("Crooked Alley"),
        zenith=rgb(0x2B1245), horizon=rgb(0xB2679A), sunrise=rgb(0xFFC27A),
        roof_colour=rgb(0x6A3580), wall_colours=(rgb(0xF0B873), rgb(0x8FD3C0), rgb(0xC9A5E8)),
        roof_shapes=(_CROOKED, _LEANING),
    ),
    "akichiwake": District(
        _("Garden Commons"),
        zenith=rgb(0x0A2A30), horizon=rgb(0x4FA37E), sunrise=rgb(0xF4E28C),
        roof_colour=rgb(0x7A6A34), wall_colours=(rgb(0xEDE3BE), rgb(0xC2D99B)),
        roof_shapes=(_THATCH, _HIPPED), has_trees=True,
    ),
    "symmetry": District(
        _("Mirror Quay"),
        zenith=rgb(0x0F1F55), horizon=rgb(0x4A80D0), sunrise=rgb(0xFFE0B5),
        roof_colour=rgb(0x2F54A3), wall_colours=(rgb(0xDDE8F7), rgb(0xA8CDE8)),
        roof_shapes=(_TWIN, _STEPPED),
    ),
    "starwacky": District(
        _("Stargazers' Peak"),
        zenith=rgb(0x090A2A), horizon=rgb(0x5350B8), sunrise=rgb(0xE9B5F0),
        roof_colour=rgb(0x3C3F94), wall_colours=(rgb(0xC3C0EE), rgb(0xE8D9A8)),
        roof_shapes=(_DOME, _SPIRES),
    ),
}  # fmt: skip


def district_of(kind: str) -> District:
    """A kind that has none yet lodges in the first."""
    return DISTRICTS.get(kind) or next(iter(DISTRICTS.values()))
