"""The tilted rectangles of a Shakashaka solution."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.grid import Grid, first_cell
from game.rules.marks import EMPTY, Change

Sides = tuple[int, int]  # In triangles: from the top down to the left, and down to the right.


class Tilted(NamedTuple):
    sides: Sides
    cells: int
    triangles: int

    def marks(self, grid: Grid) -> Iterator[Change]:
        top = first_cell(self.cells)
        return ((top + row * grid.cols + col, mark) for row, col, mark in outline(*self.sides))


@cache
def outline(down_left: int, down_right: int) -> tuple[tuple[int, int, str], ...]:
    marks = []
    for row in range(down_left + down_right):
        left = -row if row < down_left else row - 2 * down_left + 1
        right = row + 1 if row < down_right else 2 * down_right - row
        marks += [(row, left, "2" if row < down_left else "3"), (row, right, "1" if row < down_right else "4")]
        marks += [(row, col, EMPTY) for col in range(left + 1, right)]
    return tuple(marks)


@lru_cache(maxsize=512)
def _masks_from_top(cols: int, sides: Sides) -> tuple[int, int]:
    marks = {1 << row * cols + col: mark for row, col, mark in outline(*sides)}
    return sum(marks), sum(cell for cell, mark in marks.items() if mark != EMPTY)


def tilted_at(grid: Grid, top: int, sides: Sides) -> Tilted | None:
    """`top` is the left one of its two topmost cells. None if it leaves the board."""
    row, col = grid.place(top)
    if row + sum(sides) > grid.rows or not sides[0] - 1 <= col < grid.cols - sides[1]:
        return None
    cells, triangles = _masks_from_top(grid.cols, sides)
    return Tilted(sides, cells << top, triangles << top)


def tilted_rectangles(grid: Grid, solution: str) -> Iterator[Tilted]:
    cols = grid.cols
    top = solution.find("21")
    while top >= 0:
        down_left, down_right = solution[top :: cols - 1], solution[top + 1 :: cols + 1]
        sides = len(down_left) - len(down_left.lstrip("2")), len(down_right) - len(down_right.lstrip("1"))
        if shape := tilted_at(grid, top, sides):
            yield shape
        top = solution.find("21", top + 1)
