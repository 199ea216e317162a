"""Tilted rectangles, and those that fit between a puzzle's black cells."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.hints.engine.deduction import Fills
from game.rules.grid import Grid
from game.rules.marks import EMPTY, Change
from game.rules.triangles import FILLINGS

_MOST_LISTED = 400
_MOST_LISTED_CELLS = 360_000  # A rectangle's masks grow with the board, so a giant board lists fewer.


class Bounds(NamedTuple):
    """Where a tilted rectangle's sides lie: as row + column of the grid points on two, and row - column on two."""

    north_west: int
    south_east: int
    north_east: int
    south_west: int

    def moved(self, side: int, steps: int) -> "Bounds":
        """With one side so many steps further out."""
        sides = list(self)
        sides[side] += 2 * steps if side % 2 else -2 * steps
        return Bounds(*sides)

    @property
    def corners(self) -> tuple[tuple[int, int], ...]:
        """Clockwise from the top."""
        low, high, right, left = self
        pairs = (low, right), (high, right), (high, left), (low, left)
        return tuple(((total + gap) // 2, (total - gap) // 2) for total, gap in pairs)


SIDE_OF = {"2": 0, "4": 1, "1": 2, "3": 3}  # Which of the bounds a triangle lies on.
_WHITE_CORNER = {"1": (1, 0), "2": (1, 1), "3": (0, 1), "4": (0, 0)}


class Rectangle(NamedTuple):
    bounds: Bounds
    cells: int
    needs: int  # Its marks, as `Choices` counts them.

    def fills(self, grid: Grid, among: int) -> Fills:
        layers = ((self.needs >> at * grid.size & among, mark) for at, mark in enumerate(FILLINGS))
        return tuple(fill for fill in layers if fill[0])


class Choices:
    """Sets of marks in cells, as one layer of cell bits for each mark."""

    @staticmethod
    def of(grid: Grid, cells: int, marks: Iterable[str]) -> int:
        return sum(cells << FILLINGS.index(mark) * grid.size for mark in marks)

    @staticmethod
    def cells(grid: Grid, choices: int) -> int:
        cells = 0
        while choices:
            cells = cells | choices & grid.everything
            choices = choices >> grid.size
        return cells


@lru_cache(maxsize=256)
def _shape(grid: Grid, down_left: int, down_right: int) -> tuple[int, int]:
    """The cells and the needs of a rectangle in the board's top left corner."""
    cells = needs = 0
    for row in range(down_left + down_right):
        left = row * grid.cols + (down_left - 1 - row if row < down_left else row - down_left)
        right = row * grid.cols + down_left + (row if row < down_right else 2 * down_right - row - 1)
        cells |= (2 << right) - (1 << left)
        needs |= Choices.of(grid, 1 << left, "2" if row < down_left else "3")
        needs |= Choices.of(grid, 1 << right, "1" if row < down_right else "4")
        needs |= Choices.of(grid, (1 << right) - (2 << left), EMPTY)
    return cells, needs


@lru_cache(maxsize=2048)
def rectangle_at(grid: Grid, *sides: int) -> Rectangle | None:
    """None if the bounds reach off the board or leave no area."""
    bounds = Bounds(*sides)
    (top, _), (_, right), (bottom, _), (_, left) = bounds.corners
    down_left, down_right = (bounds.south_west - bounds.north_east) // 2, (bounds.south_east - bounds.north_west) // 2
    if min(top, left) < 0 or bottom > grid.rows or right > grid.cols or min(down_left, down_right) < 1:
        return None
    cells, needs = _shape(grid, down_left, down_right)
    shift = top * grid.cols + left
    return Rectangle(bounds, cells << shift, needs << shift)


def hull(grid: Grid, triangles: Iterable[Change]) -> Bounds:
    """The smallest tilted rectangle that has these triangles on its sides."""
    centres = [
        (cell // grid.cols + _WHITE_CORNER[mark][0], cell % grid.cols + _WHITE_CORNER[mark][1])
        for cell, mark in triangles
    ]
    totals = [row + col for row, col in centres]
    gaps = [row - col for row, col in centres]
    return Bounds(min(totals) - 1, max(totals) + 1, min(gaps) - 1, max(gaps) + 1)


def _grown(grid: Grid, blocks: int, start: Rectangle, sides: tuple[int, ...]) -> Iterator[Rectangle]:
    """A rectangle covers all that a smaller one inside it does, so growth ends at the first black cell."""
    bounds = list(start.bounds)
    side = sides[0]
    rectangle: Rectangle | None = start
    while rectangle and not rectangle.cells & blocks:
        if len(sides) > 1:
            yield from _grown(grid, blocks, rectangle, sides[1:])
        else:
            yield rectangle
        bounds[side] += 2 if side % 2 else -2
        rectangle = rectangle_at(grid, *bounds)


@lru_cache(maxsize=2048)
def rectangles_with(grid: Grid, blocks: int, cell: int, triangle: str) -> tuple[Rectangle, ...] | None:
    """All that have this triangle and no black cell, the smallest first. None if they are too many to list."""
    found: list[Rectangle] = []
    if smallest := rectangle_at(grid, *hull(grid, [(cell, triangle)])):
        for rectangle in _grown(grid, blocks, smallest, tuple(side for side in range(4) if side != SIDE_OF[triangle])):
            found.append(rectangle)
            if len(found) > min(_MOST_LISTED, _MOST_LISTED_CELLS // grid.size):
                return None
    return tuple(sorted(found, key=lambda rectangle: rectangle.cells.bit_count()))
