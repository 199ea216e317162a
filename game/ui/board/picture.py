"""Still pictures of boards: thumbnails, diagrams and PNG files."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from game.content.packs import level_of
from game.play.picture import picture_of
from game.rules import judge
from game.rules.marks import completed
from game.rules.puzzle import Puzzle
from game.rules.rule import Rule
from game.ui.board.glass import window_of
from game.ui.board.overlays.errors import draw_broken
from game.ui.board.painter import BoardState, Painter
from game.ui.board.pen import Pen
from game.ui.board.tiles import border_width
from game.ui.board.viewport import Viewport
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.theme import THEMES, Theme

_LARGEST_PNG_CELL = 64
_LARGEST_PNG_SIDE = 3000


def draw_board_frame(surface: Surface, board: Rect, size: int, theme: Theme) -> None:
    width = 2 * border_width(size)
    outer = board.inflate(2 * width, 2 * width)
    pygame.draw.rect(surface, theme.frame, outer, width + 1, width)


def _state_of(puzzle: Puzzle, marks: str) -> BoardState:
    is_won = judge.is_won(puzzle, marks)
    marks = completed(marks) if is_won else marks
    return BoardState(marks, judge.finished_areas(puzzle, marks), is_final=is_won)


def board_picture(
    puzzle: Puzzle,
    state: BoardState,
    size: int,
    theme: Theme,
    draw_over: Callable[[Pen], None] | None = None,
) -> Surface:
    margin = 2 * border_width(size) + (size // 6 if draw_over else 0)
    view = Viewport(puzzle.grid)
    view.fit(Rect(margin, margin, puzzle.cols * size, puzzle.rows * size), size)
    sheet = Surface(view.area.inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    draw_board_frame(sheet, view.board, size, theme)
    sheet.blit(Painter(puzzle).picture(state, size, theme), view.board)
    if draw_over:
        draw_over(Pen(sheet, puzzle, view, theme))
    return sheet


def fitting_size(canvas: Canvas, rect: FRect, puzzle: Puzzle, largest: float = 64) -> int:
    """Returns the side of a cell, in pixels, at which the board and its frame fit into `rect`."""
    units = min(largest, rect.w / (puzzle.cols + 0.4), rect.h / (puzzle.rows + 0.4))
    return max(1, int(canvas.unit * units))


def thumbnail(puzzle: Puzzle, marks: str, size: tuple[int, int], theme: Theme) -> Surface:
    """Draws a board too large, and shrinks it to fit. That is costly, so the caller keeps the picture."""
    width, height = size
    cell_size = min(width / puzzle.cols, height / puzzle.rows)
    large = board_picture(puzzle, _state_of(puzzle, marks), max(4, int(1.5 * cell_size)), theme)
    shrinking = min(width / large.width, height / large.height)
    return pygame.transform.smoothscale_by(large, max(0.01, shrinking))


@lru_cache(maxsize=16)
def rule_diagram(puzzle: Puzzle, marks: str, rule: Rule, size: int, theme: Theme) -> Surface:
    return board_picture(
        puzzle, BoardState(marks), size, theme, lambda pen: draw_broken(pen, rule.check(puzzle, marks), marks)
    )


def png_of(puzzle: Puzzle, marks: str) -> bytes:
    size = min(_LARGEST_PNG_CELL, _LARGEST_PNG_SIDE // max(puzzle.rows, puzzle.cols))
    theme = THEMES["light"]
    state = _state_of(puzzle, marks)
    if state.is_final and (entry := level_of(puzzle)) and (picture := picture_of(entry)):
        return sprites.png_bytes(window_of(picture, size))
    board = board_picture(puzzle, state, size, theme)
    sheet = Surface((board.width + size // 2, board.height + size // 2))
    sheet.fill(theme.paper)
    sprites.blit_centred(sheet, board, sheet.get_rect().center)
    return sprites.png_bytes(sheet)
