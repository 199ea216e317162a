"""A part of a board as a picture of its own, to draw figures on."""

from pygame import SRCALPHA, Rect, Surface

from game.rules.puzzle import Puzzle
from game.ui.board.pen import Pen
from game.ui.board.viewport import Viewport
from game.ui.graphics import sprites
from game.ui.graphics.theme import Theme

EDGE = 4  # The width of the board's frame.


def cutout(puzzle: Puzzle, cells: Surface, window: Rect, margin: int, theme: Theme) -> Pen:
    """`cells` are the painted cells of `window`. The frame shows only where the window reaches the board's edge."""
    size = cells.width // window.w
    inner = cells.get_rect(topleft=(margin, margin))
    sheet = Surface(inner.inflate(2 * margin, 2 * margin).size, SRCALPHA)
    board = Rect(margin - window.x * size, margin - window.y * size, puzzle.cols * size, puzzle.rows * size)
    view = Viewport(puzzle.grid)
    view.fit(board, size)
    view.shift = board.x - view.board.x, board.y - view.board.y  # Centring rounds.
    sprites.fill(sheet, theme.grid, inner.inflate(2, 2))
    edge = board.inflate(2 * EDGE, 2 * EDGE)
    across, down = edge.move_to(h=EDGE), edge.move_to(w=EDGE)
    for side in (across, across.move_to(bottom=edge.bottom), down, down.move_to(right=edge.right)):
        sprites.fill(sheet, theme.frame, side)
    sheet.blit(cells, inner)
    pen = Pen(sheet, puzzle, view, theme)
    pen.visible = puzzle.grid.box(window.y, window.x, window.h, window.w)
    return pen
