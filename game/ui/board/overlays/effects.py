"""A board's motions: it slides in, marks pop, areas take their colour, errors shake it, and the win sweeps over it."""

import math
from collections.abc import Iterator
from random import Random

from pygame import FRect

from game.play.events import Event, Marked, RuleBroken, ShapesClosed, Won
from game.rules.grid import CellSet, cell_set, union
from game.ui.board.painter import Painter
from game.ui.board.pen import Pen
from game.ui.board.tiles import GROWN
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.motion import NEVER, eased
from game.ui.graphics.theme import WHITE

_SLIDE_SECONDS = 0.25
_POP_SECONDS = 0.13
_CLOSE_SECONDS = 0.25
_SHAKE_SECONDS = 0.22
_SWEEP_SECONDS = 1.0
_CONFETTI_SECONDS = 2.2
_BAND = 3  # The width of the sweep, in diagonals.
_MOST_CELLS = 150  # More than this changing at once is no move to dwell on.


def draw_confetti(canvas: Canvas, rect: FRect, start: float, count: int = 90) -> None:
    share = canvas.motion(start, _CONFETTI_SECONDS)
    if not 0 < share < 1:
        return
    random = Random(start)  # Each frame draws the same stars.
    theme = canvas.theme
    quarters_left = min(4, math.ceil(10 * (1 - share)))  # They shrink in steps, as each size is a new sprite.
    for _ in range(count):
        angle = random.uniform(0, math.tau)
        speed = random.uniform(0.15, 0.75)
        x = rect.centerx + math.cos(angle) * speed * eased(share) * rect.w
        y = rect.centery + (math.sin(angle) * speed * eased(share) + 0.6 * share**2 - 0.15 * share) * rect.h
        size = random.choice((12, 18, 24)) * quarters_left / 4
        colour = random.choice((theme.star, theme.accent, *theme.tints[:4]))
        canvas.polygon(sprites.STAR, (x, y), size, colour)


class _CellMotions:
    """These are the motions of one sort that are under way, each on some cells."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._started: list[tuple[float, CellSet]] = []

    def start(self, cells: CellSet, now: float) -> None:
        self._started = [(start, moving) for start, moving in self._started if now < start + self._seconds]
        if cells.bit_count() <= _MOST_CELLS:
            self._started.append((now, cells))

    def under_way(self, canvas: Canvas) -> Iterator[tuple[float, CellSet]]:
        """Yields how far each has come, with its cells."""
        for start, cells in self._started:
            share = canvas.motion(start, self._seconds)
            if share < 1:
                yield share, cells


class Effects:
    def __init__(self, now: float) -> None:
        self._opened_at = now
        self._shaken_at = NEVER
        self._won_at = NEVER
        self._pops = _CellMotions(_POP_SECONDS)
        self._closings = _CellMotions(_CLOSE_SECONDS)

    def hear(self, event: Event, now: float) -> None:
        match event:
            case Marked(placed, emptied):
                self._pops.start(placed | emptied, now)
            case ShapesClosed(areas):
                self._closings.start(union(areas), now)
            case RuleBroken():
                self._shaken_at = now
            case Won():
                self._won_at = now

    def shift(self, canvas: Canvas) -> tuple[int, int]:
        """Returns the pixels by which the whole board is out of its place."""
        shake = canvas.motion(self._shaken_at, _SHAKE_SECONDS)
        slide = 1 - eased(canvas.motion(self._opened_at, _SLIDE_SECONDS))
        return canvas.pixels(5 * math.sin(shake * 4 * math.pi) * (1 - shake)), canvas.pixels(40 * slide)

    def draw(self, canvas: Canvas, pen: Pen, painter: Painter) -> None:
        for share, cells in self._closings.under_way(canvas):
            for cell, rect in pen.view.rects(cells & pen.visible):
                untinted = painter.tile(painter.look(cell)._replace(tint=None, shade=None))
                untinted.set_alpha(round(255 * (1 - share)))
                pen.surface.blit(untinted, rect)
                untinted.set_alpha(None)
        for share, cells in self._pops.under_way(canvas):
            growth = int(GROWN * share)
            for cell, rect in pen.view.rects(cells & pen.visible):
                pen.surface.blit(painter.tile(painter.look(cell)._replace(growth=growth)), rect)
        if (share := canvas.motion(self._won_at, _SWEEP_SECONDS)) < 1:
            self._sweep(pen, share)

    def draw_confetti(self, canvas: Canvas, rect: FRect) -> None:
        draw_confetti(canvas, rect, self._won_at)

    def _sweep(self, pen: Pen, share: float) -> None:
        grid = pen.puzzle.grid
        front = round(share * (grid.rows + grid.cols + 2 * _BAND)) - _BAND
        for offset in range(1 - _BAND, _BAND):
            cells = (grid.cell_at(row, front + offset - row) for row in range(grid.rows))
            diagonal = cell_set(cell for cell in cells if cell is not None)
            pen.wash(diagonal, WHITE, 60 * (_BAND - abs(offset)))
