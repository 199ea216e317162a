"""A drawing's colours as sets of cells, which tell quickly whether a shape or a room keeps to one colour."""

from collections.abc import Iterable
from functools import cached_property
from itertools import product

from game.content.drawings import Drawing
from game.generate.triangles.tilted import TiltedRectangle, tilted_at
from game.rules.grid import CellSet, cell_set, grid_of, union

# The quarters that each mark leaves white, counted clockwise from the top.
WHITE_QUARTERS = {".": (0, 1, 2, 3), "1": (2, 3), "2": (1, 2), "3": (0, 1), "4": (0, 3), "#": ()}
_LONGEST_SIDE = 7


class Glass:
    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.grid = grid = grid_of(drawing.rows, drawing.cols)
        cells = drawing.cells
        self.mixed = cell_set(cell for cell, quarters in enumerate(cells) if len(set(quarters)) > 1)
        not_last = (cell for cell in range(grid.size) if (cell + 1) % grid.cols)
        self.unlike_right = cell_set(cell for cell in not_last if cells[cell] != cells[cell + 1])
        self.unlike_below = cell_set(cell for cell, below in enumerate(cells[grid.cols :]) if cells[cell] != below)
        # Four boards lie end to end in each of these sets, one for each quarter.
        self._quarters = [
            cell_set(
                side * grid.size + cell
                for cell, side in product(range(grid.size), range(4))
                if cells[cell][side] == colour
            )
            for colour in drawing.palette
        ]
        self._four_times = cell_set(side * grid.size for side in range(4))
        self._strays: dict[CellSet, float] = {}

    def stray(self, room: CellSet) -> float:
        """Returns how much of a room is not in its main colour, in cells."""
        if room not in self._strays:
            quarters = room * self._four_times
            in_main_colour = max((quarters & colour).bit_count() for colour in self._quarters)
            self._strays[room] = room.bit_count() - in_main_colour / 4
        return self._strays[room]

    def purity(self, rooms: Iterable[CellSet]) -> float:
        """Returns the share of the board that lies in its room's main colour."""
        return 1 - sum(map(self.stray, rooms)) / self.grid.size

    def holds(self, shape: TiltedRectangle) -> bool:
        """Tells whether the white of a tilted rectangle lies within one colour."""
        marks = shape.marks(self.grid)
        colours = (self.drawing.cells[cell][side] for cell, mark in marks for side in WHITE_QUARTERS[mark])
        first = next(colours)
        return all(colour == first for colour in colours)

    @cached_property
    def shapes(self) -> list[TiltedRectangle]:
        """These are all the tilted rectangles that a solution may use."""
        lengths = range(1, _LONGEST_SIDE + 1)
        every_size = product(lengths, lengths)
        placed = (tilted_at(self.grid, top, sides) for sides in every_size for top in range(self.grid.size))
        return [shape for shape in placed if shape and self.holds(shape)]

    @cached_property
    def always_black(self) -> CellSet:
        """These cells have two colours, and no tilted rectangle can put a triangle there."""
        return self.mixed & ~union(shape.cells for shape in self.shapes)


def is_large(shape: TiltedRectangle) -> bool:
    return max(shape.sides) >= 3


def is_wide(shape: TiltedRectangle) -> bool:
    """Only such a shape has an inside, without which no board needs matching sides."""
    return min(shape.sides) >= 2
