"""A hint as a comic strip: the end of each shot of its animation, drawn as the window draws it."""

import math

from pygame import SRCALPHA, Rect, Surface

from game.hints.explaining.figures import Wiped, cells_under
from game.hints.hint import Hint
from game.rules.puzzle import Puzzle
from game.ui.board.painter import BoardState, Painter
from game.ui.board.pen import Pen
from game.ui.board.picture import draw_board_frame
from game.ui.board.reasons.shots import draw_shot
from game.ui.board.viewport import Viewport, cells_of
from game.ui.graphics import lettering, sprites
from game.ui.graphics.theme import THEMES, Theme
from game.words import Words, _, verbatim

_WIDTH = 560
_BOARD_HEIGHT = 420

_TEXT_HEIGHT = 100
_PAD = 14
_SMALLEST_CELL = 60
_LARGEST_CELL = 70
_ACROSS = 3


def _part_to_show(puzzle: Puzzle, hint: Hint) -> Rect:
    """Returns the cells to show: the whole board, or of a large one the part round the hint."""
    board = Rect(0, 0, puzzle.cols, puzzle.rows)
    shown = (each for step in hint.steps for shot in step.shots for each in shot.whole)
    cells = hint.marks | hint.clues | cells_under(each for each in shown if not isinstance(each, Wiped))
    top, left, height, width = puzzle.grid.bounds(cells or 1)
    more_cols = max(2, _WIDTH // _SMALLEST_CELL - width)
    more_rows = max(2, _BOARD_HEIGHT // _SMALLEST_CELL - height)
    return Rect(left, top, width, height).inflate(more_cols, more_rows).clamp(board).clip(board)


def _board(puzzle: Puzzle, marks: str, part: Rect, theme: Theme) -> Pen:
    """Paints a part of a board. The frame shows only where that reaches the board's edge."""
    size = max(1, min(_LARGEST_CELL, _WIDTH // part.w, _BOARD_HEIGHT // part.h))
    painted = Painter(puzzle).picture(BoardState(marks), size, theme, part)
    sheet = Surface((painted.width + _PAD, painted.height + _PAD), SRCALPHA)
    inner = painted.get_rect(topleft=(_PAD // 2, _PAD // 2))
    board = Rect(inner.x - part.x * size, inner.y - part.y * size, puzzle.cols * size, puzzle.rows * size)
    view = Viewport(puzzle.grid)
    view.fit(board, size)
    view.shift = board.x - view.board.x, board.y - view.board.y  # Centring rounds.
    draw_board_frame(sheet, board, size, theme)
    sheet.blit(painted, inner)
    pen = Pen(sheet, puzzle, view, theme)
    pen.visible = cells_of(puzzle.grid, part)
    return pen


def _heading(hint: Hint, step: int, shot: int) -> Words:
    heading = verbatim(f"{hint.title} ({hint.code})")
    if len(hint.steps) > 1:
        heading = _("{heading}, step {number} of {last}", heading=heading, number=step + 1, last=len(hint.steps))
    if (shots := len(hint.steps[step].shots)) > 1:
        heading = _("{heading}, picture {number} of {last}", heading=heading, number=shot + 1, last=shots)
    return heading


def _card(board: Surface, heading: Words, sentence: Words, theme: Theme) -> Surface:
    card = Surface((_WIDTH + 2 * _PAD, _TEXT_HEIGHT + board.height))
    card.fill(theme.card)
    card.blit(lettering.text(str(heading), 15, theme.hint_text, bold=True), (_PAD, _PAD // 2))
    card.blit(lettering.text(str(sentence), 18, theme.text, wrap=_WIDTH), (_PAD, 2 * _PAD + 4))
    card.blit(board, board.get_rect(midtop=(card.width // 2, _TEXT_HEIGHT - _PAD)))
    return card


def hint_png(puzzle: Puzzle, marks: str, hint: Hint, theme: Theme = THEMES["light"]) -> bytes:
    part = _part_to_show(puzzle, hint)
    cards = []
    for step_number, step in enumerate(hint.steps):
        for shot_number, shot in enumerate(step.shots):
            pen = _board(puzzle, marks, part, theme)
            draw_shot(pen, hint, shot)
            cards.append(_card(pen.surface, _heading(hint, step_number, shot_number), step.text, theme))
    across = 2 if len(cards) == 4 else min(len(cards), _ACROSS)
    width, height = cards[0].width + _PAD, cards[0].height + _PAD
    sheet = Surface((across * width + _PAD, math.ceil(len(cards) / across) * height + _PAD))
    sheet.fill(theme.background)
    for at, card in enumerate(cards):
        row, col = divmod(at, across)
        sheet.blit(card, (_PAD + col * width, _PAD + row * height))
    return sprites.png_bytes(sheet)
