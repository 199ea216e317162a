"""The picture of one cell. A tile is opaque and holds its own share of the thick borders."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED
from game.ui.graphics import lettering, sprites
from game.ui.graphics.theme import Colour, Theme, mix

GROWN = 4  # A mark pops in through this many pictures.
_GROWTH = (0.35, 0.65, 0.88, 1.04, 1.0)
_BLACK_CORNERS = dict(zip(TRIANGLES, ((1, 0), (0, 0), (0, 1), (1, 1))))
# The eight places round a cell, as x and y from 0 to 2, that a thick border can touch.
RIM = ((1, 0), (2, 1), (1, 2), (0, 1), (0, 0), (2, 0), (2, 2), (0, 2))


class TileLook(NamedTuple):
    mark: str = UNDECIDED
    is_block: bool = False
    has_stars: bool = False
    borders: int = 0  # One bit for each place of `RIM`.
    clue: str = ""
    tint: int | None = None
    is_met: bool = False
    in_trial: bool = False
    is_final: bool = False  # Part of a won picture, which needs no working marks.
    growth: int = GROWN


def border_width(size: int) -> int:
    """A cell's half of a thick border."""
    return max(1, round(size / 26))


@lru_cache(maxsize=24)
def piece(mark: str, has_stars: bool, size: int, colour: Colour, share: float = 1) -> Surface:
    """A triangle, a shaded square, a star or the dot of an empty cell, on a clear square."""
    if mark in TRIANGLES:
        x, y = _BLACK_CORNERS[mark]
        reach = min(1, share)
        return sprites.polygon.__wrapped__(size, colour, ((x, y), (abs(x - reach), y), (x, abs(y - reach))))
    sheet = sprites.veil(size, colour, 0).copy()
    if mark == EMPTY:
        sprites.blit_centred(sheet, sprites.disc(max(2, round(size * 0.15 * share)), colour), (size / 2, size / 2))
    elif has_stars:
        star = sprites.polygon(round(size * 0.78 * share), colour, sprites.STAR)
        sprites.blit_centred(sheet, star, (size / 2, size / 2))
    else:
        # A margin of paper keeps the thick borders legible beside it.
        margin = round(size * (1 - share) / 2) + border_width(size) + (size >= 14) * max(1, round(size / 28))
        sprites.rounded(sheet, sheet.get_rect().inflate(-2 * margin, -2 * margin), colour, round(size / 9))
    return sheet


def _draw_paper(sheet: Surface, look: TileLook, size: int, theme: Theme) -> Colour:
    colour = theme.paper if look.tint is None else theme.tints[look.tint]
    if look.mark == EMPTY and look.tint is None and not look.is_final:
        yellow = mix(theme.paper, theme.trial, 0.25) if look.in_trial else theme.empty
        colour = mix(theme.paper, yellow, min(1, _GROWTH[look.growth]))
    sheet.fill(colour)
    if size >= 9:
        line = theme.grid if look.tint is None else mix(colour, theme.ink, 0.05 if look.is_final else 0.13)
        width = 1 + size // 100
        sheet.fill(line, (0, 0, size, width))
        sheet.fill(line, (0, 0, width, size))
    return colour


def draw_clue(sheet: Surface, cell: Rect, look: TileLook, colour: Colour) -> None:
    size = cell.w
    x, y = cell.topleft
    is_centred = look.is_block or size < 24
    height = (
        size
        * (0.56 if look.is_block else 0.74 if is_centred else 0.4)
        / max(1, len(look.clue) * 0.5 + is_centred * 0.3)
    )
    digits = lettering.text(look.clue, round(height), colour, not look.is_met)
    if is_centred:
        sprites.blit_centred(sheet, digits.subsurface(digits.get_bounding_rect()), (x + size / 2, y + size / 2))
    else:
        sheet.blit(digits, (x + round(size * 0.13), y + round(size * 0.05)))
    if look.is_met and not look.is_final and size >= 24:
        sprites.blit_centred(
            sheet, sprites.icon("check", round(size * 0.22), colour), (x + size * 0.81, y + size * 0.19)
        )


def draw_tile(look: TileLook, size: int, theme: Theme) -> Surface:
    sheet = Surface((size, size))
    ink = theme.ink
    if look.is_block:
        behind = theme.ink
        ink = theme.paper
        sheet.fill(mix(behind, theme.paper, 0.14))
        sheet.fill(behind, (1, 1, size, size))
    else:
        behind = _draw_paper(sheet, look, size, theme)
        colour = theme.trial if look.in_trial else theme.piece
        share = _GROWTH[look.growth]
        shift = 0
        if look.clue and (look.mark == EMPTY or look.has_stars):  # The clue has the top left, or the middle.
            shift = round(size * (0.14 if size >= 24 else 0.3))
            share *= 1 if look.mark == EMPTY else 0.72
        if look.mark == EMPTY and not look.is_final:
            sheet.blit(piece(EMPTY, False, size, mix(colour, behind, 0.3), share), (shift, shift))
        elif look.mark not in (EMPTY, UNDECIDED):
            sheet.blit(piece(look.mark, look.has_stars, size, colour, share), (shift, shift))
            if look.in_trial:  # So that it differs without colour too.
                x, y = _BLACK_CORNERS.get(look.mark, (0.5, 0.55))
                hole = sprites.disc(round(size / 6), theme.paper)
                sprites.blit_centred(sheet, hole, (shift + size * (0.27 + 0.46 * x), shift + size * (0.27 + 0.46 * y)))
        if look.mark == SHADED and not look.has_stars:
            behind = colour
            ink = theme.paper
    width = border_width(size)
    spans = ((0, width), (0, size), (size - width, width))
    for at, (x, y) in enumerate(RIM):
        if look.borders >> at & 1:
            sheet.fill(theme.ink, Rect(spans[x][0], spans[y][0], spans[x][1], spans[y][1]))
    if look.clue and size >= 8:
        draw_clue(sheet, sheet.get_rect(), look, mix(ink, behind, 0.5) if look.is_met else ink)
    return sheet


@lru_cache(maxsize=32)
def sample_tile(look: TileLook, size: int, theme: Theme) -> Surface:
    """A cell by itself, for a button or a chart."""
    sheet = draw_tile(look, size, theme)
    pygame.draw.rect(sheet, theme.grid, sheet.get_rect(), 1)
    return sheet
