"""How a drag is followed from cell to cell. Places are x and y in cells, with fractions."""

import math
from collections.abc import Iterator

from game.points import Point
from game.rules.grid import Cell, Grid, cells_in
from game.rules.marks import UNDECIDED, Change
from game.ui.board.tiles import BLACK_CORNERS

TRIANGLE_AT = {corner: mark for mark, corner in BLACK_CORNERS.items()}
_SAMPLES_A_CELL = 6
# These are in cells.
_SLIP = 0.35  # How far a drag may stray into the next row or column without marking it.
_WELL_INSIDE = 0.45  # From a cell's centre. A diagonal drag that clips the cell's corner stays further away.
_ON_THE_SIDE = 0.55  # From a cell's centre, or from the middle of its black half.
_TO_THE_BLACK_HALF = 0.2


def places_along(start: Point, end: Point) -> Iterator[Point]:
    """A fast drag skips cells between two events, so the line between them is sampled."""
    x, y = start
    end_x, end_y = end
    steps = math.ceil(_SAMPLES_A_CELL * max(abs(end_x - x), abs(end_y - y), 0.1))
    for step in range(1, steps + 1):
        yield x + (end_x - x) * step / steps, y + (end_y - y) * step / steps


def _centre(grid: Grid, cell: Cell) -> Point:
    row, col = grid.place(cell)
    return col + 0.5, row + 0.5


def _followed(line: int, place: float, is_heading: bool) -> int:
    """Returns the row or column that a drag is in. It leaves one sideways only by a clear margin."""
    margin = 0 if is_heading else _SLIP
    return line if line - margin <= place < line + 1 + margin else math.floor(place)


class RowTrail:
    """This trail keeps to its row or column, so that a slip of the hand marks nothing beside it."""

    def __init__(self, grid: Grid, cell: Cell) -> None:
        self._grid = grid
        self._row, self._col = grid.place(cell)
        self._heads_across = False
        self._heads_up_or_down = False

    def entered(self, place: Point) -> Cell | None:
        x, y = place
        row = _followed(self._row, y, self._heads_up_or_down)
        col = _followed(self._col, x, self._heads_across)
        if (row, col) == (self._row, self._col):
            return None
        self._heads_across = row == self._row
        self._heads_up_or_down = col == self._col
        self._row = row
        self._col = col
        return self._grid.cell_at(row, col)


class StepTrail:
    """This trail steps to any of the eight cells round it, once the pointer is well inside that."""

    def __init__(self, grid: Grid, cell: Cell) -> None:
        self._grid = grid
        self.cell = cell

    def entered(self, place: Point) -> Cell | None:
        for cell in cells_in(self._grid.around(1 << self.cell)):
            if math.dist(place, _centre(self._grid, cell)) < _WELL_INSIDE:
                self.cell = cell
                return cell
        return None


class SideTrail:
    """This trail follows the outline of a tilted rectangle: straight on along a slanted side, or round a corner."""

    def __init__(self, grid: Grid, cell: Cell, triangle: str) -> None:
        self._grid = grid
        self._cell = cell
        self._triangle = triangle

    def _ways_on(self) -> Iterator[tuple[Cell | None, str]]:
        """Yields, for each end of the slanted side, the triangle that carries it on and the one that turns it."""
        row, col = self._grid.place(self._cell)
        x, y = BLACK_CORNERS[self._triangle]
        right = 1 - 2 * x  # The white half is open this way, and the next.
        down = 1 - 2 * y
        yield self._grid.cell_at(row - down, col + right), self._triangle
        yield self._grid.cell_at(row + down, col - right), self._triangle
        yield self._grid.cell_at(row, col + right), TRIANGLE_AT[1 - x, y]
        yield self._grid.cell_at(row + down, col), TRIANGLE_AT[x, 1 - y]

    def _is_reached(self, cell: Cell, triangle: str, place: Point) -> bool:
        x, y = _centre(self._grid, cell)
        if triangle != self._triangle:
            return math.dist(place, (x, y)) < _WELL_INSIDE
        # The press was in the black corner, so a straight drag runs through the black halves.
        right, down = (_TO_THE_BLACK_HALF * (2 * side - 1) for side in BLACK_CORNERS[triangle])
        return min(math.dist(place, (x, y)), math.dist(place, (x + right, y + down))) < _ON_THE_SIDE

    def entered(self, place: Point, marks: str) -> Change | None:
        """The outline passes through triangles that fit it, and ends at any other mark."""
        for cell, triangle in self._ways_on():
            if cell is not None and marks[cell] in (UNDECIDED, triangle) and self._is_reached(cell, triangle, place):
                self._cell = cell
                self._triangle = triangle
                return cell, triangle
        return None
