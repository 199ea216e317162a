"""The help book's chart of the Shakashaka shapes that can lie beside each other."""

from functools import cache
from itertools import product

import pygame
from pygame import FRect

from game.rules.marks import SHADED, TRIANGLES
from game.rules.puzzle import Puzzle
from game.rules.triangles import pair_fits
from game.ui.board.tiles import TileLook, sample_tile
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_top, table
from game.ui.graphics.theme import GAP, SMALL
from game.ui.scenes.help.rules_page import draw_heading
from game.words import _

_SHAPES = TRIANGLES + SHADED
_OFFSETS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


@cache
def impossible_pairs() -> set[tuple[str, str, tuple[int, int]]]:
    return {pair for pair in product(_SHAPES, _SHAPES, _OFFSETS) if not pair_fits(*pair)}


def _draw_block(canvas: Canvas, corner: tuple[int, int], size: int, centre: str, other: str) -> None:
    """Draws one shape with another in all eight places round it. Lengths are in pixels."""
    surface = canvas.surface
    theme = canvas.theme
    left, top = corner
    ring = sprites.disc(size, theme.error, ring=max(2, size // 9))
    centre_tile = sample_tile(TileLook(centre, is_block=centre == SHADED), size, theme)
    other_tile = sample_tile(TileLook(other, is_block=other == SHADED), size, theme)
    surface.fill(theme.frame, (left - 1, top - 1, 3 * size + 2, 3 * size + 2))
    for down, right in _OFFSETS:
        place = left + (right + 1) * size, top + (down + 1) * size
        surface.blit(other_tile, place)
        if (centre, other, (down, right)) in impossible_pairs():
            surface.blit(ring, place)
    middle = surface.blit(centre_tile, (left + size, top + size))
    pygame.draw.rect(surface, theme.trial, middle, max(2, size // 10))


def draw_patterns(canvas: Canvas, space: FRect, puzzle: Puzzle) -> None:
    theme = canvas.theme
    draw_heading(canvas, space, _("Possible patterns"))
    words = _(
        "Pick the block with your shape in its blue frame. A ringed shape can never lie in that place beside it. "
        "An empty cell fits beside any one shape."
    )
    cut_top(space, canvas.paragraph(words, space, SMALL + 1, theme.muted))
    side = min(space.w, space.h)
    size = canvas.pixels(side / len(_SHAPES) - GAP) // 3
    blocks = table(centred(space, side, side), len(_SHAPES), len(_SHAPES))
    for (centre, other), block in zip(product(_SHAPES, repeat=2), blocks):
        _draw_block(canvas, canvas.pixel_rect(block).topleft, size, centre, other)
