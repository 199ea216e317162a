"""Each kind's district: its name, its palette and its skyline."""

from typing import NamedTuple

from game.ui.graphics.theme import Colour, rgb
from game.ui.town import roofs
from game.words import Words, _


class District(NamedTuple):
    title: Words
    zenith: Colour
    horizon: Colour
    sunrise: Colour
    roof_shapes: tuple[roofs.Outline, ...]  # Of the far houses.
    has_trees: bool = False


DISTRICTS = {
    "shakashaka": District(
        _("Glassmakers' Hill"),
        zenith=rgb(0x1B1752), horizon=rgb(0x8563D6), sunrise=rgb(0xFFB877),
        roof_shapes=(roofs.GABLE, roofs.STEEPLE, roofs.HIPPED),
    ),
    "heyawake": District(
        _("Paper Lantern Lane"),
        zenith=rgb(0x0B2340), horizon=rgb(0x3A97AB), sunrise=rgb(0xFFD08A),
        roof_shapes=(roofs.FLARED, roofs.TIERED), has_trees=True,
    ),
    "heyawacky": District(
        _("Crooked Alley"),
        zenith=rgb(0x2B1245), horizon=rgb(0xB2679A), sunrise=rgb(0xFFC27A),
        roof_shapes=(roofs.CROOKED, roofs.LEANING),
    ),
    "akichiwake": District(
        _("Garden Commons"),
        zenith=rgb(0x0A2A30), horizon=rgb(0x4FA37E), sunrise=rgb(0xF4E28C),
        roof_shapes=(roofs.THATCH, roofs.HIPPED), has_trees=True,
    ),
    "symmetry": District(
        _("Mirror Quay"),
        zenith=rgb(0x0F1F55), horizon=rgb(0x4A80D0), sunrise=rgb(0xFFE0B5),
        roof_shapes=(roofs.TWIN, roofs.STEPPED),
    ),
    "starwacky": District(
        _("Stargazers' Peak"),
        zenith=rgb(0x090A2A), horizon=rgb(0x5350B8), sunrise=rgb(0xE9B5F0),
        roof_shapes=(roofs.DOME, roofs.SPIRES),
    ),
}  # fmt: skip


def district_of(kind: str) -> District:
    """A kind that has none yet lodges in the first."""
    return DISTRICTS.get(kind) or next(iter(DISTRICTS.values()))
