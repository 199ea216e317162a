"""All the pages of a hint in one picture, drawn as the window draws them."""

from io import BytesIO

import pygame
from pygame import Rect, Surface

from game.hints.explaining.figures import cells_under
from game.hints.hint import Hint
from game.rules.puzzle import Puzzle
from game.ui.board.painter import BoardState, Painter
from game.ui.board.reasons.cutout import cutout
from game.ui.board.reasons.page import draw_reason
from game.ui.board.reasons.ways import ways_picture
from game.ui.graphics import lettering
from game.ui.graphics.theme import THEMES, Theme
from game.words import _, verbatim

_WIDTH = 520
_BOARD_HEIGHT = 440
_WAYS_HEIGHT = 250
_TEXT_HEIGHT = 100
_PAD = 14
_SMALLEST_CELL = 46
_LARGEST_CELL = 60
_ACROSS = 3
_MOST_PAGES = 90


def _window(puzzle: Puzzle, hint: Hint) -> Rect:
    """The whole board, or of a large one the part round the hint."""
    board = Rect(0, 0, puzzle.cols, puzzle.rows)
    cells = hint.marks | hint.clues | cells_under(each for page in hint.pages for each in page.figures)
    top, left, height, width = puzzle.grid.bounds(cells or 1)
    spare = max(2, _WIDTH // _SMALLEST_CELL - width), max(2, _BOARD_HEIGHT // _SMALLEST_CELL - height)
    return Rect(left, top, width, height).inflate(spare).clamp(board).clip(board)


def _board(puzzle: Puzzle, marks: str, hint: Hint, page: int, window: Rect, theme: Theme) -> Surface:
    size = max(1, min(_LARGEST_CELL, _WIDTH // window.w, _BOARD_HEIGHT // window.h))
    cells = Painter(puzzle).picture(BoardState(marks), size, theme, window)
    pen = cutout(puzzle, cells, window, _PAD // 2, theme)
    draw_reason(pen, hint, page)
    return pen.surface


def _card(puzzle: Puzzle, marks: str, hint: Hint, page: int, window: Rect, theme: Theme) -> Surface:
    board = _board(puzzle, marks, hint, page, window, theme)
    ways_height = _WAYS_HEIGHT * hint.has_ways
    card = Surface((_WIDTH + 2 * _PAD, _TEXT_HEIGHT + board.height + ways_height + _PAD))
    card.fill(theme.card)
    heading = _(
        "{title} ({code}), page {page} of {pages}",
        title=hint.title,
        code=hint.code,
        page=page + 1,
        pages=len(hint.pages),
    )
    heading = heading if hint.chain else verbatim(f"{hint.title} ({hint.code})")
    card.blit(lettering.text(str(heading), 15, theme.hint_text, True), (_PAD, _PAD // 2))
    card.blit(lettering.text(str(hint.pages[page].text), 18, theme.text, False, _WIDTH), (_PAD, 2 * _PAD + 4))
    card.blit(board, board.get_rect(midtop=(card.width // 2, _TEXT_HEIGHT - _PAD)))
    if ways := ways_picture(puzzle, marks, hint.pages[page], (_WIDTH, _WAYS_HEIGHT), theme):
        card.blit(ways, (_PAD, _TEXT_HEIGHT + board.height))
    return card


def hint_png(puzzle: Puzzle, marks: str, hint: Hint, theme: Theme = THEMES["light"]) -> bytes:
    """Of a hint too long for one picture, the first pages and the last."""
    window = _window(puzzle, hint)
    pages = [*range(min(len(hint.pages), _MOST_PAGES) - 1), len(hint.pages) - 1]
    count = len(pages)
    across = 2 if count == 4 else min(count, _ACROSS)
    cards = (_card(puzzle, marks, hint, page, window, theme) for page in pages)
    first = next(cards)
    width, height = first.width + _PAD, first.height + _PAD
    sheet = Surface((across * width + _PAD, -(-count // across) * height + _PAD))
    sheet.fill(theme.background)
    sheet.blit(first, (_PAD, _PAD))
    for page, card in enumerate(cards, 1):
        sheet.blit(card, (_PAD + page % across * width, _PAD + page // across * height))
    data = BytesIO()
    pygame.image.save(sheet, data, "png")
    return data.getvalue()
