"""The game's name, lit from below like a window."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.graphics import sprites
from game.ui.graphics.theme import WHITE, rgb
from game.ui.town.mosaic import GLASS_LEAD


@lru_cache(maxsize=2)
def wordmark(size: int) -> Surface:
    sheet = sprites.outlined("Shakawake", size, WHITE, GLASS_LEAD).copy()
    light = Surface((2, 5))
    for at, code in enumerate((0xFFFFFF, 0xFFFBE6, 0xFFE28A, 0xFFB03A, 0xFF9A2E)):
        light.fill(rgb(code), (0, at, 2, 1))
    sheet.blit(pygame.transform.smoothscale(light, sheet.size), special_flags=pygame.BLEND_RGB_MULT)
    return sheet
