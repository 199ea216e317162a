"""Sketches of Shakashaka."""

from random import Random

from game.generate.themes import GRAND_TILTED_SIDE, PuzzleTheme
from game.generate.triangles.packing import Packer, Packing, by_number
from game.generate.triangles.tilted import tilted_at
from game.rules.grid import cells_in
from game.rules.level import Level
from game.rules.marks import TRIANGLES, cells_with, changed, completed
from game.rules.puzzle import Puzzle
from tools.journey.designer import Design, Designer, above
from tools.journey.plan import BoardPlan

_LARGEST_UPRIGHT = 6
_LIKING = (0.5, 1, 1, 1, 1)  # For a black cell, by its number.


class TriangleDesigner(Designer):
    def __init__(self, order: BoardPlan, random: Random) -> None:
        super().__init__(order, random)
        self._packer = Packer(self.grid, random, self.mirror, _LIKING)
        self._kept = 0

    def adopt(self, level: Level) -> Design | None:
        design = super().adopt(level)
        if design and self.order.theme is PuzzleTheme.GRAND:
            self._kept = max(design.shapes, key=lambda shape: max(shape.sides)).cells
        return design

    def start(self) -> Design | None:
        random = self.random
        shapes = []
        if self.order.theme is PuzzleTheme.GRAND:
            one, other = random.sample((GRAND_TILTED_SIDE + random.randint(0, 1), random.randint(2, 3)), 2)
            if (shape := tilted_at(self.grid, random.randrange(self.grid.size), (one, other))) is None:
                return None
            shapes = [shape]
            self._kept = shape.cells
        return self.redrawn(Design(shapes=tuple(shapes)), self.grid.everything)

    def clue_near(self, design: Design, cell: int) -> int:
        near = sorted(cells_in(design.dark), key=lambda other: self.grid.distance(cell, other))[:3]
        return self.both(1 << self.random.choice(near)) if near else 0

    def redrawn(self, design: Design, window: int) -> Design | None:
        in_pairs = self.mirror is not None
        if (packed := self._packer.repacked(Packing(design.shapes, design.dark), window, self._kept, in_pairs)) is None:
            return None
        bare = design.bare & design.dark | self.both(self.some_of(packed.black & ~design.dark, 0.1))
        return Design(packed.black, shapes=packed.shapes, bare=bare)

    def solved(self, design: Design) -> tuple[Puzzle, str]:
        grid = self.grid
        black = design.dark
        counted = by_number(grid, Packing(design.shapes, black).triangles)
        numbers = {cell: number for number, cells in enumerate(counted) for cell in cells_in(cells & black)}
        puzzle = Puzzle(self.kind.name, grid.rows, grid.cols, self.shown(design, numbers), black)
        return puzzle, completed(changed(puzzle.blank, (mark for each in design.shapes for mark in each.marks(grid))))

    def flaws(self, design: Design, puzzle: Puzzle, solution: str) -> float:
        grid = self.grid
        size = self.grid.size
        black = design.dark.bit_count()
        numbers = list(puzzle.number_at.values())
        areas = [shape.cells.bit_count() for shape in design.shapes]
        upright = grid.areas(grid.everything & ~design.dark & ~sum(shape.cells for shape in design.shapes))
        return (
            above(black, 0.14 * size + 1)
            + 0.25 * (design.dark & grid.beside(design.dark)).bit_count()
            + 0.4 * above(0.55 * (size - black), cells_with(solution, TRIANGLES).bit_count())
            + 0.4 * sum(above(area.bit_count(), _LARGEST_UPRIGHT) for area in upright)
            + 1.0 * above(areas.count(4), 0.5 * len(areas) + 0.5)
            + 0.2 * above(min(0.3 * size, 20), max(areas, default=0))
            + 0.6 * above(numbers.count(0), 0.1 * len(numbers))
            + 0.6 * above(0.55 * black, len(numbers))
        )
