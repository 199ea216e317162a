"""This designer makes Shakashaka, with the generator's packer and its measure of looks."""

from random import Random

from game.generate.drafter import Candidate
from game.generate.themes import GRAND_TILTED_SIDE, PuzzleTheme
from game.generate.triangles.drafter import black_cell_liking, flaws_of
from game.generate.triangles.packing import Packer, Packing
from game.generate.triangles.tilted import tilted_at
from game.rules.grid import Cell, CellSet, cells_in
from game.rules.level import Level
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle
from tools.journey.designer import Design, Designer, excess
from tools.journey.plan import BoardPlan

_LEAST_NUMBERED = 0.55  # Of the black cells.


class TriangleDesigner(Designer):
    def __init__(self, plan: BoardPlan, random: Random) -> None:
        super().__init__(plan, random)
        self._kept: CellSet = 0  # The grand rectangle.

    def adopt(self, level: Level) -> Design | None:
        design = super().adopt(level)
        if design and self.plan.theme is PuzzleTheme.GRAND:
            self._kept = max(design.shapes, key=lambda shape: max(shape.sides)).cells
        return design

    def start(self) -> Design | None:
        if self.plan.theme is not PuzzleTheme.GRAND:
            return self.redrawn(Design(), self.grid.everything)
        sides = GRAND_TILTED_SIDE + self.random.randint(0, 1), self.random.randint(2, 3)
        down_left, down_right = self.random.sample(sides, 2)
        grand = tilted_at(self.grid, self.random.randrange(self.grid.size), (down_left, down_right))
        if grand is None:
            return None
        self._kept = grand.cells
        return self.redrawn(Design(shapes=(grand,)), self.grid.everything)

    def clue_near(self, design: Design, cell: Cell) -> CellSet:
        nearest = sorted(cells_in(design.dark), key=lambda other: self.grid.distance(cell, other))[:3]
        return self.with_image(1 << self.random.choice(nearest)) if nearest else 0

    def redrawn(self, design: Design, window: CellSet) -> Design | None:
        packer = Packer(self.grid, self.random, self.mirror, black_cell_liking(self.only_number))
        in_pairs = self.mirror is not Mirror.NONE
        packing = packer.repacked(Packing(design.shapes, design.dark), window, self._kept, in_pairs)
        if packing is None:
            return None
        newly_unnumbered = self.with_image(self.some_of(packing.black & ~design.dark, 0.1))
        unnumbered = (design.unnumbered & design.dark) | newly_unnumbered
        return Design(packing.black, shapes=packing.shapes, unnumbered=unnumbered)

    def solved(self, design: Design) -> Candidate:
        grid = self.grid
        packing = Packing(design.shapes, design.dark)
        numbers = self.written_numbers(design, packing.numbers(grid))
        return Candidate(Puzzle(self.kind.name, grid.rows, grid.cols, numbers, design.dark), packing.solution(grid))

    def flaws(self, design: Design, puzzle: Puzzle) -> float:
        """A symmetric solution is no flaw here, as it makes a rare stall come twice."""
        looks = flaws_of(self.grid, Packing(design.shapes, design.dark), self.only_number, Mirror.NONE)
        return looks / 2 + 0.6 * excess(_LEAST_NUMBERED * design.dark.bit_count(), len(puzzle.numbers))
