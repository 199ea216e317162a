"""Sketches of Shakashaka."""

from random import Random

from game.generate.packings import Packer, Packing, by_number
from game.generate.themes import GRAND_TILTED_SIDE, Theme
from game.generate.tilted import tilted_at
from game.rules.grid import cells_in
from game.rules.level import Level
from game.rules.marks import TRIANGLES, cells_with, changed, completed
from game.rules.puzzle import Puzzle
from tools.journey.plan import Order
from tools.journey.sketches import Sketch, Sketcher, above

_LARGEST_UPRIGHT = 6
_LIKING = (0.5, 1, 1, 1, 1)  # For a black cell, by its number.


class TriangleSketcher(Sketcher):
    def __init__(self, order: Order, random: Random) -> None:
        super().__init__(order, random)
        self._packer = Packer(self.grid, random, self.mirror, _LIKING)
        self._kept = 0

    def adopt(self, level: Level) -> Sketch | None:
        sketch = super().adopt(level)
        if sketch and self.order.theme is Theme.GRAND:
            self._kept = max(sketch.shapes, key=lambda shape: max(shape.sides)).cells
        return sketch

    def start(self) -> Sketch | None:
        random = self.random
        shapes = []
        if self.order.theme is Theme.GRAND:
            one, other = random.sample((GRAND_TILTED_SIDE + random.randint(0, 1), random.randint(2, 3)), 2)
            if (shape := tilted_at(self.grid, random.randrange(self.grid.size), (one, other))) is None:
                return None
            shapes = [shape]
            self._kept = shape.cells
        return self.redrawn(Sketch(shapes=tuple(shapes)), self.grid.everything)

    def clue_near(self, sketch: Sketch, cell: int) -> int:
        near = sorted(cells_in(sketch.dark), key=lambda other: self.grid.distance(cell, other))[:3]
        return self.both(1 << self.random.choice(near)) if near else 0

    def redrawn(self, sketch: Sketch, window: int) -> Sketch | None:
        in_pairs = self.mirror is not None
        if (packed := self._packer.repacked(Packing(sketch.shapes, sketch.dark), window, self._kept, in_pairs)) is None:
            return None
        bare = sketch.bare & sketch.dark | self.both(self.some_of(packed.black & ~sketch.dark, 0.1))
        return Sketch(packed.black, shapes=packed.shapes, bare=bare)

    def solved(self, sketch: Sketch) -> tuple[Puzzle, str]:
        grid = self.grid
        black = sketch.dark
        counted = by_number(grid, Packing(sketch.shapes, black).triangles)
        numbers = {cell: number for number, cells in enumerate(counted) for cell in cells_in(cells & black)}
        puzzle = Puzzle(self.kind.name, grid.rows, grid.cols, self.shown(sketch, numbers), black)
        return puzzle, completed(changed(puzzle.blank, (mark for each in sketch.shapes for mark in each.marks(grid))))

    def flaws(self, sketch: Sketch, puzzle: Puzzle, solution: str) -> float:
        grid = self.grid
        size = self.grid.size
        black = sketch.dark.bit_count()
        numbers = list(puzzle.number_at.values())
        areas = [shape.cells.bit_count() for shape in sketch.shapes]
        upright = grid.areas(grid.everything & ~sketch.dark & ~sum(shape.cells for shape in sketch.shapes))
        return (
            above(black, 0.14 * size + 1)
            + 0.25 * (sketch.dark & grid.beside(sketch.dark)).bit_count()
            + 0.4 * above(0.55 * (size - black), cells_with(solution, TRIANGLES).bit_count())
            + 0.4 * sum(above(area.bit_count(), _LARGEST_UPRIGHT) for area in upright)
            + 1.0 * above(areas.count(4), 0.5 * len(areas) + 0.5)
            + 0.2 * above(min(0.3 * size, 20), max(areas, default=0))
            + 0.6 * above(numbers.count(0), 0.1 * len(numbers))
            + 0.6 * above(0.55 * black, len(numbers))
        )
