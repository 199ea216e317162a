"""The tilted rectangles of a Shakashaka solution."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.rules.grid import Grid
from game.rules.marks import EMPTY


class Tilted(NamedTuple):
    top: int  # The left one of its two topmost cells.
    sides: tuple[int, int]  # In triangles: from the top down to the left, and down to the right.
    cells: int


@cache
def outline(down_left: int, down_right: int) -> tuple[tuple[int, int, str], ...]:
    """The cells of a tilted rectangle with their marks, from the left one of its two topmost."""
    cells = []
    for row in range(down_left + down_right):
        left = -row if row < down_left else row - 2 * down_left + 1
        right = row + 1 if row < down_right else 2 * down_right - row
        cells += [
            (row, left, "2" if row < down_left else "3"),
            (row, right, "1" if row < down_right else "4"),
        ]
        cells += [(row, col, EMPTY) for col in range(left + 1, right)]
    return tuple(cells)


def tilted_rectangles(grid: Grid, solution: str) -> Iterator[Tilted]:
    cols, top = grid.cols, solution.find("21")
    while top >= 0:
        down_left, down_right = solution[top :: cols - 1], solution[top + 1 :: cols + 1]
        sides = len(down_left) - len(down_left.lstrip("2")), len(down_right) - len(down_right.lstrip("1"))
        yield Tilted(top, sides, sum(1 << top + row * cols + col for row, col, _ in outline(*sides)))
        top = solution.find("21", top + 1)
