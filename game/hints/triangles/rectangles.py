"""This module lists tilted rectangles, and those that fit between a puzzle's black cells."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeAlias

from game.hints.engine.deduction import Fills
from game.rules.grid import Cell, CellSet, Grid
from game.rules.marks import EMPTY, Change
from game.rules.triangles import FILLINGS

_MOST_LISTED = 400
_MOST_LISTED_CELLS = 360_000  # A rectangle's sets grow with the board, so a giant board lists fewer.

MarkSet: TypeAlias = int  # Marks in cells: one `CellSet` for each of `FILLINGS`, end to end.


def mark_set(grid: Grid, cells: CellSet, marks: Iterable[str]) -> MarkSet:
    return sum(cells << FILLINGS.index(mark) * grid.size for mark in marks)


def cells_in_mark_set(grid: Grid, marks: MarkSet) -> CellSet:
    cells = 0
    while marks:
        cells |= marks & grid.everything
        marks >>= grid.size
    return cells


class TiltedBounds(NamedTuple):
    """The grid points on the first two sides share their row + column, and on the other two their row - column."""

    north_west: int
    south_east: int
    north_east: int
    south_west: int

    def moved(self, side: int, steps: int) -> "TiltedBounds":
        """Returns the bounds with one side so many steps further out."""
        sides = list(self)
        sides[side] += _OUTWARDS[side] * steps
        return TiltedBounds(*sides)

    def holds(self, other: "TiltedBounds") -> bool:
        return all(outwards * (own - theirs) >= 0 for outwards, own, theirs in zip(_OUTWARDS, self, other))

    @property
    def area(self) -> int:
        return (self.south_east - self.north_west) * (self.south_west - self.north_east) // 2

    @property
    def corners(self) -> tuple[tuple[int, int], ...]:
        """The corners run clockwise from the top."""
        north_west, south_east, north_east, south_west = self
        pairs = (north_west, north_east), (south_east, north_east), (south_east, south_west), (north_west, south_west)
        return tuple(((total + gap) // 2, (total - gap) // 2) for total, gap in pairs)


_OUTWARDS = (-2, 2, -2, 2)  # One step of each of the bounds.
SIDE_OF = {"2": 0, "4": 1, "1": 2, "3": 3}  # Which of the bounds a triangle lies on.
_WHITE_CORNER = {"1": (1, 0), "2": (1, 1), "3": (0, 1), "4": (0, 0)}


class Rectangle(NamedTuple):
    bounds: TiltedBounds
    cells: CellSet
    marks: MarkSet

    def fills(self, grid: Grid, among: CellSet) -> Fills:
        layers = ((self.marks >> layer * grid.size & among, mark) for layer, mark in enumerate(FILLINGS))
        return tuple((cells, mark) for cells, mark in layers if cells)


def white_corner(grid: Grid, triangle: Change) -> tuple[int, int]:
    """Returns the grid point at the tip of a triangle's white half."""
    cell, mark = triangle
    row, col = grid.place(cell)
    down, right = _WHITE_CORNER[mark]
    return row + down, col + right


def diamond_on(grid: Grid, triangle: Change) -> TiltedBounds:
    """Returns the smallest rectangle on a triangle, even if it leaves the board."""
    row, col = white_corner(grid, triangle)
    return TiltedBounds(row + col - 1, row + col + 1, row - col - 1, row - col + 1)


@lru_cache(maxsize=256)
def _shape(grid: Grid, down_left: int, down_right: int) -> tuple[CellSet, MarkSet]:
    """Returns the cells and the marks of a rectangle in the board's top left corner."""
    cells: CellSet = 0
    marks: MarkSet = 0
    for row in range(down_left + down_right):
        if row < down_left:
            left, left_mark = down_left - 1 - row, "2"
        else:
            left, left_mark = row - down_left, "3"
        if row < down_right:
            right, right_mark = down_left + row, "1"
        else:
            right, right_mark = down_left + 2 * down_right - row - 1, "4"
        cells |= grid.box(row, left, 1, right - left + 1)
        marks |= mark_set(grid, grid.box(row, left, 1, 1), left_mark)
        marks |= mark_set(grid, grid.box(row, right, 1, 1), right_mark)
        marks |= mark_set(grid, grid.box(row, left + 1, 1, right - left - 1), EMPTY)
    return cells, marks


@lru_cache(maxsize=2048)
def rectangle_at(grid: Grid, bounds: TiltedBounds) -> Rectangle | None:
    """Returns None if the bounds reach off the board or leave no area."""
    (top, _), (_, right), (bottom, _), (_, left) = bounds.corners
    down_left = (bounds.south_west - bounds.north_east) // 2
    down_right = (bounds.south_east - bounds.north_west) // 2
    if min(top, left) < 0 or bottom > grid.rows or right > grid.cols or min(down_left, down_right) < 1:
        return None
    cells, marks = _shape(grid, down_left, down_right)
    shift = top * grid.cols + left
    return Rectangle(bounds, cells << shift, marks << shift)


def smallest_with(grid: Grid, triangles: Iterable[Change]) -> Rectangle | None:
    """Returns the smallest tilted rectangle that has these triangles on its sides, if it lies on the board."""
    inner_points = [white_corner(grid, triangle) for triangle in triangles]
    totals = [row + col for row, col in inner_points]
    gaps = [row - col for row, col in inner_points]
    return rectangle_at(grid, TiltedBounds(min(totals) - 1, max(totals) + 1, min(gaps) - 1, max(gaps) + 1))


def _grown(grid: Grid, blocks: CellSet, start: Rectangle, sides: Sequence[int]) -> Iterator[Rectangle]:
    """A rectangle covers all that a smaller one inside it does, so growth ends at the first black cell."""
    side, *other_sides = sides
    rectangle: Rectangle | None = start
    while rectangle and not rectangle.cells & blocks:
        if other_sides:
            yield from _grown(grid, blocks, rectangle, other_sides)
        else:
            yield rectangle
        rectangle = rectangle_at(grid, rectangle.bounds.moved(side, 1))


@lru_cache(maxsize=2048)
def rectangles_with(grid: Grid, blocks: CellSet, cell: Cell, triangle: str) -> tuple[Rectangle, ...] | None:
    """Returns all that have this triangle and no black cell, the smallest first, or None if they are too many."""
    smallest = smallest_with(grid, [(cell, triangle)])
    if smallest is None:
        return ()
    most = min(_MOST_LISTED, _MOST_LISTED_CELLS // grid.size)
    movable_sides = [side for side in range(4) if side != SIDE_OF[triangle]]
    found = list(islice(_grown(grid, blocks, smallest, movable_sides), most + 1))
    if len(found) > most:
        return None
    return tuple(sorted(found, key=lambda rectangle: rectangle.cells.bit_count()))
