"""The ways that a page of a hint tries, as small boards side by side."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.hints.explaining.figures import CellOutline, Hatch, Letter, Tone, cells_under
from game.hints.explaining.page import HintPage, SmallBoard
from game.languages import current_language
from game.rules.grid import CellSet
from game.rules.puzzle import Puzzle
from game.ui.board.painter import BoardState, Painter
from game.ui.board.reasons.cutout import EDGE, cutout
from game.ui.board.reasons.figures import draw_figures
from game.ui.graphics import lettering, sprites
from game.ui.graphics.theme import Theme
from game.words import _

_GAP = 6
_ROOMY_CELL = 28
_LARGEST_CELL = 112
_SMALLEST_TEXT = 7
# Pockets and rooms with more cells than these are shown only in part.
_LARGEST_POCKET = 4
_LARGEST_ROOM = 24


class _Layout(NamedTuple):
    cell_size: int
    across: int  # How many boards stand in a row.


def _subject(page: HintPage) -> CellSet:
    """Returns the cells in which the ways differ, and those that the page is about."""
    shared = set.intersection(*(set(way.figures) for way in page.ways)) if len(page.ways) > 1 else set()
    differing = (each for way in page.ways for each in way.figures if each not in shared)
    shown = [each for each in differing if not isinstance(each, Hatch) or each.cells.bit_count() <= _LARGEST_POCKET]
    rooms = (each for each in page.figures if isinstance(each, CellOutline) and each.cells & cells_under(shown))
    return cells_under((*shown, *(room for room in rooms if room.cells.bit_count() <= _LARGEST_ROOM)))


def _best_layout(count: int, part: Rect, size: tuple[int, int], caption_height: int) -> _Layout:
    """The best has the largest cells."""
    whole_width, whole_height = size

    def with_columns(across: int) -> _Layout:
        width = whole_width / across - _GAP
        height = whole_height / math.ceil(count / across) - caption_height - _GAP / 2
        cell_size = min((width - 2 * EDGE) / part.w, (height - 2 * EDGE) / part.h, _LARGEST_CELL)
        return _Layout(max(2, int(cell_size)), across)

    layouts = (with_columns(math.ceil(count / rows)) for rows in range(1, count + 1))
    return max(layouts, key=lambda layout: layout.cell_size)


def _part_to_show(puzzle: Puzzle, page: HintPage, size: tuple[int, int], caption_height: int) -> Rect:
    """The part shown has a margin of one cell where there is room, and is never just one cell wide or high."""
    top, left, height, width = puzzle.grid.bounds(_subject(page))
    board = Rect(0, 0, puzzle.cols, puzzle.rows)
    tight = Rect(left, top, width, height)
    wide = tight.inflate(2, 2).clip(board)
    if _best_layout(len(page.ways), wide, size, caption_height).cell_size >= _ROOMY_CELL:
        return wide
    return tight.inflate(2 if width == 1 else 0, 2 if height == 1 else 0).clip(board)


def _small_board(puzzle: Puzzle, cells: Surface, part: Rect, page: HintPage, way: SmallBoard, theme: Theme) -> Surface:
    pen = cutout(puzzle, cells, part, EDGE, theme)
    figures = list(way.figures)
    if pen.size >= _ROOMY_CELL and not any(each.is_followed for each in page.ways):
        faults = cells_under(each for other in page.ways for each in other.figures if each.tone is Tone.FAULT)
        figures += [each for each in page.figures if isinstance(each, Letter) and each.cells & pen.visible & ~faults]
    draw_figures(pen, figures)
    return pen.surface


def _caption_text(way: SmallBoard) -> str:
    caption = str(way.caption or "")
    if way.number and caption:
        return str(_("{number}: {caption}", number=way.number, caption=caption))
    if way.number:
        return str(_("Way {number}", number=way.number))
    return caption


def _caption(way: SmallBoard, width: int, height: int, theme: Theme) -> Surface:
    """A way that fails has a cross, and one that works and has nothing else to say has a tick."""
    has_result = any(each.tone is Tone.RESULT for each in way.figures)
    colour = theme.accent if way.is_followed else theme.text
    if way.is_crossed:
        colour = theme.error_text
        sign = sprites.icon("x", height, colour)
    elif not way.caption and (has_result or not way.number):
        sign = sprites.icon("check", height, theme.good)
    else:
        sign = Surface((0, 0))
    for size in range(round(height * 0.75), _SMALLEST_TEXT - 1, -1):
        label = lettering.text(_caption_text(way), size, colour, bold=True)
        if sign.width + label.width <= width:
            break
    sheet = Surface((sign.width + label.width, height), pygame.SRCALPHA)
    sheet.blit(sign, (0, 0))
    sheet.blit(label, label.get_rect(midleft=(sign.width, height // 2)))
    return sheet


def ways_picture(puzzle: Puzzle, marks: str, page: HintPage, size: tuple[int, int], theme: Theme) -> Surface | None:
    """Returns a clear surface of this size, to lay on a card, or None for a page without ways."""
    return _picture(puzzle, marks, page, size, theme, current_language())


@lru_cache(maxsize=2)
def _picture(
    puzzle: Puzzle, marks: str, page: HintPage, size: tuple[int, int], theme: Theme, language: str
) -> Surface | None:
    """The language is an argument only for the cache's sake, as the captions are part of the picture."""
    if not page.ways:
        return None
    whole_width, whole_height = size
    caption_height = max(14, min(26, whole_height // 9, max(size) // 24))
    part = _part_to_show(puzzle, page, size, caption_height)
    cell_size, across = _best_layout(len(page.ways), part, size, caption_height)
    cells = Painter(puzzle).picture(BoardState(marks), cell_size, theme, part)
    rows = math.ceil(len(page.ways) / across)
    sheet = Surface(size, pygame.SRCALPHA)
    width = min(whole_width // across, max(cells.width + 2 * EDGE + 4 * _GAP, 7 * caption_height))
    height = cells.height + 2 * EDGE + caption_height + _GAP // 2
    left = (whole_width - across * width) // 2
    top = (whole_height - rows * height) // 2
    for at, way in enumerate(page.ways):
        row, col = divmod(at, across)
        place = Rect(left + col * width, top + row * height, width, height)
        board = _small_board(puzzle, cells, part, page, way, theme)
        rect = board.get_rect(midtop=place.midtop)
        if way.is_followed:
            sprites.rounded(sheet, place, theme.button, _GAP)
        sheet.blit(board, rect)
        label = _caption(way, width - _GAP, caption_height, theme)
        sheet.blit(label, label.get_rect(midtop=rect.midbottom))
    return sheet
