"""A board on paper."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.formats.building import neighbour_pairs
from game.points import Point
from game.rules.grid import Cell, has_cell
from game.rules.marks import SHADED
from game.rules.puzzle import Puzzle
from game.workshop.printing.paper import BLACK, MIDDLE, WHITE, Lines, Polygon, Shape, Text


class Greys(NamedTuple):
    """Pieces are lighter than black cells, so that those and the borders stand out from them."""

    black_cell: float
    piece: float
    clue_on_either: float


FULL_INK = Greys(black_cell=BLACK, piece=0.35, clue_on_either=WHITE)
LITTLE_INK = Greys(black_cell=0.66, piece=0.82, clue_on_either=BLACK)

_GRID_GREY = 0.55
# Shapes and sizes are in cells.
_TOP_LEFT = (0, 0)
_TOP_RIGHT = (1, 0)
_BOTTOM_RIGHT = (1, 1)
_BOTTOM_LEFT = (0, 1)
_SQUARE = (_TOP_LEFT, _TOP_RIGHT, _BOTTOM_RIGHT, _BOTTOM_LEFT)
TRIANGLE_CORNERS = {
    "1": (_TOP_LEFT, _TOP_RIGHT, _BOTTOM_RIGHT),
    "2": (_BOTTOM_LEFT, _TOP_LEFT, _TOP_RIGHT),
    "3": (_BOTTOM_RIGHT, _BOTTOM_LEFT, _TOP_LEFT),
    "4": (_TOP_RIGHT, _BOTTOM_RIGHT, _BOTTOM_LEFT),
}
_STAR = [
    (0.54 + reach * math.sin(point * math.pi / 5), 0.58 - reach * math.cos(point * math.pi / 5))
    for point, reach in enumerate((0.36, 0.16) * 5)
]
_BLACK_CELL_CLUE = 0.6
_ROOM_CLUE = 0.46
_SIGNS_AT_FULL_SIZE = 2.4  # A longer clue is made smaller.
_DIGIT_HEIGHT = 0.73  # Of the font's size.


class PrintedBoard(NamedTuple):
    puzzle: Puzzle
    marks: str
    corner: Point
    cell_side: float
    greys: Greys

    def shapes(self) -> Iterator[Shape]:
        yield from self._fills()
        yield Lines(self._on_the_page(self._grid_lines()), min(0.5, self.cell_side / 30), _GRID_GREY)
        yield Lines(self._on_the_page(self._thick_lines()), min(2.8, self.cell_side / 9), BLACK)
        for cell, clue in self.puzzle.clue_texts.items():
            yield self._clue(cell, clue)

    def _place(self, point: Point, cell: Cell = 0) -> Point:
        """Returns where a point lies on the page that is measured in cells, from this cell's top left."""
        row, col = self.puzzle.grid.place(cell)
        left, top = self.corner
        x, y = point
        return left + (col + x) * self.cell_side, top + (row + y) * self.cell_side

    def _on_the_page(self, lines: Iterable[tuple[Point, Point]]) -> list[tuple[Point, Point]]:
        return [(self._place(start), self._place(end)) for start, end in lines]

    def _fills(self) -> Iterator[Polygon]:
        pieces = {SHADED: _STAR if self.puzzle.stars else _SQUARE, **TRIANGLE_CORNERS}
        for cell, mark in enumerate(self.marks):
            if mark in pieces:
                grey = self.greys.black_cell if has_cell(self.puzzle.blocks, cell) else self.greys.piece
                yield Polygon([self._place(point, cell) for point in pieces[mark]], grey)

    def _grid_lines(self) -> Iterator[tuple[Point, Point]]:
        grid = self.puzzle.grid
        for row in range(1, grid.rows):
            yield (0, row), (grid.cols, row)
        for col in range(1, grid.cols):
            yield (col, 0), (col, grid.rows)

    def _thick_lines(self) -> Iterator[tuple[Point, Point]]:
        puzzle = self.puzzle
        frame = [(x * puzzle.cols, y * puzzle.rows) for x, y in _SQUARE]
        yield from zip(frame, frame[1:] + frame[:1])
        if not puzzle.rooms:
            return
        side_by_side, one_above_the_other = neighbour_pairs(puzzle.rows, puzzle.cols)
        for pairs, (right, down) in ((side_by_side, (0, 1)), (one_above_the_other, (1, 0))):
            for cell, later in pairs:
                if puzzle.has_border(cell, later):
                    row, col = puzzle.grid.place(later)
                    yield (col, row), (col + right, row + down)

    def _clue(self, cell: Cell, clue: str) -> Text:
        is_filled = self.marks[cell] == SHADED and not self.puzzle.stars
        grey = self.greys.clue_on_either if is_filled else BLACK
        if self.puzzle.blocks:
            middle = self._place((0.5, 0.5 + _BLACK_CELL_CLUE * _DIGIT_HEIGHT / 2), cell)
            return Text(clue, middle, _BLACK_CELL_CLUE * self.cell_side, True, grey, MIDDLE)
        size = _ROOM_CLUE / max(1, len(clue) / _SIGNS_AT_FULL_SIZE)
        top_left = self._place((0.13, 0.14 + size * _DIGIT_HEIGHT), cell)
        return Text(clue, top_left, size * self.cell_side, True, grey)
