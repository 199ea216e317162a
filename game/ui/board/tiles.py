"""The picture of one cell. A tile is opaque and holds its own share of the thick borders."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED
from game.ui.graphics import lettering, sprites
from game.ui.graphics.theme import Colour, Theme, mix

_GROWTH = (0.35, 0.65, 0.88, 1.04, 1.0)  # A mark pops in through these shares of its size.
GROWN = len(_GROWTH) - 1
BLACK_CORNERS = dict(zip(TRIANGLES, ((1, 0), (0, 0), (0, 1), (1, 1))))  # As x and y in the cell.
_TRIAL_SIGN = 0.32  # Of a cell.
# Each depth of trial has a shape of its own: a ring, a diamond, a triangle and a bar.
_TRIAL_SHAPES = (None, sprites.DIAMOND, ((0.5, 0), (1, 0.9), (0, 0.9)), ((0, 0.3), (1, 0.3), (1, 0.7), (0, 0.7)))
# Cells that are smaller than these, in pixels, do without.
_SMALLEST_WITH_A_CLUE = 8
_SMALLEST_WITH_GRID_LINES = 9
_SMALLEST_WITH_A_MARGIN = 14
SMALLEST_WITH_A_CORNER_CLUE = 24


class RimPart(IntEnum):
    """These are the parts of a cell's rim that a thick border can cover."""

    TOP = auto()
    RIGHT = auto()
    BOTTOM = auto()
    LEFT = auto()
    TOP_LEFT = auto()
    TOP_RIGHT = auto()
    BOTTOM_RIGHT = auto()
    BOTTOM_LEFT = auto()


class TileLook(NamedTuple):
    """Cells with the same look share one picture."""

    mark: str = UNDECIDED
    is_block: bool = False
    has_stars: bool = False
    borders: frozenset[RimPart] = frozenset()
    clue: str = ""
    tint: Colour | None = None  # As part of a finished shape.
    shade: Colour | None = None  # Of its black, once a picture's colour has reached it.
    is_met: bool = False  # Whether its clue is fulfilled.
    depth: int = 0  # Of the trial in which it was marked, if it was in one.
    is_final: bool = False  # Part of a won picture, which needs no working marks.
    growth: int = GROWN


def border_width(size: int) -> int:
    """Returns a cell's half of a thick border."""
    return max(1, round(size / 26))


@lru_cache(maxsize=24)
def piece_sprite(mark: str, has_stars: bool, size: int, colour: Colour, share: float = 1) -> Surface:
    """Returns a triangle, a shaded square, a star or the dot of an empty cell, on a clear square."""
    if mark in TRIANGLES:
        x, y = BLACK_CORNERS[mark]
        reach = min(1, share)
        corners = (x, y), (abs(x - reach), y), (x, abs(y - reach))
        return sprites.polygon.__wrapped__(size, colour, corners)  # This function has a cache of its own.
    sheet = sprites.veil(size, colour, 0).copy()
    if mark == EMPTY:
        sprites.blit_centred(sheet, sprites.disc(max(2, round(size * 0.15 * share)), colour), (size / 2, size / 2))
    elif has_stars:
        star = sprites.polygon(round(size * 0.78 * share), colour, sprites.STAR)
        sprites.blit_centred(sheet, star, (size / 2, size / 2))
    else:
        margin = round(size * (1 - share) / 2) + border_width(size)
        if size >= _SMALLEST_WITH_A_MARGIN:  # Some paper keeps the thick borders legible beside it.
            margin += max(1, round(size / 28))
        sprites.rounded(sheet, sheet.get_rect().inflate(-2 * margin, -2 * margin), colour, round(size / 9))
    return sheet


def _draw_paper(sheet: Surface, look: TileLook, size: int, theme: Theme) -> Colour:
    """Fills the cell and draws its grid lines. Returns the colour that it was filled with."""
    colour = look.tint or theme.paper
    if look.mark == EMPTY and look.tint is None and not look.is_final:
        yellow = mix(theme.paper, theme.piece_at_depth(look.depth), 0.22) if look.depth else theme.empty
        colour = mix(theme.paper, yellow, min(1, _GROWTH[look.growth]))
    sheet.fill(colour)
    if size >= _SMALLEST_WITH_GRID_LINES:
        line = theme.grid if look.tint is None else mix(colour, theme.ink, 0.05 if look.is_final else 0.13)
        width = 1 + size // 100
        sheet.fill(line, (0, 0, size, width))
        sheet.fill(line, (0, 0, width, size))
    return colour


def _clue_height(look: TileLook, size: int, is_centred: bool) -> int:
    """A clue of several signs is written smaller."""
    crowding = len(look.clue) * 0.5
    if not is_centred:
        return round(size * 0.4 / max(1, crowding))
    share = 0.56 if look.is_block else 0.74
    return round(size * share / max(1, crowding + 0.3))


def draw_clue(sheet: Surface, cell: Rect, look: TileLook, colour: Colour) -> None:
    size = cell.w
    x, y = cell.topleft
    is_roomy = size >= SMALLEST_WITH_A_CORNER_CLUE
    is_centred = look.is_block or not is_roomy
    digits = lettering.text(look.clue, _clue_height(look, size, is_centred), colour, bold=not look.is_met)
    if is_centred:
        sprites.blit_centred(sheet, digits.subsurface(digits.get_bounding_rect()), (x + size / 2, y + size / 2))
    else:
        sheet.blit(digits, (x + round(size * 0.13), y + round(size * 0.05)))
    if look.is_met and not look.is_final and is_roomy:
        tick = sprites.icon("check", round(size * 0.22), colour)
        sprites.blit_centred(sheet, tick, (x + size * 0.81, y + size * 0.19))


def _trial_sign(depth: int, size: float, colour: Colour) -> Surface:
    shape = _TRIAL_SHAPES[(depth - 1) % len(_TRIAL_SHAPES)]
    pixels = max(3, round(size))
    return sprites.polygon(pixels, colour, shape) if shape else sprites.disc(pixels, colour, ring=max(1, pixels // 4))


def _draw_mark(sheet: Surface, look: TileLook, colour: Colour, paper: Colour, theme: Theme) -> None:
    size = sheet.width
    share = _GROWTH[look.growth]
    shift = 0
    if look.clue and (look.mark == EMPTY or look.has_stars):  # A dot or a star makes way for the clue.
        shift = round(size * (0.14 if size >= SMALLEST_WITH_A_CORNER_CLUE else 0.3))
        if look.mark != EMPTY:
            share *= 0.72
    if look.mark == EMPTY and look.depth:
        sign = _trial_sign(look.depth, size * _TRIAL_SIGN * share, colour)
        sprites.blit_centred(sheet, sign, (shift + size / 2, shift + size / 2))
    elif look.mark == EMPTY and not look.is_final:
        sheet.blit(piece_sprite(EMPTY, False, size, mix(colour, paper, 0.3), share), (shift, shift))
    elif look.mark not in (EMPTY, UNDECIDED):
        sheet.blit(piece_sprite(look.mark, look.has_stars, size, colour, share), (shift, shift))
        if look.depth:  # It gets a hole, so that it differs without colour too.
            x, y = BLACK_CORNERS.get(look.mark, (0.5, 0.55))
            is_square = look.mark == SHADED and not look.has_stars
            hole = _trial_sign(look.depth, size * _TRIAL_SIGN * (1 if is_square else 0.75), theme.paper)
            sprites.blit_centred(sheet, hole, (shift + size * (0.27 + 0.46 * x), shift + size * (0.27 + 0.46 * y)))


def _draw_borders(sheet: Surface, borders: frozenset[RimPart], colour: Colour) -> None:
    size = sheet.width
    width = border_width(size)
    far = size - width
    parts = {
        RimPart.TOP: (0, 0, size, width),
        RimPart.RIGHT: (far, 0, width, size),
        RimPart.BOTTOM: (0, far, size, width),
        RimPart.LEFT: (0, 0, width, size),
        RimPart.TOP_LEFT: (0, 0, width, width),
        RimPart.TOP_RIGHT: (far, 0, width, width),
        RimPart.BOTTOM_RIGHT: (far, far, width, width),
        RimPart.BOTTOM_LEFT: (0, far, width, width),
    }
    for part in borders:
        sheet.fill(colour, parts[part])


def draw_tile(look: TileLook, size: int, theme: Theme) -> Surface:
    sheet = Surface((size, size))
    if look.is_block:
        sheet.fill(mix(theme.ink, theme.paper, 0.14))  # This stays as a faint grid line.
        behind_clue = look.shade or theme.ink
        sheet.fill(behind_clue, (1, 1, size, size))
        ink = theme.paper
    else:
        paper = _draw_paper(sheet, look, size, theme)
        colour = look.shade or theme.piece_at_depth(look.depth)
        _draw_mark(sheet, look, colour, paper, theme)
        is_covered = look.mark == SHADED and not look.has_stars
        behind_clue = colour if is_covered else paper
        ink = theme.paper if is_covered else theme.ink
    _draw_borders(sheet, look.borders, theme.ink)
    if look.clue and size >= _SMALLEST_WITH_A_CLUE:
        draw_clue(sheet, sheet.get_rect(), look, mix(ink, behind_clue, 0.5) if look.is_met else ink)
    return sheet


@lru_cache(maxsize=32)
def sample_tile(look: TileLook, size: int, theme: Theme) -> Surface:
    """Returns a cell by itself, for a button or a chart."""
    sheet = draw_tile(look, size, theme)
    pygame.draw.rect(sheet, theme.grid, sheet.get_rect(), 1)
    return sheet
