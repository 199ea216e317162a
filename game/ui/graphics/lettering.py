"""Text as cached surfaces. All sizes are in pixels. Bold text is in the rounded display face."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.data import DISPLAY_FONT, TEXT_FONT
from game.line_breaking import broken_into_lines
from game.ui.graphics.theme import Colour

_LINE_SPACING = 1.36
_LIGHT_INK = 420  # Red, green and blue together, above which an ink counts as light.
_OPPOSITE_SIGNS = str.maketrans("◥◤◣◢", "◣◢◥◤")
_UNPRINTABLE_BUT_SHOWN = "\n\u3000"


@lru_cache(maxsize=32)
def font(size: int, bold: bool) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(DISPLAY_FONT if bold else TEXT_FONT, max(4, size))


@lru_cache(maxsize=160)
def text(words: str, size: int, colour: Colour, bold: bool = False, wrap: int = 0, centred: bool = False) -> Surface:
    """With `wrap`, the text is broken into lines of at most that width."""
    face = font(size, bold)
    face.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    face.set_linesize(round(size * _LINE_SPACING))
    shown = "".join(sign if sign.isprintable() or sign in _UNPRINTABLE_BUT_SHOWN else "?" for sign in str(words))
    if sum(colour) > _LIGHT_INK:  # Light ink fills a triangle sign's white half, so it takes the opposite sign.
        shown = shown.translate(_OPPOSITE_SIGNS)
    if wrap:
        shown = "\n".join(broken_into_lines(shown, lambda line: face.size(line)[0] <= wrap))
    return face.render(shown, True, colour)
