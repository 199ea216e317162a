"""Cells, sets of cells, and the geometry of a board."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import TypeAlias

Cell: TypeAlias = int  # A cell's index in reading order.
CellSet: TypeAlias = int  # One bit for each cell, so `|`, `&` and `& ~` are union, intersection and difference.


def cells_in(cells: CellSet) -> Iterator[Cell]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def first_cell(cells: CellSet) -> Cell:
    return (cells & -cells).bit_length() - 1


def cell_set(cells: Iterable[Cell]) -> CellSet:
    found = 0
    for cell in cells:
        found |= 1 << cell
    return found


class Grid:
    """The geometry that all boards of one size share."""

    def __init__(self, rows: int, cols: int) -> None:
        self.rows = rows
        self.cols = cols
        self.size = rows * cols
        self.everything = (1 << self.size) - 1
        self.row_masks = [((1 << cols) - 1) << row * cols for row in range(rows)]
        left = cell_set(range(0, self.size, cols))
        self.column_masks = [left << col for col in range(cols)]
        self._not_left = self.everything & ~left
        self._not_right = self.everything & ~self.column_masks[-1]
        self.rim = self.row_masks[0] | self.row_masks[-1] | left | self.column_masks[-1]

    def cell_at(self, row: int, col: int) -> int | None:
        return row * self.cols + col if 0 <= row < self.rows and 0 <= col < self.cols else None

    def place(self, cell: int) -> tuple[int, int]:
        return divmod(cell, self.cols)

    def distance(self, one: int, other: int) -> int:
        """The square of the distance between two cells."""
        cols = self.cols
        return (one // cols - other // cols) ** 2 + (one % cols - other % cols) ** 2

    @cached_property
    def neighbours(self) -> list[tuple[int, ...]]:
        """For each cell, the cells that share a side with it."""
        return [
            tuple(
                cell
                for cell in (self.cell_at(r - 1, c), self.cell_at(r, c - 1),
                             self.cell_at(r, c + 1), self.cell_at(r + 1, c))
                if cell is not None
            )
            for r in range(self.rows)
            for c in range(self.cols)
        ]  # fmt: skip

    def beside(self, mask: int) -> int:
        sideways = (mask << 1) & self._not_left | (mask >> 1) & self._not_right
        return sideways | (mask << self.cols) & self.everything | mask >> self.cols

    def diagonal(self, mask: int) -> int:
        sideways = (mask << 1) & self._not_left | (mask >> 1) & self._not_right
        return (sideways << self.cols) & self.everything | sideways >> self.cols

    def around(self, mask: int) -> int:
        return self.beside(mask) | self.diagonal(mask)

    def diagonal_twice(self, mask: int) -> int:
        """The cells that touch two or more cells of `mask` at a corner."""
        east = (mask << 1) & self._not_left
        west = (mask >> 1) & self._not_right
        either = east | west
        both = east & west
        cols = self.cols
        return (both << cols | both >> cols | (either << cols) & (either >> cols)) & self.everything

    def flood(self, seed: int, within: int) -> int:
        """The cells of `within` that connect to `seed` through sides."""
        while (grown := seed | self.beside(seed) & within) != seed:
            seed = grown
        return seed

    def areas(self, mask: int) -> Iterator[int]:
        """The connected parts of `mask`."""
        while mask:
            area = self.flood(mask & -mask, mask)
            yield area
            mask ^= area

    def piece(self, seed: int, within: int, size: int) -> int:
        """`size` connected cells, grown from `seed` through `within`, which must hold enough."""
        while (missing := size - seed.bit_count()) > 0:
            rim = self.beside(seed) & within & ~seed
            while rim.bit_count() > missing:
                rim &= rim - 1
            seed |= rim
        return seed

    def bounds(self, mask: int) -> tuple[int, int, int, int]:
        """Top, left, height and width of the box round `mask`."""
        top, bottom = first_cell(mask) // self.cols, (mask.bit_length() - 1) // self.cols
        columns = 0
        for row in range(top, bottom + 1):
            columns |= mask >> row * self.cols
        columns &= self.row_masks[0]
        left = first_cell(columns)
        return top, left, bottom - top + 1, columns.bit_length() - left

    def box(self, top: int, left: int, height: int, width: int) -> int:
        """The cells of a rectangle, cut to the board."""
        start = max(left, 0)
        stop = min(left + width, self.cols)
        strip = ((1 << max(stop - start, 0)) - 1) << start
        return sum(strip << row * self.cols for row in range(max(top, 0), min(top + height, self.rows)))


class WalledGrid(Grid):
    """A grid on which the two cells at a wall are not beside each other."""

    def __init__(self, rows: int, cols: int, walls: Collection[tuple[int, int]]) -> None:
        super().__init__(rows, cols)
        self._open_east = self._not_right & ~cell_set(cell for cell, later in walls if later != cell + cols)
        self._open_south = self.everything >> cols & ~cell_set(cell for cell, later in walls if later == cell + cols)

    @cached_property
    def neighbours(self) -> list[tuple[int, ...]]:
        return [tuple(cells_in(self.beside(1 << cell))) for cell in range(self.size)]

    def beside(self, mask: int) -> int:
        east = self._open_east
        south = self._open_south
        return (mask & east) << 1 | mask >> 1 & east | (mask & south) << self.cols | mask >> self.cols & south


@lru_cache(maxsize=32)
def grid_of(rows: int, cols: int) -> Grid:
    return Grid(rows, cols)
