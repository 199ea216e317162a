"""A packing is a Shakashaka solution: tilted rectangles set tightly, and black cells that square off the rest."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.generate.triangles.tilted import TiltedRectangle, tilted_at
from game.rules.grid import Cell, CellSet, Grid, cell_set, cells_in, first_cell, union
from game.rules.marks import EMPTY, SHADED, changed
from game.rules.mirror import Mirror

# The sides of a tilted rectangle, in either order, and how often each is chosen where it fits.
_SHAPES = {
    (1, 1): 24, (1, 2): 16, (1, 3): 7, (2, 2): 9, (2, 3): 6, (1, 4): 4, (2, 4): 3,
    (3, 3): 2, (3, 4): 1, (1, 5): 0.5, (2, 5): 0.5,
}  # fmt: skip
_CHANCES_OF_A_SHAPE = (0.7, 0.95)  # At each free place, in a first and a second pass.
_SPARE_BLACK = 0.1  # A black cell is a foothold, so some go where no shape needs them.


def cells_by_number(grid: Grid, triangles: CellSet) -> list[CellSet]:
    """Returns for 0 to 4 the cells that have so many triangles beside them."""
    has_triangle_on_side = (
        (triangles & ~grid.column_masks[0]) >> 1,
        (triangles & ~grid.column_masks[-1]) << 1,
        triangles >> grid.cols,
        triangles << grid.cols,
    )
    by_number = [grid.everything, 0, 0, 0, 0]
    for counting in has_triangle_on_side:  # Each side moves its cells up by one number.
        by_one_less = [0, *by_number]
        by_number = [(same & ~counting) | (less & counting) for same, less in zip(by_number, by_one_less)]
    return by_number


class Packing(NamedTuple):
    shapes: tuple[TiltedRectangle, ...]
    black: CellSet

    @property
    def triangles(self) -> CellSet:
        return union(shape.triangles for shape in self.shapes)

    def numbers(self, grid: Grid) -> dict[Cell, int]:
        """Returns the number that each black cell could carry."""
        by_number = cells_by_number(grid, self.triangles)
        return {cell: number for number, cells in enumerate(by_number) for cell in cells_in(cells & self.black)}

    def solution(self, grid: Grid) -> str:
        marks = [change for shape in self.shapes for change in shape.marks(grid)]
        marks += [(cell, SHADED) for cell in cells_in(self.black)]
        return changed(EMPTY * grid.size, marks)


@lru_cache(maxsize=8)
def _shapes_at(grid: Grid) -> list[dict[TiltedRectangle, float]]:
    """Lists for each cell the rectangles that start there, with their weights."""
    both_ways = {turned: weight for sides, weight in _SHAPES.items() for turned in sorted({sides, sides[::-1]})}
    return [
        {shape: weight for sides, weight in both_ways.items() if (shape := tilted_at(grid, top, sides))}
        for top in range(grid.size)
    ]


class Packer:
    """With a mirror, the black cells are symmetric. A 2x2 block is named by its top left cell."""

    def __init__(self, grid: Grid, random: Random, mirror: Mirror, liking: Sequence[float]) -> None:
        self._grid = grid
        self._random = random
        self._mirror = mirror
        self._liking = liking  # For a black cell, by its number.
        self._all_blocks = grid.box(0, 0, grid.rows - 1, grid.cols - 1)

    def _with_image(self, cells: CellSet) -> CellSet:
        return self._mirror.with_image(self._grid, cells)

    def repacked(self, packing: Packing, window: CellSet, kept: CellSet, in_pairs: bool) -> Packing | None:
        """Puts other shapes in a window, `in_pairs` with their mirror images. The cells `kept` stay as they are."""
        grid = self._grid
        if in_pairs:
            window = self._with_image(window)
        shapes = []
        freed = window
        for shape in packing.shapes:
            if shape.cells & window and not shape.cells & kept:
                freed |= shape.cells
            else:
                shapes.append(shape)
        freed |= grid.around(freed)
        black = packing.black & ~self._with_image(freed)
        free = grid.everything & ~black & ~union(shape.cells for shape in shapes)
        shapes += self._new_shapes(free & ~kept, freed, in_pairs)
        return self._squared_off(Packing(tuple(shapes), black), kept, self._with_image(freed))

    def blacked_out(self, packing: Packing, cell: Cell) -> Packing | None:
        """Makes a cell black. A shape that covered it gives way to upright rectangles."""
        black = self._with_image(1 << cell)
        shapes = tuple(shape for shape in packing.shapes if not shape.cells & black)
        return self._squared_off(Packing(shapes, packing.black | black), kept=0, window=0)

    def _free_blocks(self, free: CellSet) -> CellSet:
        free_pairs = free & free >> 1
        return free_pairs & free_pairs >> self._grid.cols & self._all_blocks

    def _new_shapes(self, free: CellSet, window: CellSet, in_pairs: bool) -> list[TiltedRectangle]:
        shapes_at = _shapes_at(self._grid)
        placed = []
        for chance in _CHANCES_OF_A_SHAPE:
            tops = window
            while tops := tops & self._free_blocks(free):
                top = first_cell(tops)
                tops &= ~(1 << top)
                if self._random.random() >= chance:
                    continue
                fitting = {shape: weight for shape, weight in shapes_at[top].items() if not shape.cells & ~free}
                (chosen,) = self._random.choices(list(fitting), list(fitting.values()))
                twins = (chosen, chosen.image(self._grid, self._mirror)) if in_pairs else (chosen,)
                for shape in twins:
                    if not shape.cells & ~free:
                        placed.append(shape)
                        free &= ~shape.cells
        return placed

    def _bends(self, white: CellSet) -> CellSet:
        """Returns the blocks with just three white cells. Without any, all white areas are rectangles."""
        one_of_a_pair = white ^ white >> 1
        both_of_a_pair = white & white >> 1
        cols = self._grid.cols
        return ((both_of_a_pair & one_of_a_pair >> cols) | (one_of_a_pair & both_of_a_pair >> cols)) & self._all_blocks

    def _squared_off(self, packing: Packing, kept: CellSet, window: CellSet) -> Packing | None:
        """Adds black cells until all that is not tilted is an upright rectangle."""
        grid = self._grid
        upright = grid.everything & ~packing.black & ~union(shape.cells for shape in packing.shapes)
        allowed = grid.everything & ~self._with_image((grid.everything & ~upright) | kept)
        liking_of = {}
        for cells, liking in zip(cells_by_number(grid, packing.triangles), self._liking):
            liking_of.update(dict.fromkeys(cells_in(cells & allowed & window), liking))
        spare = cell_set(cell for cell, liking in liking_of.items() if self._random.random() < _SPARE_BLACK * liking)
        black = packing.black | self._with_image(spare)

        def merit(cell: Cell) -> float:
            bends_left = self._bends(upright & ~black & ~(1 << cell)).bit_count()
            clumping = 0.3 if grid.beside(1 << cell) & black else 0
            return liking_of.get(cell, 0) - bends_left - clumping + 1.2 * self._random.random()

        first_block = grid.box(0, 0, 2, 2)
        while bends := self._bends(upright & ~black):
            options = first_block << first_cell(bends) & allowed & ~black
            if not options:
                return None
            black |= self._with_image(1 << max(cells_in(options), key=merit))
        return Packing(packing.shapes, black)
