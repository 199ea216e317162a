"""A Shakashaka solution is made of tilted rectangles."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.grid import Cell, CellSet, Grid, cell_set, first_cell
from game.rules.marks import EMPTY, Change
from game.rules.mirror import Mirror

Sides = tuple[int, int]  # In triangles: from the top down to the left, and down to the right.


class TiltedRectangle(NamedTuple):
    sides: Sides
    cells: CellSet
    triangles: CellSet

    def marks(self, grid: Grid) -> Iterator[Change]:
        top = first_cell(self.cells)
        return ((top + row * grid.cols + col, mark) for row, col, mark in _marks_from_top(*self.sides))

    def image(self, grid: Grid, mirror: Mirror) -> "TiltedRectangle":
        swaps_sides = mirror in (Mirror.LEFT_RIGHT, Mirror.TOP_BOTTOM)
        sides = self.sides[::-1] if swaps_sides else self.sides
        return TiltedRectangle(sides, mirror.image(grid, self.cells), mirror.image(grid, self.triangles))


@cache
def _marks_from_top(down_left: int, down_right: int) -> tuple[tuple[int, int, str], ...]:
    """Returns the row, column and mark of each cell, counted from the left one of the two topmost."""
    marks = []
    for row in range(down_left + down_right):
        left, left_mark = (-row, "2") if row < down_left else (row - 2 * down_left + 1, "3")
        right, right_mark = (row + 1, "1") if row < down_right else (2 * down_right - row, "4")
        marks += [(row, left, left_mark), (row, right, right_mark)]
        marks += [(row, col, EMPTY) for col in range(left + 1, right)]
    return tuple(marks)


@lru_cache(maxsize=512)
def _cells_and_triangles(cols: int, sides: Sides) -> tuple[CellSet, CellSet]:
    marks = {row * cols + col: mark for row, col, mark in _marks_from_top(*sides)}
    return cell_set(marks), cell_set(cell for cell, mark in marks.items() if mark != EMPTY)


def tilted_at(grid: Grid, top: Cell, sides: Sides) -> TiltedRectangle | None:
    """Returns the rectangle whose first cell is `top`, or None if it leaves the board."""
    row, col = grid.place(top)
    down_left, down_right = sides
    if row + down_left + down_right > grid.rows or col < down_left - 1 or col + down_right >= grid.cols:
        return None
    cells, triangles = _cells_and_triangles(grid.cols, sides)
    return TiltedRectangle(sides, cells << top, triangles << top)


def _run_length(marks: str, mark: str) -> int:
    return len(marks) - len(marks.lstrip(mark))


def tilted_rectangles(grid: Grid, solution: str) -> Iterator[TiltedRectangle]:
    """Finds each rectangle by its top corner, where the triangles 2 and 1 stand side by side."""
    top = solution.find("21")
    while top >= 0:
        down_left = _run_length(solution[top :: grid.cols - 1], "2")
        down_right = _run_length(solution[top + 1 :: grid.cols + 1], "1")
        if shape := tilted_at(grid, top, (down_left, down_right)):
            yield shape
        top = solution.find("21", top + 1)
