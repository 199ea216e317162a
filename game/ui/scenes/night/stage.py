"""A resident on a small stage. A link shows their trick there, over and over."""

from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.night.residents import Link, role_of
from game.night.tricks import Trick, trick_played
from game.rules.grid import cell_set
from game.rules.marks import changed
from game.ui.board.painter import BoardState, Painter
from game.ui.graphics.motion import bump
from game.ui.graphics.theme import GAP, WHITE, Theme
from game.ui.town.night import resident_at
from game.ui.town.residents import Pose, draw_figure
from game.ui.widgets.frame import Frame

_CELLS = 3  # So many rows and columns of the trick's board are shown.
_POINTER = (0.05, 0.05), (1, 0.45), (0.58, 0.58), (0.45, 1)
_ROUND_SECONDS = 3.2
_CLICK_AT = 0.5
_HOP_AT = 0.9
_HOPPING_SECONDS = 0.4


def _part_round(trick: Trick) -> Rect:
    top, left, height, width = trick.puzzle.grid.bounds(cell_set(move.changes[0][0] for move in trick.moves))
    part = Rect(left, top, width, height).inflate(max(0, _CELLS - width), max(0, _CELLS - height))
    return part.clamp(0, 0, trick.puzzle.cols, trick.puzzle.rows)


@lru_cache(maxsize=12)
def _picture(trick: Trick, moves: int, size: int, theme: Theme) -> Surface:
    """A dark line shows where the part reaches the board's edge."""
    puzzle = trick.puzzle
    marks = changed(trick.marks, (change for move in trick.moves[:moves] for change in move.changes))
    part = _part_round(trick)
    picture = Painter(puzzle).picture(BoardState(marks), size, theme, part)
    board = Rect(-part.x * size, -part.y * size, puzzle.cols * size, puzzle.rows * size)
    pygame.draw.rect(picture, theme.ink, board, 1 + size // 10)
    return picture


def _draw_trick(frame: Frame, stage: FRect, trick: Trick, figure: str) -> None:
    """With reduced motion it stands done."""
    part = _part_round(trick)
    size = frame.pixels(min((stage.h - 3 * GAP) / part.h, stage.w * 0.54 / part.w))
    began = frame.drift() // _ROUND_SECONDS * _ROUND_SECONDS
    is_clicked = frame.motion(began, _CLICK_AT) == 1
    hop = frame.motion(began + _HOP_AT, _HOPPING_SECONDS)
    picture = _picture(trick, is_clicked + (hop == 1), size, frame.theme)
    board = frame.unit_rect(picture.get_rect(midright=frame.pixel_point(stage.move(-1.5 * GAP, 0).midright)))
    frame.box(board.inflate(GAP, GAP), frame.theme.background, 6)
    frame.place(picture, board.center)
    side = board.w / part.w
    own, answer = (
        Vector2(board.topleft) + (Vector2(trick.puzzle.grid.place(move.changes[0][0])[::-1]) - part.topleft) * side
        for move in trick.moves
    )
    for corner, colour in ((own, frame.theme.accent), (answer, frame.theme.gold))[: is_clicked + (hop == 1)]:
        frame.outline(FRect(corner, (side, side)), colour, 3)
    x, y = own + Vector2(side * 0.6 + (10 if is_clicked else 16))
    for width, colour in ((26, WHITE), (21, frame.theme.accent)):
        frame.polygon(_POINTER, (x, y), width, colour)
    feet = (stage.x + board.x) / 2, stage.bottom - GAP - 24 * bump(hop)
    draw_figure(frame, figure, feet, stage.h * 0.7, Pose.WAVING if hop == 1 else Pose.STANDING)


def draw_stage(frame: Frame, stage: FRect, kind: str, house: int) -> None:
    figure = resident_at(kind, house).figure
    if isinstance(role_of(kind, house), Link):
        _draw_trick(frame, stage, trick_played(kind, house), figure)
    else:
        draw_figure(frame, figure, stage.move(0, -GAP).midbottom, stage.h - 2 * GAP, Pose.WAVING)
