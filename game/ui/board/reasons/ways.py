"""A page's ways as small boards side by side."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.hints.explaining.figures import CellOutline, Hatch, Letter, Tone, cells_under
from game.hints.explaining.page import HintPage, SmallBoard
from game.languages import current_language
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
_LARGEST_POCKET, _LARGEST_ROOM = 4, 24  # In cells. Larger ones are shown only in part.


def _subject(page: HintPage) -> int:
    """The cells in which the ways differ, and those that the page is about."""
    shared = set.intersection(*(set(way.figures) for way in page.ways)) if len(page.ways) > 1 else set()
    differing = (each for way in page.ways for each in way.figures if each not in shared)
    shown = [each for each in differing if not isinstance(each, Hatch) or each.cells.bit_count() <= _LARGEST_POCKET]
    rooms = (each for each in page.figures if isinstance(each, CellOutline) and each.cells & cells_under(shown))
    return cells_under((*shown, *(room for room in rooms if room.cells.bit_count() <= _LARGEST_ROOM)))


def _layout(count: int, window: Rect, size: tuple[int, int], caption: int) -> tuple[int, int]:
    """The largest cell that fits, and how many boards stand in a row then."""

    def cell(across: int) -> int:
        width, height = size[0] / across - _GAP, size[1] / -(-count // across) - caption - _GAP / 2
        return max(2, int(min((width - 2 * EDGE) / window.w, (height - 2 * EDGE) / window.h, _LARGEST_CELL)))

    across = max((-(-count // rows) for rows in range(1, count + 1)), key=cell)
    return cell(across), across


def _window(puzzle: Puzzle, page: HintPage, size: tuple[int, int], caption: int) -> Rect:
    """With a margin of one cell where there is room, and always round a single cell."""
    top, left, height, width = puzzle.grid.bounds(_subject(page))
    board = Rect(0, 0, puzzle.cols, puzzle.rows)
    tight = Rect(left, top, width, height)
    wide = tight.inflate(2, 2).clip(board)
    if _layout(len(page.ways), wide, size, caption)[0] >= _ROOMY_CELL:
        return wide
    return tight.inflate(2 * (width == 1), 2 * (height == 1)).clip(board)


def _small_board(
    puzzle: Puzzle, cells: Surface, window: Rect, page: HintPage, way: SmallBoard, theme: Theme
) -> Surface:
    pen = cutout(puzzle, cells, window, EDGE, theme)
    busy = cells_under(each for other in page.ways for each in other.figures if each.tone is Tone.FAULT)
    letters = [each for each in page.figures if isinstance(each, Letter) and each.cells & pen.visible & ~busy]
    draw_figures(
        pen,
        (
            *way.figures,
            *(letters if pen.size >= _ROOMY_CELL and not any(each.is_followed for each in page.ways) else ()),
        ),
    )
    return pen.surface


def _caption(way: SmallBoard, width: int, height: int, theme: Theme) -> Surface:
    colour = theme.error_text if way.is_crossed else theme.accent if way.is_followed else theme.text
    words = str(way.caption or "")
    if way.number:
        words = str(
            _("{number}: {caption}", number=way.number, caption=words)
            if words
            else _("Way {number}", number=way.number)
        )
    sign = sprites.icon("x", height, colour) if way.is_crossed else Surface((0, 0))
    if not way.is_crossed and (not words or any(each.tone is Tone.RESULT for each in way.figures)) and not way.caption:
        sign = sprites.icon("check", height, theme.good)
    fitting = (lettering.text(words, size, colour, True) for size in range(round(height * 0.75), 6, -1))
    label = next((each for each in fitting if each.width + sign.width <= width), lettering.text(words, 7, colour, True))
    sheet = Surface((sign.width + label.width, height), pygame.SRCALPHA)
    sheet.blit(sign, (0, 0))
    sheet.blit(label, label.get_rect(midleft=(sign.width, height // 2)))
    return sheet


def ways_picture(puzzle: Puzzle, marks: str, page: HintPage, size: tuple[int, int], theme: Theme) -> Surface | None:
    """A clear surface of this size, to lay on a card; None for a page without ways."""
    return _picture(puzzle, marks, page, size, theme, current_language())


@lru_cache(maxsize=2)
def _picture(
    puzzle: Puzzle, marks: str, page: HintPage, size: tuple[int, int], theme: Theme, language: str
) -> Surface | None:
    """The language is named, as its captions are in the picture."""
    if not page.ways:
        return None
    caption = max(14, min(26, size[1] // 9, max(size) // 24))
    window = _window(puzzle, page, size, caption)
    cell, across = _layout(len(page.ways), window, size, caption)
    cells = Painter(puzzle).picture(BoardState(marks), cell, theme, window)
    rows = -(-len(page.ways) // across)
    sheet = Surface(size, pygame.SRCALPHA)
    width = min(size[0] // across, max(cells.width + 2 * EDGE + 4 * _GAP, 7 * caption))
    height = cells.height + 2 * EDGE + caption + _GAP // 2
    for at, way in enumerate(page.ways):
        row, col = divmod(at, across)
        place = Rect(
            (size[0] - across * width) // 2 + col * width, (size[1] - rows * height) // 2 + row * height, width, height
        )
        board = _small_board(puzzle, cells, window, page, way, theme)
        rect = board.get_rect(midtop=place.midtop)
        if way.is_followed:
            sprites.rounded(sheet, place, theme.button, _GAP)
        sheet.blit(board, rect)
        label = _caption(way, width - _GAP, caption, theme)
        sheet.blit(label, label.get_rect(midtop=rect.midbottom))
    return sheet
