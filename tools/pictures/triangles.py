"""A Shakashaka is set on a drawing by annealing a packing whose white areas each keep to one colour."""

import math
from random import Random

from game.generate.drafter import Candidate, Order, ProgressReport, Rework, Reworker
from game.generate.triangles.drafter import flaws_of
from game.generate.triangles.packing import Packing
from game.generate.triangles.tilted import TiltedRectangle, tilted_rectangles
from game.rules.grid import Cell, CellSet, cell_set, cells_in, first_cell, only_first, union
from game.rules.marks import differences
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle
from game.rules.tiers import MEDIUM
from tools.pictures.glass import Glass, is_large

MOST_BLACK = 0.25  # Of the board.
_USUAL_BLACK = 0.15
_COST_OF_NO_LARGE_SHAPE = 7
_WORTH_OF_A_DIAMOND_IN_A_LARGE_SHAPE = 0.7
_COST_OF_TOO_MUCH_BLACK = 4  # For each cell.
_COST_OF_AN_UNREACHED_CELL = 2
_HOTTEST, _COLDEST = 1.6, 0.35
_SHAPE_CHANCE = 0.85  # At each free cell.
_SPARE_BLACK_CHANCE = 0.15  # A black cell is a foothold, so some go where no shape needs them.


class GlassPacker:
    def __init__(self, glass: Glass, random: Random, for_numbers_alone: bool = False) -> None:
        """A player who cannot yet follow a slanted side needs small shapes, and a number beside nearly every cell."""
        self._for_numbers_alone = for_numbers_alone
        self._glass = glass
        self._grid = grid = glass.grid
        self._random = random
        shapes = [shape for shape in glass.shapes if not for_numbers_alone or sum(shape.sides) <= 4]
        self._may_be_large = any(map(is_large, shapes))
        self._shapes_over = [[shape for shape in shapes if shape.cells >> cell & 1] for cell in range(grid.size)]
        self._all_blocks = grid.box(0, 0, grid.rows - 1, grid.cols - 1)  # A 2x2 block is named by its top left cell.
        self._first_block = grid.box(0, 0, 2, 2)

    def flaws(self, packing: Packing) -> float:
        """Returns how far the look is from a published puzzle's with large shapes, counted in cells."""
        grid = self._grid
        too_black = _COST_OF_TOO_MUCH_BLACK * max(0, packing.black.bit_count() - int(MOST_BLACK * grid.size))
        flaws = flaws_of(grid, packing, None, Mirror.NONE)
        if self._for_numbers_alone:
            insides = union(shape.cells & ~shape.triangles for shape in packing.shapes)
            unreached = grid.everything & ~(packing.black | grid.beside(packing.black) | grid.rim | insides)
            return flaws / 10 + too_black / 2 + _COST_OF_AN_UNREACHED_CELL * unreached.bit_count()
        flaws += too_black + max(0, packing.black.bit_count() - _USUAL_BLACK * grid.size)
        if self._may_be_large and not any(map(is_large, packing.shapes)):
            flaws += _COST_OF_NO_LARGE_SHAPE
        areas = (math.prod(shape.sides) for shape in packing.shapes)
        return flaws - _WORTH_OF_A_DIAMOND_IN_A_LARGE_SHAPE * sum(area for area in areas if area >= 3)

    def annealed(self, steps_a_cell: int) -> Packing:
        random = self._random
        size = self._grid.size
        best = packing = self._filled([], black=0, freed=self._grid.everything)
        fewest_flaws = flaws = self.flaws(packing)
        steps = steps_a_cell * size
        for step in range(steps):
            other = self.repacked(packing, random.randrange(size))
            other_flaws = self.flaws(other)
            heat = _HOTTEST + (_COLDEST - _HOTTEST) * step / steps
            if other_flaws <= flaws - heat * math.log(1 - random.random()):
                packing, flaws = other, other_flaws
                if flaws < fewest_flaws:
                    best, fewest_flaws = packing, flaws
        return best

    def repacked(self, packing: Packing, cell: Cell) -> Packing:
        """Lays a new shape over a cell, or clears it, and packs anew what that frees."""
        random = self._random
        options = self._shapes_over[cell]
        laid = [random.choice(options)] if options and random.random() < 0.6 else []
        window = laid[0].cells if laid else 1 << cell
        if not laid and random.random() < 0.6:
            window |= self._grid.beside(window)
        freed = window | union(shape.cells for shape in packing.shapes if shape.cells & window)
        freed |= self._grid.beside(freed)
        black = packing.black & ~freed
        if not laid and random.random() < _SPARE_BLACK_CHANCE:
            black |= 1 << cell
        return self._filled(laid + [shape for shape in packing.shapes if not shape.cells & window], black, freed)

    def _filled(self, shapes: list[TiltedRectangle], black: CellSet, freed: CellSet) -> Packing:
        random = self._random
        taken = black | union(shape.cells for shape in shapes)
        cells = list(cells_in(freed & ~taken))
        random.shuffle(cells)
        for cell in cells:
            if taken >> cell & 1 or random.random() > _SHAPE_CHANCE:
                continue
            if fitting := [shape for shape in self._shapes_over[cell] if not shape.cells & taken]:
                shapes.append(random.choice(fitting))
                taken |= shapes[-1].cells
        upright = self._grid.everything & ~taken
        return Packing(tuple(shapes), black | (upright & ~self._squared_off(upright & ~self._glass.mixed)))

    def _faults(self, white: CellSet) -> tuple[CellSet, CellSet, CellSet]:
        """Returns the cells whose right neighbour, or lower one, has another colour, and the blocks that make an L."""
        cols = self._grid.cols
        one_of_a_pair = white ^ white >> 1
        both_of_a_pair = white & white >> 1
        bends = (both_of_a_pair & one_of_a_pair >> cols) | (one_of_a_pair & both_of_a_pair >> cols)
        glass = self._glass
        return both_of_a_pair & glass.unlike_right, white & white >> cols & glass.unlike_below, bends & self._all_blocks

    def _squared_off(self, white: CellSet) -> CellSet:
        """Returns what is left of some cells once enough are black that they form rectangles of one colour each."""

        def faults_without(cell: Cell) -> float:
            across, down, bends = self._faults(white & ~(1 << cell))
            return across.bit_count() + down.bit_count() + bends.bit_count() + 1.2 * self._random.random()

        while True:
            across, down, bends = self._faults(white)
            if across:
                options = only_first(across) | only_first(across) << 1
            elif down:
                options = only_first(down) | only_first(down) << self._grid.cols
            elif bends:
                options = self._first_block << first_cell(bends) & white
            else:
                return white
            white &= ~(1 << min(cells_in(options), key=faults_without))

    def solved(self, packing: Packing, unnumbered: CellSet = 0) -> Candidate:
        grid = self._grid
        numbers = sorted(packing.numbers(grid).items())
        written = tuple((cell, number) for cell, number in numbers if not unnumbered >> cell & 1)
        return Candidate(Puzzle("shakashaka", grid.rows, grid.cols, written, packing.black), packing.solution(grid))


def packing_of(candidate: Candidate) -> Packing:
    puzzle, solution = candidate
    return Packing(tuple(tilted_rectangles(puzzle.grid, solution)), puzzle.blocks)


_STEPS_A_CELL = 20
_POLISH_A_CELL = 15
_TRIES_A_REWORK = 6
_FLAWS_A_STALL = 1 / 12  # A rework may look so much worse for each stall in a row.


class GlassTriangleDrafter(Reworker):
    def __init__(self, glass: Glass, order: Order, random: Random, numbered_share: float) -> None:
        super().__init__(order, random, plainness=0)
        self._packer = GlassPacker(glass, random)
        self._numbered_share = numbered_share

    def start(self) -> Candidate | None:
        return self._packer.solved(self._packer.annealed(_STEPS_A_CELL))

    def draft(self, report: ProgressReport) -> Candidate | None:
        """Reworking leaves black cells that no longer help, so the look is mended wherever the board stays solvable."""
        best = super().draft(report)
        if best is None:
            return None
        packing = packing_of(best)
        flaws = self._packer.flaws(packing)
        unsolvable = set()
        for _step in range(_POLISH_A_CELL * self.grid.size):
            other = self._packer.repacked(packing, self.random.randrange(self.grid.size))
            other_flaws = self._packer.flaws(other)
            if other_flaws < flaws and (candidate := self._packer.solved(other)) not in unsolvable:
                if self.goal.up_to(MEDIUM).left_open(*candidate):
                    unsolvable.add(candidate)
                else:
                    best, packing, flaws = candidate, other, other_flaws
        return best

    def rework(self, candidate: Candidate, cell: Cell, stalls: int) -> Rework | None:
        old = packing_of(candidate)
        most_flaws = self._packer.flaws(old) + 0.5 + stalls * _FLAWS_A_STALL
        for _try in range(_TRIES_A_REWORK):
            new = self._packer.repacked(old, cell)
            if (new.black, new.triangles) != (old.black, old.triangles) and self._packer.flaws(new) <= most_flaws:
                reworked = self._packer.solved(new)
                changed = cell_set(differences(reworked.solution, candidate.solution))
                return Rework(reworked, affected=changed | self.grid.around(changed))
        return None

    def enough_numbers(self, puzzle: Puzzle) -> int:
        return round(self._numbered_share * puzzle.blocks.bit_count())

    def is_worthy(self, puzzle: Puzzle) -> bool:
        return puzzle.blocks.bit_count() <= MOST_BLACK * self.grid.size
