"""Random Shakashaka solutions: tilted rectangles packed tightly, and black cells that square off the rest."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.generate.mirrors import Mirror
from game.generate.triangles.tilted import Tilted, tilted_at
from game.rules.grid import Grid, cells_in, first_cell

# The sides of a tilted rectangle, in either order, and how often each is chosen where it fits.
_SHAPES = {
    (1, 1): 24, (1, 2): 16, (1, 3): 7, (2, 2): 9, (2, 3): 6, (1, 4): 4, (2, 4): 3,
    (3, 3): 2, (3, 4): 1, (1, 5): 0.5, (2, 5): 0.5,
}  # fmt: skip
_SPARE_BLACK = 0.1  # A black cell is a foothold, so some go where no shape needs them.


class Packing(NamedTuple):
    shapes: tuple[Tilted, ...]
    black: int

    @property
    def triangles(self) -> int:
        return sum(shape.triangles for shape in self.shapes)


@lru_cache(maxsize=8)
def _shapes_at(grid: Grid) -> list[list[tuple[Tilted, float]]]:
    turned = [(sides, weight) for each, weight in _SHAPES.items() for sides in sorted({each, each[::-1]})]
    return [
        [(shape, weight) for sides, weight in turned if (shape := tilted_at(grid, top, sides))]
        for top in range(grid.size)
    ]


def by_number(grid: Grid, triangles: int) -> list[int]:
    """For 0 to 4, the cells that have so many triangles beside them."""
    rows = grid.cols
    east = triangles & ~grid.column_masks[0]
    west = triangles & ~grid.column_masks[-1]
    counted = [grid.everything, 0, 0, 0, 0]
    for side in (east >> 1, west << 1, triangles >> rows, triangles << rows):
        counted = [cells & ~side | fewer & side for cells, fewer in zip(counted, [0, *counted])]
    return counted


class Packer:
    """With a mirror, the black cells are symmetric."""

    def __init__(self, grid: Grid, random: Random, mirror: Mirror | None, liking: tuple[float, ...]) -> None:
        self._grid = grid
        self._random = random
        self._mirror = mirror
        self._liking = liking  # For a black cell, by its number.
        self._corners = grid.box(0, 0, grid.rows - 1, grid.cols - 1)  # The top left cells of 2x2 blocks.

    def _both(self, cells: int) -> int:
        return self._mirror.both(cells) if self._mirror else cells

    def twin(self, shape: Tilted) -> Tilted:
        assert self._mirror
        is_flipped = self._mirror.flips_rows != self._mirror.flips_cols
        sides = shape.sides[::-1] if is_flipped else shape.sides
        return Tilted(sides, self._mirror.image(shape.cells), self._mirror.image(shape.triangles))

    def repacked(self, packing: Packing, window: int, kept: int, in_pairs: bool) -> Packing | None:
        """Other shapes in a window, but the cells `kept` stay as they are; `in_pairs` with their mirror images."""
        grid = self._grid
        window = self._both(window) if in_pairs else window
        shapes = []
        freed = window
        for shape in packing.shapes:
            if shape.cells & window and not shape.cells & kept:
                freed |= shape.cells
            else:
                shapes.append(shape)
        freed |= grid.around(freed)
        black = packing.black & ~self._both(freed)
        free = grid.everything & ~black & ~sum(shape.cells for shape in shapes)
        for shape in self._shapes_in(free & ~kept, freed, in_pairs):
            shapes.append(shape)
            free ^= shape.cells
        packed = Packing(tuple(shapes), black)
        more = self._squaring(free, kept, self._both(freed), by_number(grid, packed.triangles), black)
        return None if more is None else packed._replace(black=black | more)

    def _shapes_in(self, free: int, window: int, in_pairs: bool) -> list[Tilted]:
        random = self._random
        cols = self._grid.cols
        shapes_at = _shapes_at(self._grid)
        placed = []
        for chance in (0.7, 0.95):
            tops = window & self._corners
            while tops := tops & free & free >> 1 & free >> cols & free >> cols + 1:
                top = first_cell(tops)
                tops ^= 1 << top
                if random.random() < chance:
                    fitting, weights = zip(*(each for each in shapes_at[top] if not each[0].cells & ~free))
                    (shape,) = random.choices(fitting, weights)
                    for each in (shape, self.twin(shape)) if in_pairs else (shape,):
                        if not each.cells & ~free:
                            placed.append(each)
                            free ^= each.cells
        return placed

    def _bends(self, white: int) -> int:
        """The 2x2 blocks with just three white cells. Without any, all white areas are rectangles."""
        either = white ^ white >> 1
        both = white & white >> 1
        cols = self._grid.cols
        return (both & either >> cols | either & both >> cols) & self._corners

    def _squaring(self, white: int, kept: int, window: int, numbered: list[int], black: int) -> int | None:
        """The black cells to add."""
        grid = self._grid
        random = self._random
        allowed = grid.everything & ~self._both(grid.everything & ~white | kept)
        liking = {
            cell: like for cells, like in zip(numbered, self._liking) for cell in cells_in(cells & allowed & window)
        }
        more = self._both(sum(1 << cell for cell, like in liking.items() if random.random() < _SPARE_BLACK * like))

        def merit(cell: int) -> float:
            bends = self._bends(white & ~more & ~(1 << cell))
            touches = grid.beside(1 << cell) & (black | more)
            return liking.get(cell, 0) - bends.bit_count() - 0.3 * bool(touches) + 1.2 * random.random()

        while bends := self._bends(white & ~more):
            if not (block := (bends & -bends) * (3 | 3 << grid.cols) & allowed & ~more):
                return None
            more |= self._both(1 << max(cells_in(block), key=merit))
        return more
