"""Draws over a board: outlines, badges, hatching and ghost marks."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.points import Point
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.ui.board.tiles import TileLook, border_width, draw_clue, piece
from game.ui.board.viewport import Viewport
from game.ui.graphics import lettering, sprites
from game.ui.graphics.theme import Colour, Theme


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
        window = view.cells_in_view
        self.visible = puzzle.grid.box(window.y, window.x, window.h, window.w)

    def bounds(self, cells: int) -> Rect:
        top, left, height, width = self.puzzle.grid.bounds(cells)
        return self.view.rect(top * self.puzzle.cols + left).move_to(w=width * self.size, h=height * self.size)

    def cover(self, cells: int, sprite: Surface) -> None:
        self.surface.fblits((sprite, rect.topleft) for _, rect in self.view.rects(cells & self.visible))

    def wash(self, cells: int, colour: Colour, alpha: int) -> None:
        self.cover(cells, sprites.veil(self.size, colour, alpha))

    def hatch(self, cells: int, colour: Colour, rises: bool) -> None:
        self.cover(cells, _hatching(self.size, colour, rises))

    def outline(self, cells: int, colour: Colour) -> None:
        grid = self.puzzle.grid
        size = self.size
        stroke = self.stroke
        length = size + stroke
        for inner, side in (
            (cells << grid.cols, (0, 0, length, stroke)),
            (cells >> grid.cols, (0, size, length, stroke)),
            (cells << 1 & ~grid.column_masks[0], (0, 0, stroke, length)),
            (cells >> 1 & ~grid.column_masks[-1], (size, 0, stroke, length)),
        ):
            for _, rect in self.view.rects(cells & ~inner & self.visible):
                sprites.fill(self.surface, colour, Rect(side).move(rect.x - stroke // 2, rect.y - stroke // 2))

    def thick_borders(self, cells: int) -> None:
        """Those between the cells, which frames may have covered."""
        puzzle = self.puzzle
        width = 2 * border_width(self.size)
        for cell, rect in self.view.rects(cells & self.visible if puzzle.rooms else 0):
            for other in puzzle.grid.neighbours[cell]:
                if other > cell and cells >> other & 1 and puzzle.has_border(cell, other):
                    is_below = other == cell + puzzle.cols
                    side = (
                        rect.move_to(h=width, centery=rect.bottom)
                        if is_below
                        else rect.move_to(w=width, centerx=rect.right)
                    )
                    sprites.fill(self.surface, self.theme.ink, side)

    def line(self, start: Point, end: Point, colour: Colour) -> None:
        """With a dot at each end."""
        pygame.draw.line(self.surface, colour, start, end, self.stroke)
        for point in (start, end):
            sprites.blit_centred(self.surface, sprites.disc(3 * self.stroke, colour), point)

    def ring(self, centre: Point, share: float, colour: Colour) -> None:
        sprites.blit_centred(self.surface, sprites.disc(round(self.size * share), colour, self.stroke), centre)

    def badge(self, centre: Point, words: str, colour: Colour, share: float = 0.42) -> None:
        height = max(12, round(self.size * share))
        label = lettering.text(words, round(height * 0.72), (255, 255, 255), True)
        rect = Rect(0, 0, height if len(words) == 1 else label.width + height // 2, height).move_to(center=centre)
        rect.clamp_ip(self.view.board.inflate(height // 2, height // 2))
        sprites.rounded(self.surface, rect.inflate(2, 2), (255, 255, 255), height)
        sprites.rounded(self.surface, rect, colour, height)
        sprites.blit_centred(self.surface, label, (rect.x + rect.w / 2, rect.y + rect.h / 2))

    def cell_badge(self, cell: int, sign: str, colour: Colour, share: float) -> None:
        """In the middle of a cell, or aside if a room's clue is there."""
        rect = self.view.rect(cell)
        puzzle = self.puzzle
        if puzzle.rooms and cell in puzzle.clue_texts:
            rect = rect.move(self.size // 6, self.size // 6)
            share = share * 0.8
        self.badge(rect.center, sign, colour, share)

    def ghost(self, cell: int, mark: str, colour: Colour, alpha: int) -> None:
        """A mark that is not on the board. An empty one has a ring for its dot, so that it differs without colour."""
        rect = self.view.rect(cell)
        if mark == EMPTY:
            inner = rect.inflate(-2 * border_width(self.size), -2 * border_width(self.size))
            self.surface.blit(sprites.veil(max(1, inner.w), self.theme.empty, alpha * 3 // 4), inner)
            self.clues(1 << cell, self.theme.ink)
            ring = sprites.disc(max(4, round(self.size * 0.28)), colour, max(1, round(self.size / 16)))
            sprites.blit_centred(self.surface, ring, rect.center)
            return
        sprite = piece(mark, self.puzzle.stars > 0, self.size, colour).copy()
        sprite.set_alpha(alpha)
        self.surface.blit(sprite, rect)

    def some_triangle(self, cell: int, colour: Colour) -> None:
        """The sign for a triangle that could lie any way."""
        sign = sprites.polygon(round(self.size * 0.6), colour, ((0.5, 0.04), (1, 0.9), (0, 0.9)))
        sprites.blit_centred(self.surface, sign, self.view.rect(cell).center)

    def clues(self, cells: int, colour: Colour) -> None:
        """Those that ghosts have covered."""
        for cell, rect in self.view.rects(cells & self.visible):
            if self.puzzle.rooms and (clue := self.puzzle.clue_texts.get(cell)):
                draw_clue(self.surface, rect, TileLook(clue=clue), colour)
