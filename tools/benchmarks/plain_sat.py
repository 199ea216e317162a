"""The reference for Shakashaka: four quarters a cell and the wedge rule, on CaDiCaL. Reads one grid a line."""

import json
import sys
from itertools import combinations, product

from pysat.solvers import Cadical153

_NORTH, _EAST, _SOUTH, _WEST = range(4)
# The wedges round a grid point, clockwise, as the cell's offset and its quarter.
_RING = (
    (-1, -1, _SOUTH), (-1, -1, _EAST), (-1, 0, _WEST), (-1, 0, _SOUTH),
    (0, 0, _NORTH), (0, 0, _WEST), (0, -1, _EAST), (0, -1, _NORTH),
)  # fmt: skip
_HAS_TRIANGLE = 4  # A cell's fifth variable, after those of its quarters.
_TRUE = 1  # A variable that is always true.


def _clauses(grid: list[str]) -> list[list[int]]:
    rows = len(grid)
    cols = len(grid[0])
    clauses = [[_TRUE]]

    def black(row: int, col: int, quarter: int) -> int:
        """Returns the variable that says that this quarter is black. Black cells and the outside have none."""
        if 0 <= row < rows and 0 <= col < cols and grid[row][col] == ".":
            return 2 + 5 * (row * cols + col) + quarter
        return -_TRUE if quarter == _HAS_TRIANGLE else _TRUE

    for row, col in product(range(rows), range(cols)):
        if grid[row][col] == ".":
            north, east, south, west, triangle = (black(row, col, at) for at in range(5))
            for one, other in ((north, south), (east, west)):
                clauses += [[-one, -other], [-triangle, one, other], [triangle, -one], [triangle, -other]]
        elif grid[row][col] != "#":
            number = int(grid[row][col])
            beside = [
                black(row + down, col + right, _HAS_TRIANGLE) for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1))
            ]
            clauses += [[-each for each in some] for some in combinations(beside, number + 1)]
            clauses += [list(some) for some in combinations(beside, 5 - number)]
    for row, col in product(range(rows + 1), range(cols + 1)):
        ring = [black(row + down, col + right, quarter) for down, right, quarter in _RING] * 2
        for start, length in product(range(8), (1, 3, 5, 6, 7)):
            clauses.append([-ring[start], *ring[start + 1 : start + 1 + length], -ring[start + 1 + length]])
    return clauses


def is_unique(grid: list[str]) -> bool:
    with Cadical153(bootstrap_with=_clauses(grid)) as solver:
        if not solver.solve():
            return False
        cells = "".join(grid)
        solver.add_clause([-each for each in solver.get_model()[1:] if cells[(abs(each) - 2) // 5] == "."])
        return not solver.solve()


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as file:
        for line in file:
            print(json.dumps({"solutions": 1 if is_unique(json.loads(line)["grid"]) else None}))
