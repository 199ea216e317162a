"""Each kind's district: its name, its skyline and the colours of its sky."""

import tomllib
from typing import NamedTuple

from game.ui.graphics.theme import Colour, rgb
from game.ui.town.art import TOWN_ART
from game.words import Words, _

_TITLES = {
    "shakashaka": _("Glassmakers' Hill"),
    "heyawake": _("Paper Lantern Lane"),
    "heyawacky": _("Crooked Alley"),
    "akichiwake": _("Garden Commons"),
    "symmetry": _("Mirror Quay"),
    "starwacky": _("Stargazers' Peak"),
}


class District(NamedTuple):
    title: Words
    skyline: str  # The name of its file in skylines/.
    zenith: Colour
    horizon: Colour
    sunrise: Colour


DISTRICTS = {
    kind: District(_TITLES[kind], kind, rgb(sky["zenith"]), rgb(sky["horizon"]), rgb(sky["sunrise"]))
    for kind, sky in tomllib.loads((TOWN_ART / "districts.toml").read_text("utf-8")).items()
}


def district_of(kind: str) -> District:
    """A kind that has none yet lodges in the first."""
    return DISTRICTS.get(kind) or next(iter(DISTRICTS.values()))
