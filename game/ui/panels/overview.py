"""A small picture of a zoomed board, with a frame round the part in view. A click or a drag goes there."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.points import Point
from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED
from game.ui.board.viewport import Viewport
from game.ui.commands import Command
from game.ui.graphics.layout import centred
from game.ui.graphics.theme import Theme, mix
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame


@lru_cache(maxsize=1)
def _picture(marks: str, cols: int, size: tuple[int, int], theme: Theme) -> Surface:
    """Each mark is one pixel, whose place in the palette is the mark's own code."""
    colours = {UNDECIDED: theme.paper, EMPTY: theme.empty, SHADED: theme.ink}
    colours |= dict.fromkeys(TRIANGLES, mix(theme.piece, theme.paper, 0.4))
    cells = pygame.image.frombytes(marks.encode(), (cols, len(marks) // cols), "P")
    cells.set_palette([colours.get(chr(code), theme.paper) for code in range(256)])
    return pygame.transform.scale(cells, size)


def draw_overview(frame: Frame, space: FRect, viewport: Viewport, marks: str) -> None:
    grid = viewport.grid
    cell = min((space.w - 4) / grid.cols, (space.h - 4) / grid.rows)
    rect = centred(space, cell * grid.cols, cell * grid.rows)

    def go_to(point: Point) -> None:
        x, y = point
        viewport.centre_on(((x - rect.x) / cell, (y - rect.y) / cell))

    # A press has already moved the board, as the start of a drag.
    frame.controls.append(Control(Command.OVERVIEW, rect, action=lambda: None, drag=go_to))
    frame.box(rect.inflate(4, 4), frame.theme.frame, radius=3)
    frame.place(_picture(marks, grid.cols, frame.pixel_rect(rect).size, frame.theme), rect.topleft, "topleft")
    left, top = viewport.place_of(viewport.area.topleft)
    width, height = (length / viewport.size * cell for length in viewport.area.size)
    in_view = FRect(rect.x + left * cell, rect.y + top * cell, width, height).clip(rect)
    has_focus = frame.focus == (Command.OVERVIEW, None)
    frame.outline(in_view.inflate(2, 2), frame.theme.hint if has_focus else frame.theme.trial, width=2)
