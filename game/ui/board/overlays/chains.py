"""Shaded cells that touch at a corner make a chain, which walls the empty cells off as a whole."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.rules import rooms
from game.rules.grid import Cell, CellSet, Grid, has_cell
from game.rules.kinds import kind_of
from game.rules.marks import SHADED, cells_with
from game.ui.board.pen import Pen
from game.ui.graphics import sprites
from game.ui.graphics.theme import Colour

_BRIDGE_SIZE = 0.42  # Of a cell.
_FALLING_BRIDGE = ((0, 0.3), (0.3, 0), (1, 0.7), (0.7, 1))
_SMALLEST_WITH_BRIDGES = 9  # In pixels.


@lru_cache(maxsize=24)
def _bridge(size: int, colour: Colour, rises: bool) -> Surface:
    side = 2 * round(size * _BRIDGE_SIZE / 2)
    return pygame.transform.flip(sprites.polygon(side, colour, _FALLING_BRIDGE), rises, False)


def _has_chains(pen: Pen) -> bool:
    return kind_of(pen.puzzle).uses(rooms.no_touching)


def _draw_bridges_of(pen: Pen, cells: CellSet, shaded: CellSet, colour: Colour) -> None:
    """Joins each of these cells to the shaded ones at its corners."""
    grid = pen.puzzle.grid
    for right, edge in ((1, grid.column_masks[-1]), (-1, grid.column_masks[0])):
        step = grid.cols + right
        upper_ends = (cells & shaded >> step | shaded & cells >> step) & ~edge & pen.visible
        sprite = _bridge(pen.size, colour, rises=right < 0)
        half = sprite.width // 2
        x = pen.size - half if right > 0 else -half
        pen.surface.fblits((sprite, (rect.x + x, rect.bottom - half)) for _, rect in pen.view.rects(upper_ends))


def draw_bridges(pen: Pen, marks: str, trials: tuple[CellSet, ...]) -> None:
    """A bridge has the colour of the deepest trial at its ends."""
    if _has_chains(pen) and pen.size >= _SMALLEST_WITH_BRIDGES:
        shaded = cells_with(marks, SHADED)
        for depth, cells in enumerate((shaded, *trials)):
            _draw_bridges_of(pen, cells & shaded, shaded, pen.theme.piece_at_depth(depth))


def _chain_of(grid: Grid, cell: Cell, shaded: CellSet) -> CellSet:
    chain = 1 << cell
    while (grown := chain | grid.diagonal(chain) & shaded) != chain:
        chain = grown
    return chain


def _draw_edges(pen: Pen, chain: CellSet, colour: Colour) -> None:
    """Draws a bar on the board's edge wherever the chain meets it."""
    grid = pen.puzzle.grid
    thickness = max(5, pen.size // 5)
    across = Rect(0, 0, pen.size + thickness, thickness)
    upright = Rect(0, 0, thickness, pen.size + thickness)
    for line, bar, side in (
        (grid.row_masks[0], across, "midtop"),
        (grid.row_masks[-1], across, "midbottom"),
        (grid.column_masks[0], upright, "midleft"),
        (grid.column_masks[-1], upright, "midright"),
    ):
        for _, rect in pen.view.rects(chain & line & pen.visible):
            placed = bar.move_to(center=getattr(rect, side))
            sprites.rounded(pen.surface, placed.inflate(2, 2), pen.theme.paper, thickness)
            sprites.rounded(pen.surface, placed, colour, thickness)


def draw_lit_chain(pen: Pen, marks: str, cell: Cell) -> None:
    """Lights the chain of this cell, if it is shaded and touches another or the edge."""
    if not _has_chains(pen) or marks[cell] != SHADED:
        return
    grid = pen.puzzle.grid
    chain = _chain_of(grid, cell, cells_with(marks, SHADED))
    if chain.bit_count() > 1 or has_cell(grid.rim, cell):
        _draw_bridges_of(pen, chain, chain, pen.theme.chain)
        pen.outline(chain, pen.theme.chain)
        pen.wash(chain, pen.theme.chain, alpha=70)
        _draw_edges(pen, chain, pen.theme.chain)
