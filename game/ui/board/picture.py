"""Still pictures of boards: thumbnails, diagrams and PNG files."""

from collections.abc import Callable
from functools import lru_cache
from io import BytesIO

import pygame
from pygame import FRect, Rect, Surface

from game.rules import judge
from game.rules.marks import completed
from game.rules.puzzle import Puzzle
from game.rules.rule import Rule
from game.ui.board.overlays.errors import draw_broken
from game.ui.board.painter import BoardState, Painter
from game.ui.board.pen import Pen
from game.ui.board.tiles import border_width
from game.ui.board.viewport import Viewport
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.theme import THEMES, Theme

_FILE_CELL = 64
_FILE_SIDE = 3000


def draw_board_frame(surface: Surface, board: Rect, size: int, theme: Theme) -> None:
    width = 2 * border_width(size)
    outer = board.inflate(2 * width, 2 * width)
    pygame.draw.rect(surface, theme.frame, outer, width + 1, width)


def position_of(puzzle: Puzzle, marks: str) -> BoardState:
    is_won = judge.is_won(puzzle, marks)
    marks = completed(marks) if is_won else marks
    return BoardState(marks, judge.finished_areas(puzzle, marks), is_final=is_won)


def board_picture(
    puzzle: Puzzle,
    position: BoardState,
    size: int,
    theme: Theme,
    draw_over: Callable[[Pen], None] | None = None,
) -> Surface:
    margin = 2 * border_width(size) + (size // 6 if draw_over else 0)
    view = Viewport(puzzle.grid)
    view.fit(Rect(margin, margin, puzzle.cols * size, puzzle.rows * size), size)
    sheet = Surface(view.area.inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    draw_board_frame(sheet, view.board, size, theme)
    sheet.blit(Painter(puzzle).picture(position, size, theme), view.board)
    if draw_over:
        draw_over(Pen(sheet, puzzle, view, theme))
    return sheet


def fitting_size(canvas: Canvas, rect: FRect, puzzle: Puzzle, largest: float = 64) -> int:
    return max(1, int(canvas.unit * min(largest, rect.w / (puzzle.cols + 0.4), rect.h / (puzzle.rows + 0.4))))


def thumbnail(puzzle: Puzzle, marks: str, size: tuple[int, int], theme: Theme) -> Surface:
    """A board shrunk to fit. It is costly, so the caller keeps it."""
    cell = min(size[0] / puzzle.cols, size[1] / puzzle.rows)
    large = board_picture(puzzle, position_of(puzzle, marks), max(4, int(1.5 * cell)), theme)
    return pygame.transform.smoothscale_by(large, max(0.01, min(size[0] / large.width, size[1] / large.height)))


@lru_cache(maxsize=16)
def rule_diagram(puzzle: Puzzle, marks: str, rule: Rule, size: int, theme: Theme) -> Surface:
    return board_picture(
        puzzle, BoardState(marks), size, theme, lambda pen: draw_broken(pen, rule.check(puzzle, marks), marks)
    )


def png_of(puzzle: Puzzle, marks: str) -> bytes:
    size = min(_FILE_CELL, _FILE_SIDE // max(puzzle.rows, puzzle.cols))
    theme = THEMES["light"]
    board = board_picture(puzzle, position_of(puzzle, marks), size, theme)
    sheet = Surface((board.width + size // 2, board.height + size // 2))
    sheet.fill(theme.paper)
    sprites.blit_centred(sheet, board, sheet.get_rect().center)
    data = BytesIO()
    pygame.image.save(sheet, data, "png")
    return data.getvalue()
