"""Cells, sets of cells, and the geometry of a board."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

Cell: TypeAlias = int  # A cell's index in reading order.
CellSet: TypeAlias = int  # One bit for each cell, so `|`, `&` and `& ~` are union, intersection and difference.

ALL_CELLS: CellSet = -1  # Every bit is set, so this holds the cells of any board. It cannot be counted or listed.


def cells_in(cells: CellSet) -> Iterator[Cell]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def only_first(cells: CellSet) -> CellSet:
    """Returns the set that holds just the first of these cells."""
    return cells & -cells


def first_cell(cells: CellSet) -> Cell:
    return (cells & -cells).bit_length() - 1


def last_cell(cells: CellSet) -> Cell:
    return cells.bit_length() - 1


def has_cell(cells: CellSet, cell: Cell) -> bool:
    return cells >> cell & 1 == 1


def cell_set(cells: Iterable[Cell]) -> CellSet:
    found = 0
    for cell in cells:
        found |= 1 << cell
    return found


def union(sets: Iterable[CellSet]) -> CellSet:
    found = 0
    for cells in sets:
        found |= cells
    return found


class Bounds(NamedTuple):
    top: int
    left: int
    height: int
    width: int


class Grid:
    """A grid is the geometry that all boards of one size share."""

    def __init__(self, rows: int, cols: int) -> None:
        self.rows = rows
        self.cols = cols
        self.size = rows * cols
        self.everything: CellSet = (1 << self.size) - 1
        first_row = (1 << cols) - 1
        first_column = cell_set(range(0, self.size, cols))
        self.row_masks: list[CellSet] = [first_row << row * cols for row in range(rows)]
        self.column_masks: list[CellSet] = [first_column << col for col in range(cols)]
        self.lines = self.row_masks + self.column_masks
        self.rim: CellSet = first_row | self.row_masks[-1] | first_column | self.column_masks[-1]
        # A set that is shifted sideways wraps round into the next row, which these cut off.
        self._not_left = self.everything & ~first_column
        self._not_right = self.everything & ~self.column_masks[-1]

    def cell_at(self, row: int, col: int) -> Cell | None:
        return row * self.cols + col if 0 <= row < self.rows and 0 <= col < self.cols else None

    def place(self, cell: Cell) -> tuple[int, int]:
        """Returns a cell's row and column."""
        return divmod(cell, self.cols)

    def distance(self, one: Cell, other: Cell) -> int:
        """Returns the square of the distance between two cells."""
        rows_apart = one // self.cols - other // self.cols
        cols_apart = one % self.cols - other % self.cols
        return rows_apart**2 + cols_apart**2

    @cached_property
    def neighbours(self) -> list[tuple[Cell, ...]]:
        """This lists for each cell the cells that share a side with it."""
        return [self._neighbours_of(row, col) for row in range(self.rows) for col in range(self.cols)]

    def _neighbours_of(self, row: int, col: int) -> tuple[Cell, ...]:
        places = (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)
        cells = (self.cell_at(*place) for place in places)
        return tuple(cell for cell in cells if cell is not None)

    def beside(self, cells: CellSet) -> CellSet:
        """Returns the cells that share a side with one of these."""
        sideways = (cells << 1 & self._not_left) | (cells >> 1 & self._not_right)
        return sideways | (cells << self.cols & self.everything) | cells >> self.cols

    def diagonal(self, cells: CellSet) -> CellSet:
        """Returns the cells that touch one of these at a corner."""
        sideways = (cells << 1 & self._not_left) | (cells >> 1 & self._not_right)
        return (sideways << self.cols & self.everything) | sideways >> self.cols

    def around(self, cells: CellSet) -> CellSet:
        """Returns the cells that touch one of these at a side or a corner."""
        return self.beside(cells) | self.diagonal(cells)

    def diagonal_twice(self, cells: CellSet) -> CellSet:
        """Returns the cells that touch two or more of these at a corner."""
        east = cells << 1 & self._not_left
        west = cells >> 1 & self._not_right
        either = east | west
        both = east & west
        two_on_one_side = both << self.cols | both >> self.cols
        above_and_below = either << self.cols & either >> self.cols
        return (two_on_one_side | above_and_below) & self.everything

    def flood(self, seed: CellSet, within: CellSet, neighbours: Callable[[CellSet], CellSet] | None = None) -> CellSet:
        """Returns the cells of `within` that connect to `seed`: through sides, or through the given `neighbours`."""
        neighbours = neighbours or self.beside
        while (grown := seed | (neighbours(seed) & within)) != seed:
            seed = grown
        return seed

    def areas(self, cells: CellSet) -> Iterator[CellSet]:
        """Yields the connected parts of a set."""
        while cells:
            area = self.flood(only_first(cells), cells)
            yield area
            cells &= ~area

    def patch(self, seed: CellSet, within: CellSet, size: int) -> CellSet:
        """Returns `size` connected cells, grown from `seed` through `within`, which must hold enough."""
        while (missing := size - seed.bit_count()) > 0:
            border = self.beside(seed) & within & ~seed
            while border.bit_count() > missing:
                border &= ~only_first(border)
            seed |= border
        return seed

    def bounds(self, cells: CellSet) -> Bounds:
        """Returns the smallest box round some cells."""
        top = first_cell(cells) // self.cols
        bottom = last_cell(cells) // self.cols
        columns = union(cells >> row * self.cols for row in range(top, bottom + 1)) & self.row_masks[0]
        left = first_cell(columns)
        return Bounds(top, left, bottom - top + 1, last_cell(columns) - left + 1)

    def box(self, top: int, left: int, height: int, width: int) -> CellSet:
        """Returns the cells of a rectangle, cut to the board."""
        first_col = max(left, 0)
        cut_width = max(min(left + width, self.cols) - first_col, 0)
        in_first_row = ((1 << cut_width) - 1) << first_col
        rows = range(max(top, 0), min(top + height, self.rows))
        return sum(in_first_row << row * self.cols for row in rows)


class WalledGrid(Grid):
    """On this grid the two cells at a wall are not beside each other."""

    def __init__(self, rows: int, cols: int, walls: Collection[tuple[Cell, Cell]]) -> None:
        super().__init__(rows, cols)
        walled_east = cell_set(cell for cell, later in walls if later != cell + cols)
        walled_south = cell_set(cell for cell, later in walls if later == cell + cols)
        self._open_east = self._not_right & ~walled_east
        self._open_south = self.everything & ~self.row_masks[-1] & ~walled_south

    @cached_property
    def neighbours(self) -> list[tuple[Cell, ...]]:
        return [tuple(cells_in(self.beside(1 << cell))) for cell in range(self.size)]

    def beside(self, cells: CellSet) -> CellSet:
        sideways = (cells & self._open_east) << 1 | (cells >> 1 & self._open_east)
        return sideways | (cells & self._open_south) << self.cols | (cells >> self.cols & self._open_south)


@lru_cache(maxsize=32)
def grid_of(rows: int, cols: int) -> Grid:
    return Grid(rows, cols)
