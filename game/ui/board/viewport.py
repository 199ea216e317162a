"""Where a board lies in the window: its zoom and its pan. All in pixels."""

import math
from collections.abc import Iterator
from copy import copy

from pygame import Rect, Vector2

from game.points import Point
from game.rules.grid import Cell, CellSet, Grid, cells_in
from game.ui.pointer import Scroll

ZOOM_STEP = 1.3
_CELLS_A_NOTCH = 1.5


def cells_of(grid: Grid, part: Rect) -> CellSet:
    """`part` is a part of the board, and counts in cells."""
    return grid.box(part.top, part.left, part.height, part.width)


class Viewport:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.area = Rect(0, 0, grid.cols, grid.rows)
        self.zoom = 1.0
        self._zoom_owed = 0.0  # A trackpad sends fractions of a notch.
        self.shift = (0, 0)  # By an animation. Clicks ignore it.
        self._fitting_size = 1
        self._largest_size = 1
        self._centre = Vector2(grid.cols, grid.rows) / 2  # In cells.

    def fit(self, area: Rect, largest_size: int) -> None:
        self.area = area
        self._largest_size = largest_size
        self._fitting_size = max(1, min(largest_size, area.w // self.grid.cols, area.h // self.grid.rows))
        self.pan((0, 0))

    def shifted(self, by: tuple[int, int]) -> "Viewport":
        twin = copy(self)
        twin.shift = by
        return twin

    @property
    def is_zoomed(self) -> bool:
        return self.zoom > 1

    @property
    def size(self) -> int:
        """This is the side of a cell."""
        return round(self._fitting_size * self.zoom)

    @property
    def can_zoom_in(self) -> bool:
        return self.size * ZOOM_STEP <= self._largest_size

    @property
    def board(self) -> Rect:
        """This is the whole board, which reaches beyond `area` when it is zoomed."""
        size = self.size
        corner = Vector2(self.area.center) - self._centre * size
        return Rect(round(corner.x), round(corner.y), self.grid.cols * size, self.grid.rows * size)

    @property
    def cells_in_view(self) -> Rect:
        """Unlike the other boxes, this one counts in cells."""
        left, top = self.place_of(self.area.topleft)
        right, bottom = self.place_of(self.area.bottomright)
        left, top = math.floor(left), math.floor(top)
        seen = Rect(left, top, math.ceil(right) - left, math.ceil(bottom) - top)
        return seen.clip(0, 0, self.grid.cols, self.grid.rows)

    def place_of(self, point: Point) -> Point:
        """Returns where a pixel lies on the board, as x and y in cells, with fractions."""
        board = self.board
        return (point[0] - board.x) / self.size, (point[1] - board.y) / self.size

    def cell_at(self, point: Point) -> Cell | None:
        x, y = self.place_of(point)
        return self.grid.cell_at(math.floor(y), math.floor(x)) if self.area.collidepoint(point) else None

    def rects(self, cells: CellSet) -> Iterator[tuple[Cell, Rect]]:
        size = self.size
        cols = self.grid.cols
        left, top = self.board.move(self.shift).topleft
        for cell in cells_in(cells):
            yield cell, Rect(left + cell % cols * size, top + cell // cols * size, size, size)

    def rect(self, cell: Cell) -> Rect:
        _, rect = next(self.rects(1 << cell))
        return rect

    def pan(self, by: Point) -> None:
        """The board moves no further than to its edge."""
        for axis, cells in enumerate((self.grid.cols, self.grid.rows)):
            reach = min(cells, self.area.size[axis] / self.size) / 2
            self._centre[axis] = min(cells - reach, max(reach, self._centre[axis] - by[axis] / self.size))

    def centre_on(self, place: Point) -> None:
        self._centre = Vector2(place)
        self.pan((0, 0))

    def pan_with_drag(self, start: Point, end: Point) -> None:
        self.pan((end[0] - start[0], end[1] - start[1]))

    def zoom_by(self, steps: int, at: Point | None = None) -> None:
        """The place under `at` stays where it is."""
        if steps < 0 or self.can_zoom_in:
            at = at or self.area.center
            before = Vector2(self.place_of(at))
            self.zoom = max(1.0, round(self.zoom * ZOOM_STEP**steps, 2))
            moved = (Vector2(self.place_of(at)) - before) * self.size
            self.pan((moved.x, moved.y))

    def scroll(self, scroll: Scroll) -> None:
        right, up = scroll.by
        if not self.area.collidepoint(scroll.point):
            return
        if scroll.zooms:
            self._zoom_owed += max(-1, min(1, up))
            if steps := int(self._zoom_owed):
                self._zoom_owed -= steps
                self.zoom_by(steps, scroll.point)
        else:
            self.pan((-right * _CELLS_A_NOTCH * self.size, up * _CELLS_A_NOTCH * self.size))

    def bring_into_view(self, cell: Cell) -> None:
        wanted = self.rect(cell).inflate(2 * self.size, 2 * self.size)
        inside = wanted.clamp(self.area)
        self.pan((inside.x - wanted.x, inside.y - wanted.y))
