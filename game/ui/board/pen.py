"""Draws over a board: outlines, badges, hatching and ghost marks."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.points import Point
from game.rules.grid import Cell, CellSet, has_cell
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.ui.board.tiles import TileLook, border_width, draw_clue, piece_sprite
from game.ui.board.viewport import Viewport, cells_of
from game.ui.graphics import lettering, sprites
from game.ui.graphics.theme import WHITE, Colour, Theme


@lru_cache(maxsize=8)
def _hatching(size: int, colour: Colour, rises: bool) -> Surface:
    def draw(sheet: Surface, side: int) -> None:
        for at in range(-3, 4):
            start, end = at * side / 3 - side, at * side / 3 + 2 * side
            pygame.draw.line(sheet, (*colour, 170), (start, -side), (end, 2 * side), side // 12 + 1)

    return pygame.transform.flip(sprites.smooth(size, colour, draw), rises, False)


class Pen:
    def __init__(self, surface: Surface, puzzle: Puzzle, view: Viewport, theme: Theme) -> None:
        self.surface = surface
        self.puzzle = puzzle
        self.view = view
        self.theme = theme
        self.size = view.size
        self.stroke = max(2, round(self.size / 15))
        self.visible: CellSet = cells_of(puzzle.grid, view.cells_in_view)

    def is_visible(self, cell: Cell) -> bool:
        return has_cell(self.visible, cell)

    def inner_rect(self, cell: Cell) -> Rect:
        """A badge on one of this box's corners leaves the middle of the cell free."""
        return self.view.rect(cell).inflate(-self.size // 3, -self.size // 3)

    def bounds(self, cells: CellSet) -> Rect:
        top, left, height, width = self.puzzle.grid.bounds(cells)
        return self.view.rect(top * self.puzzle.cols + left).move_to(w=width * self.size, h=height * self.size)

    def cover(self, cells: CellSet, sprite: Surface) -> None:
        self.surface.fblits((sprite, rect.topleft) for _, rect in self.view.rects(cells & self.visible))

    def wash(self, cells: CellSet, colour: Colour, alpha: int) -> None:
        """Lays a see-through colour over the cells."""
        self.cover(cells, sprites.veil(self.size, colour, alpha))

    def hatch(self, cells: CellSet, colour: Colour, rises: bool) -> None:
        self.cover(cells, _hatching(self.size, colour, rises))

    def outline(self, cells: CellSet, colour: Colour) -> None:
        grid = self.puzzle.grid
        size = self.size
        stroke = self.stroke
        length = size + stroke
        # For the top, the bottom, the left and the right: the cells that have a fellow there, and that side's line.
        for inner, side in (
            (cells << grid.cols, (0, 0, length, stroke)),
            (cells >> grid.cols, (0, size, length, stroke)),
            (cells << 1 & ~grid.column_masks[0], (0, 0, stroke, length)),
            (cells >> 1 & ~grid.column_masks[-1], (size, 0, stroke, length)),
        ):
            for _, rect in self.view.rects(cells & ~inner & self.visible):
                sprites.fill(self.surface, colour, Rect(side).move(rect.x - stroke // 2, rect.y - stroke // 2))

    def thick_borders(self, cells: CellSet) -> None:
        """Draws the borders between these cells again, as figures may have covered them."""
        puzzle = self.puzzle
        if not puzzle.rooms:
            return
        width = 2 * border_width(self.size)
        for cell, rect in self.view.rects(cells & self.visible):
            for other in puzzle.grid.neighbours[cell]:
                if other > cell and has_cell(cells, other) and puzzle.has_border(cell, other):
                    if other == cell + puzzle.cols:
                        side = rect.move_to(h=width, centery=rect.bottom)
                    else:
                        side = rect.move_to(w=width, centerx=rect.right)
                    sprites.fill(self.surface, self.theme.ink, side)

    def line(self, start: Point, end: Point, colour: Colour) -> None:
        """Draws a line with a dot at each end."""
        pygame.draw.line(self.surface, colour, start, end, self.stroke)
        for point in (start, end):
            sprites.blit_centred(self.surface, sprites.disc(3 * self.stroke, colour), point)

    def ring(self, centre: Point, share: float, colour: Colour) -> None:
        sprites.blit_centred(self.surface, sprites.disc(round(self.size * share), colour, self.stroke), centre)

    def badge(self, centre: Point, words: str, colour: Colour, share: float = 0.42) -> None:
        """Writes a few signs in a coloured pill, whose height is this share of a cell."""
        height = max(12, round(self.size * share))
        label = lettering.text(words, round(height * 0.72), WHITE, bold=True)
        width = height if len(words) == 1 else label.width + height // 2
        rect = Rect(0, 0, width, height).move_to(center=centre)
        rect.clamp_ip(self.view.board.inflate(height // 2, height // 2))
        sprites.rounded(self.surface, rect.inflate(2, 2), WHITE, height)
        sprites.rounded(self.surface, rect, colour, height)
        sprites.blit_centred(self.surface, label, (rect.x + rect.w / 2, rect.y + rect.h / 2))

    def cell_badge(self, cell: Cell, sign: str, colour: Colour, share: float) -> None:
        """Puts a badge in the middle of a cell, or aside if a room's clue is there."""
        rect = self.view.rect(cell)
        puzzle = self.puzzle
        if puzzle.rooms and cell in puzzle.clue_texts:
            rect = rect.move(self.size // 6, self.size // 6)
            share *= 0.8
        self.badge(rect.center, sign, colour, share)

    def ghost(self, cell: Cell, mark: str, colour: Colour, alpha: int) -> None:
        """Shows a mark that is not on the board. An empty one has a ring for its dot, to differ without colour."""
        rect = self.view.rect(cell)
        if mark == EMPTY:
            inner = rect.inflate(-2 * border_width(self.size), -2 * border_width(self.size))
            self.surface.blit(sprites.veil(max(1, inner.w), self.theme.empty, alpha * 3 // 4), inner)
            self.clues(1 << cell, self.theme.ink)
            ring = sprites.disc(max(4, round(self.size * 0.28)), colour, max(1, round(self.size / 16)))
            sprites.blit_centred(self.surface, ring, rect.center)
            return
        sprite = piece_sprite(mark, self.puzzle.stars > 0, self.size, colour).copy()
        sprite.set_alpha(alpha)
        self.surface.blit(sprite, rect)

    def some_triangle(self, cell: Cell, colour: Colour) -> None:
        """Draws the sign for a triangle that could lie any way."""
        sign = sprites.polygon(round(self.size * 0.6), colour, ((0.5, 0.04), (1, 0.9), (0, 0.9)))
        sprites.blit_centred(self.surface, sign, self.view.rect(cell).center)

    def clues(self, cells: CellSet, colour: Colour) -> None:
        """Writes the clues of these cells again, as ghosts may have covered them."""
        for cell, rect in self.view.rects(cells & self.visible):
            if self.puzzle.rooms and (clue := self.puzzle.clue_texts.get(cell)):
                draw_clue(self.surface, rect, TileLook(clue=clue), colour)
