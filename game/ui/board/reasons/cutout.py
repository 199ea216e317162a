"""A part of a board as a picture of its own, to draw figures on."""

from pygame import SRCALPHA, Rect, Surface

from game.rules.puzzle import Puzzle
from game.ui.board.pen import Pen
from game.ui.board.viewport import Viewport, cells_of
from game.ui.graphics import sprites
from game.ui.graphics.theme import Theme

EDGE = 4  # The width of the board's frame.


def cutout(puzzle: Puzzle, painted: Surface, part: Rect, margin: int, theme: Theme) -> Pen:
    """`painted` shows the cells of `part`. The frame shows only where that reaches the board's edge."""
    size = painted.width // part.w
    inner = painted.get_rect(topleft=(margin, margin))
    sheet = Surface(inner.inflate(2 * margin, 2 * margin).size, SRCALPHA)
    board = Rect(margin - part.x * size, margin - part.y * size, puzzle.cols * size, puzzle.rows * size)
    view = Viewport(puzzle.grid)
    view.fit(board, size)
    view.shift = board.x - view.board.x, board.y - view.board.y  # Centring rounds.
    sprites.fill(sheet, theme.grid, inner.inflate(2, 2))
    edge = board.inflate(2 * EDGE, 2 * EDGE)
    across, down = edge.move_to(h=EDGE), edge.move_to(w=EDGE)
    for side in (across, across.move_to(bottom=edge.bottom), down, down.move_to(right=edge.right)):
        sprites.fill(sheet, theme.frame, side)
    sheet.blit(painted, inner)
    pen = Pen(sheet, puzzle, view, theme)
    pen.visible = cells_of(puzzle.grid, part)
    return pen
