"""The ways that a page of a hint tries, as small boards side by side."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.hints.explaining.figures import CellOutline, Dots, Hatch, Letter, SlantedLine, Tone, cells_under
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
_SMALLEST_WITH_A_MARGIN = 36
_LARGEST_CELL = 112
_SMALLEST_TEXT = 7
# Pockets and rooms with more cells than these are shown only in part.
_LARGEST_POCKET = 4
_LARGEST_ROOM = 24


class _Layout(NamedTuple):
    cell_size: int
    across: int  # How many boards stand in a row.


def _subject(page: HintPage, about: CellSet) -> CellSet:
    """Returns the cells in which the ways that are about these cells differ, and those that the page is about."""
    ways = [way for way in page.ways if way.about == about]
    shared = set.intersection(*(set(way.figures) for way in ways)) if len(ways) > 1 else set()
    differing = [each for way in ways for each in way.figures if each not in shared]
    if about:
        differing = [each for each in differing if each.tone is Tone.FAULT or isinstance(each, SlantedLine)]
    shown = [each for each in differing if not isinstance(each, Hatch) or each.cells.bit_count() <= _LARGEST_POCKET]
    rooms = (each for each in page.figures if isinstance(each, CellOutline) and each.cells & cells_under(shown))
    return about | cells_under((*shown, *(room for room in rooms if room.cells.bit_count() <= _LARGEST_ROOM)))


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


def _parts_to_show(puzzle: Puzzle, page: HintPage, size: tuple[int, int], caption_height: int) -> list[Rect]:
    """The parts are of one size, with a margin of one cell where it fits, and never just one cell wide or high."""
    board = Rect(0, 0, puzzle.cols, puzzle.rows)
    bounds = (puzzle.grid.bounds(_subject(page, way.about)) for way in page.ways)
    tight = [Rect(left, top, width, height) for top, left, height, width in bounds]
    parts = _alike([part.inflate(2, 2).clip(board) for part in tight], board)
    if _best_layout(len(parts), parts[0], size, caption_height).cell_size >= _SMALLEST_WITH_A_MARGIN:
        return parts
    return _alike([part.inflate(2 * (part.w == 1), 2 * (part.h == 1)).clip(board) for part in tight], board)


def _alike(parts: list[Rect], board: Rect) -> list[Rect]:
    width = max(part.w for part in parts)
    height = max(part.h for part in parts)
    return [part.inflate(width - part.w, height - part.h).clamp(board) for part in parts]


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
        return str(_("Way {number}: {caption}", number=way.number, caption=caption))
    if way.number:
        return str(_("Way {number}", number=way.number))
    return caption


def _caption(way: SmallBoard, width: int, line_height: int, lines: int, theme: Theme) -> Surface:
    """A way that fails has a cross. One that works has a tick, unless it is still to be followed or only shows more."""
    has_result = any(each.tone is Tone.RESULT and not isinstance(each, Dots) for each in way.figures)
    colour = theme.accent if way.is_followed else theme.text
    if way.is_crossed:
        colour = theme.error_text
        sign = sprites.icon("x", line_height, colour)
    elif has_result or not (way.caption or way.number):
        sign = sprites.icon("check", line_height, theme.good)
    else:
        sign = Surface((0, 0))
    room = max(1, width - sign.width)
    for size in range(_text_size(line_height), _SMALLEST_TEXT - 1, -1):
        label = lettering.text(_caption_text(way), size, colour, bold=True, wrap=room)
        if label.width <= room and label.height <= lines * line_height + _GAP // 2:
            break
    sheet = Surface((sign.width + label.width, max(line_height, label.height)), pygame.SRCALPHA)
    sheet.blit(sign, (0, 0))
    sheet.blit(label, (sign.width, max(0, line_height - label.height) // 2))
    return sheet


def _text_size(line_height: int) -> int:
    return round(line_height * 0.72)


def _caption_lines(page: HintPage, width: int, line_height: int, theme: Theme) -> int:
    labels = (lettering.text(_caption_text(way), _text_size(line_height), theme.text, bold=True) for way in page.ways)
    return 1 if all(line_height + label.width <= width for label in labels) else 2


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
    line_height = max(14, min(24, whole_height // 9, max(size) // 28))
    parts = _parts_to_show(puzzle, page, size, line_height)
    across = _best_layout(len(parts), parts[0], size, line_height).across
    lines = _caption_lines(page, whole_width // across - _GAP, line_height, theme)
    cell_size, across = _best_layout(len(parts), parts[0], size, lines * line_height)
    rows = math.ceil(len(parts) / across)
    sheet = Surface(size, pygame.SRCALPHA)
    width = min(whole_width // across, max(parts[0].w * cell_size + 2 * EDGE + 4 * _GAP, 14 * line_height))
    height = parts[0].h * cell_size + 2 * EDGE + lines * line_height + _GAP // 2
    left = (whole_width - across * width) // 2
    top = (whole_height - rows * height) // 2
    painter = Painter(puzzle)
    for at, (way, part) in enumerate(zip(page.ways, parts)):
        row, col = divmod(at, across)
        place = Rect(left + col * width, top + row * height, width, height)
        cells = painter.picture(BoardState(marks), cell_size, theme, part)
        board = _small_board(puzzle, cells, part, page, way, theme)
        rect = board.get_rect(midtop=place.midtop)
        if way.is_followed:
            sprites.rounded(sheet, place, theme.button, _GAP)
        sheet.blit(board, rect)
        label = _caption(way, width - _GAP, line_height, lines, theme)
        sheet.blit(label, label.get_rect(midtop=rect.midbottom))
    return sheet
