"""The ways in which a board can be symmetric."""

from enum import Enum, auto

from game.rules.grid import CellSet, Grid


class Mirror(Enum):
    NONE = auto()
    HALF_TURN = auto()
    LEFT_RIGHT = auto()
    TOP_BOTTOM = auto()

    def image(self, grid: Grid, cells: CellSet) -> CellSet:
        """Returns the cells that lie opposite these. Without a mirror, each cell is its own image."""
        match self:
            case Mirror.NONE:
                return cells
            case Mirror.HALF_TURN:
                return _half_turned(grid, cells)
            case Mirror.LEFT_RIGHT:
                return _upside_down(grid, _half_turned(grid, cells))
            case Mirror.TOP_BOTTOM:
                return _upside_down(grid, cells)

    def with_image(self, grid: Grid, cells: CellSet) -> CellSet:
        return cells | self.image(grid, cells)


def _half_turned(grid: Grid, cells: CellSet) -> CellSet:
    """A half turn reverses the reading order."""
    return int(format(cells, f"0{grid.size}b")[::-1], 2)


def _upside_down(grid: Grid, cells: CellSet) -> CellSet:
    flipped = 0
    for row in range(grid.rows):
        cells_of_row = cells >> row * grid.cols & grid.row_masks[0]
        flipped |= cells_of_row << (grid.rows - 1 - row) * grid.cols
    return flipped
