"""All the pages of a hint in one picture, drawn as the window draws them."""

import math

from pygame import Rect, Surface

from game.hints.explaining.figures import Hatch, cells_under
from game.hints.hint import Hint
from game.rules.puzzle import Puzzle
from game.ui.board.painter import BoardState, Painter
from game.ui.board.reasons.cutout import cutout
from game.ui.board.reasons.page import draw_reason
from game.ui.board.reasons.ways import ways_picture
from game.ui.graphics import lettering, sprites
from game.ui.graphics.theme import THEMES, Theme
from game.words import Words, _, verbatim

_WIDTH = 560
_BOARD_HEIGHT = 420
_WAYS_HEIGHT = 360
_TEXT_HEIGHT = 100
_PAD = 14
_SMALLEST_CELL = 60
_LARGEST_CELL = 70
_ACROSS = 3
_MOST_PAGES = 90


def _part_to_show(puzzle: Puzzle, hint: Hint) -> Rect:
    """Returns the cells to show: the whole board, or of a large one the part round the hint."""
    board = Rect(0, 0, puzzle.cols, puzzle.rows)
    cells = hint.marks | hint.clues | cells_under(each for page in hint.pages for each in page.figures)
    cells |= cells_under(
        each for page in hint.pages for way in page.ways for each in way.figures if not isinstance(each, Hatch)
    )
    top, left, height, width = puzzle.grid.bounds(cells or 1)
    more_cols = max(2, _WIDTH // _SMALLEST_CELL - width)
    more_rows = max(2, _BOARD_HEIGHT // _SMALLEST_CELL - height)
    return Rect(left, top, width, height).inflate(more_cols, more_rows).clamp(board).clip(board)


def _board(puzzle: Puzzle, marks: str, hint: Hint, page: int, part: Rect, theme: Theme) -> Surface:
    size = max(1, min(_LARGEST_CELL, _WIDTH // part.w, _BOARD_HEIGHT // part.h))
    cells = Painter(puzzle).picture(BoardState(marks), size, theme, part)
    pen = cutout(puzzle, cells, part, _PAD // 2, theme)
    draw_reason(pen, hint, page)
    return pen.surface


def _heading(hint: Hint, page: int) -> Words:
    if not hint.chain:
        return verbatim(f"{hint.title} ({hint.code})")
    words = _("{title} ({code}), page {page} of {pages}")
    return words.filled(title=hint.title, code=hint.code, page=page + 1, pages=len(hint.pages))


def _card(puzzle: Puzzle, marks: str, hint: Hint, page: int, part: Rect, theme: Theme) -> Surface:
    board = _board(puzzle, marks, hint, page, part, theme)
    ways_height = _WAYS_HEIGHT if hint.has_ways else 0
    card = Surface((_WIDTH + 2 * _PAD, _TEXT_HEIGHT + board.height + ways_height + _PAD))
    card.fill(theme.card)
    heading = lettering.text(str(_heading(hint, page)), 15, theme.hint_text, bold=True)
    text = lettering.text(str(hint.pages[page].text), 18, theme.text, wrap=_WIDTH)
    card.blit(heading, (_PAD, _PAD // 2))
    card.blit(text, (_PAD, 2 * _PAD + 4))
    card.blit(board, board.get_rect(midtop=(card.width // 2, _TEXT_HEIGHT - _PAD)))
    if ways := ways_picture(puzzle, marks, hint.pages[page], (_WIDTH, _WAYS_HEIGHT), theme):
        card.blit(ways, (_PAD, _TEXT_HEIGHT + board.height))
    return card


def hint_png(puzzle: Puzzle, marks: str, hint: Hint, theme: Theme = THEMES["light"]) -> bytes:
    """A hint that is too long for one picture shows its first pages and its last."""
    part = _part_to_show(puzzle, hint)
    pages = [*range(min(len(hint.pages), _MOST_PAGES) - 1), len(hint.pages) - 1]
    count = len(pages)
    across = 2 if count == 4 else min(count, _ACROSS)
    cards = (_card(puzzle, marks, hint, page, part, theme) for page in pages)
    first = next(cards)
    width, height = first.width + _PAD, first.height + _PAD
    sheet = Surface((across * width + _PAD, math.ceil(count / across) * height + _PAD))
    sheet.fill(theme.background)
    sheet.blit(first, (_PAD, _PAD))
    for at, card in enumerate(cards, 1):
        row, col = divmod(at, across)
        sheet.blit(card, (_PAD + col * width, _PAD + row * height))
    return sprites.png_bytes(sheet)
