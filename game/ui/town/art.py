"""Reads the SVG files in `assets/town/`. All sizes are in pixels.

A layer whose name has a list in brackets, such as "Eyes [standing, waving]", shows only in those states.
"""

import re
from collections.abc import Mapping
from functools import cache

import pygame
from pygame import Surface

from game.data import ASSETS
from game.ui.graphics.sprites import svg_picture
from game.ui.graphics.theme import BLACK, WHITE, Colour, mix

TOWN_ART = ASSETS / "town"
# Only a layer's opening tag changes. An XML parser would take longer to import than all the files take to read.
_LAYER_WITH_STATES = re.compile(r'<g\s[^>]*inkscape:label="[^"]*\[(?P<states>[^"]*)\]"[^>]*>')


@cache
def source(name: str, state: str = "") -> str:
    """Returns a file's text with the layers of this state showing, whichever the artist left hidden."""

    def switched(layer: re.Match[str]) -> str:
        if state in layer["states"].replace(",", " ").split():
            return layer[0].replace("display:none", "display:inline")
        return layer[0].replace("<g", '<g display="none"')

    return _LAYER_WITH_STATES.sub(switched, (TOWN_ART / f"{name}.svg").read_text("utf-8"))


def picture(name: str, height: int, state: str = "", swaps: Mapping[str, Colour] | None = None) -> Surface:
    """`swaps` gives the colours to paint in place of some in the file, such as "#ffcc33"."""
    drawing = source(name, state)
    for stand_in, colour in (swaps or {}).items():
        drawing = drawing.replace(stand_in, "#" + bytes(colour).hex())
    return svg_picture(drawing, height)


def tint(sprite: Surface, colour: Colour, share: float) -> None:
    """Mixes a share of the colour into each pixel, and keeps its opacity."""
    sprite.fill(mix(WHITE, BLACK, share), special_flags=pygame.BLEND_RGB_MULT)
    sprite.fill(mix(BLACK, colour, share), special_flags=pygame.BLEND_RGB_ADD)
