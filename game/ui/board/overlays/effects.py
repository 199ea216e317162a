"""A board's motions: it slides in, marks pop, areas take their colour, errors nudge, the win sweeps."""

import math
from random import Random

from pygame import FRect

from game.play.events import Event, Marked, RuleBroken, ShapeClosed, Won
from game.rules.grid import cell_set
from game.ui.board.painter import Painter
from game.ui.board.pen import Pen
from game.ui.board.tiles import GROWN
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.motion import NEVER, eased

_SLIDE = 0.25
_POP = 0.13
_CLOSE = 0.25
_NUDGE = 0.22
_SWEEP = 1.0
_CONFETTI = 2.2
_BAND = 3  # The width of the sweep, in diagonals.
_MOST_CELLS = 150  # More than this changing at once is no move to dwell on.


def draw_confetti(canvas: Canvas, rect: FRect, start: float, count: int = 90) -> None:
    share = canvas.motion(start, _CONFETTI)
    if 0 < share < 1:
        random = Random(start)
        theme = canvas.theme
        for _ in range(count):
            angle = random.uniform(0, math.tau)
            speed = random.uniform(0.15, 0.75)
            x = rect.centerx + math.cos(angle) * speed * eased(share) * rect.w
            y = rect.centery + (math.sin(angle) * speed * eased(share) + 0.6 * share**2 - 0.15 * share) * rect.h
            size = canvas.pixels(random.choice((12, 18, 24)) * min(4, math.ceil(10 * (1 - share))) / 4)
            colour = random.choice((theme.star, theme.accent, *theme.tints[:4]))
            canvas.place(sprites.polygon(size, colour, sprites.STAR), (x, y))


def _joined(motions: list[tuple[float, int]], now: float, cells: int, seconds: float) -> list[tuple[float, int]]:
    """The motions that are still on, and a new one."""
    return [each for each in motions if now < each[0] + seconds] + [(now, cells)] * (cells.bit_count() <= _MOST_CELLS)


def _under_way(canvas: Canvas, motions: list[tuple[float, int]], seconds: float) -> list[tuple[float, int]]:
    """How far each has come, and its cells."""
    return [(share, cells) for start, cells in motions if (share := canvas.motion(start, seconds)) < 1]


class Effects:
    def __init__(self, now: float) -> None:
        self._opened = now
        self._nudged = self._won = NEVER
        self._pops: list[tuple[float, int]] = []
        self._closings: list[tuple[float, int]] = []

    def hear(self, event: Event, now: float) -> None:
        match event:
            case Marked(placed, emptied):
                self._pops = _joined(self._pops, now, placed | emptied, _POP)
            case ShapeClosed(cells):
                self._closings = _joined(self._closings, now, cells, _CLOSE)
            case RuleBroken():
                self._nudged = now
            case Won():
                self._won = now

    def shift(self, canvas: Canvas) -> tuple[int, int]:
        nudge = canvas.motion(self._nudged, _NUDGE)
        slide = 1 - eased(canvas.motion(self._opened, _SLIDE))
        return canvas.pixels(5 * math.sin(nudge * 4 * math.pi) * (1 - nudge)), canvas.pixels(40 * slide)

    def draw(self, canvas: Canvas, pen: Pen, painter: Painter) -> None:
        for share, cells in _under_way(canvas, self._closings, _CLOSE):
            for cell, rect in pen.view.rects(cells & pen.visible):
                untinted = painter.tile(painter.look(cell)._replace(tint=None))
                untinted.set_alpha(round(255 * (1 - share)))
                pen.surface.blit(untinted, rect)
                untinted.set_alpha(None)
        for share, cells in _under_way(canvas, self._pops, _POP):
            growth = int(GROWN * share)
            for cell, rect in pen.view.rects(cells & pen.visible):
                pen.surface.blit(painter.tile(painter.look(cell)._replace(growth=growth)), rect)
        if (share := canvas.motion(self._won, _SWEEP)) < 1:
            self._sweep(pen, share)

    def draw_confetti(self, canvas: Canvas, rect: FRect) -> None:
        draw_confetti(canvas, rect, self._won)

    def _sweep(self, pen: Pen, share: float) -> None:
        grid = pen.puzzle.grid
        front = round(share * (grid.rows + grid.cols + 2 * _BAND)) - _BAND
        for offset in range(1 - _BAND, _BAND):
            cells = (grid.cell_at(row, front + offset - row) for row in range(grid.rows))
            diagonal = cell_set(cell for cell in cells if cell is not None)
            pen.wash(diagonal, (255, 255, 255), 60 * (_BAND - abs(offset)))
