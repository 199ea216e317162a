"""Shakashaka drafts: a packing is reworked until it looks like a published one, and then until it can be solved."""

from itertools import product
from random import Random

from game.generate.drafter import Candidate, Order
from game.generate.mirrors import random_mirror
from game.generate.reworker import Reworker
from game.generate.rooms import layouts
from game.generate.themes import PuzzleTheme
from game.generate.triangles.packing import Packer, Packing, by_number
from game.generate.triangles.tilted import Tilted, tilted_at, tilted_rectangles
from game.rules.grid import cell_set, cells_in
from game.rules.marks import EMPTY, SHADED, changed, differences
from game.rules.puzzle import Puzzle

# The rectangles that are laid first and stay, and how often each is tried.
_GRAND_SHAPES = {
    (1, 5): 5,
    (1, 6): 5,
    (1, 7): 2,
    (2, 5): 7,
    (2, 6): 4,
    (2, 7): 2,
    (2, 8): 1,
    (3, 5): 3,
    (3, 6): 1,
    (4, 5): 1,
}
_LARGE_SHAPES = {(2, 2): 3, (1, 4): 2, (2, 3): 5, (2, 4): 3, (3, 3): 2, (3, 4): 1}
_GRAND_CHANCE = 0.3
_CELLS_A_CENTREPIECE = 150
_CLEARINGS = ((2, 3), (2, 4), (3, 3), (3, 3), (3, 4))
_CELLS_A_CLEARING = 150
_FLOURISHES_UP_TO = 0.05  # The plainness from which a board gets neither unasked.
_LIKING = (0.5, 1, 1, 1, 1.4)  # For a black cell, by its number.
_MIX = (0.08, 0.24, 0.32, 0.24, 0.12)  # The share of black cells with each number.
_PATIENCE = 150
_TRIES_A_REWORK = 4
# The flaws allowed: for each cell at the least and the most plainness, and for each stall.
_FLAWS = 0.02
_PLAINEST_FLAWS = 0.8
_FLAWS_A_STALL = 1 / 40


class TriangleDrafter(Reworker):
    def __init__(self, order: Order, random: Random, plainness: float) -> None:
        super().__init__(order, random, plainness)
        self._numbered_share = random.uniform(0.55, 0.9)
        self._only = random.choice((1, 2, 2, 2, 3)) if self.theme is PuzzleTheme.ONE_NUMBER else None
        self._mirror = random_mirror(self.grid, random) if self.theme is PuzzleTheme.SYMMETRIC else None
        liking = _LIKING if self._only is None else tuple(0.4 + 1.6 * (number == self._only) for number in range(5))
        self._packer = Packer(self.grid, random, self._mirror, liking)
        self._most_flaws = (_FLAWS + _PLAINEST_FLAWS * plainness) * self.grid.size + 1
        self._kept = 0

    def _centrepieces(self) -> tuple[Tilted, ...]:
        grid = self.grid
        random = self.random
        is_grand = self.theme is PuzzleTheme.GRAND
        may_be_grand = min(grid.rows, grid.cols) >= 9 and self.plainness < _FLOURISHES_UP_TO
        weights = _GRAND_SHAPES if is_grand or (may_be_grand and random.random() < _GRAND_CHANCE) else _LARGE_SHAPES
        fitting = [
            (shape, weight)
            for sides, weight in weights.items()
            for top in range(grid.size)
            if (shape := tilted_at(grid, top, random.choice((sides, sides[::-1]))))
            and (is_grand or shape.cells.bit_count() * (2 if self._mirror else 1) <= 0.35 * grid.size)
        ]
        chosen: list[Tilted] = []
        for _ in range(1 + grid.size // _CELLS_A_CENTREPIECE):
            if fitting:
                (shape,) = random.choices(*zip(*fitting))
                twins = [self._packer.twin(shape)] if self._mirror else []
                if not any(twin != shape and twin.cells & shape.cells for twin in twins):
                    chosen += dict.fromkeys([shape, *twins])
                    taken = sum(each.cells for each in chosen)
                    fitting = [each for each in fitting if not each[0].cells & taken]
        return tuple(chosen)

    def _clearing(self) -> int:
        """Now and then a large upright rectangle, which tight packing would never leave."""
        grid = self.grid
        random = self.random
        if self.plainness > _FLOURISHES_UP_TO or self._only or random.random() * _CELLS_A_CLEARING > grid.size - 50:
            return 0
        height, width = random.sample(random.choice(_CLEARINGS), 2)
        places = product(range(grid.rows - height + 1), range(grid.cols - width + 1))
        boxes = [box for place in places if not (box := grid.box(*place, height, width)) & self._kept]
        return random.choice(boxes) if boxes else 0

    def start(self) -> Candidate | None:
        grid = self.grid
        centrepieces = self._centrepieces()
        self._kept = sum(shape.cells for shape in centrepieces)
        self._kept |= self._clearing()
        best = self._packer.repacked(Packing(centrepieces, 0), grid.everything, self._kept, bool(self._mirror))
        if best is None:
            return None
        flaws = self._flaws(best)
        stalls = 0
        while flaws > self._most_flaws + stalls * _FLAWS_A_STALL:
            if (stalls := stalls + 1) > _PATIENCE + grid.size:
                self.spent += _PATIENCE // _TRIES_A_REWORK
                return None
            packing = self._repacked(best, self.random.randrange(grid.size))
            if packing and (new_flaws := self._flaws(packing)) <= flaws:
                best, flaws, stalls = packing, new_flaws, stalls * (new_flaws == flaws)
        self._most_flaws = max(self._most_flaws, flaws)
        return self._drafted(best)

    def _repacked(self, packing: Packing, cell: int) -> Packing | None:
        in_pairs = self._mirror is not None and self.random.random() < 0.4
        return self._packer.repacked(packing, layouts.window(self.grid, cell, 3, self.random), self._kept, in_pairs)

    def rework(self, draft: Candidate, cell: int, stalls: int) -> tuple[Candidate, int] | None:
        old = Packing(tuple(tilted_rectangles(self.grid, draft.solution)), draft.puzzle.blocks)
        most_flaws = max(self._flaws(old), self._most_flaws + stalls * _FLAWS_A_STALL)
        for _ in range(_TRIES_A_REWORK):
            new = self._repacked(old, cell)
            if new and (new.black, new.triangles) != (old.black, old.triangles) and self._flaws(new) <= most_flaws:
                reworked = self._drafted(new)
                moved = cell_set(differences(reworked.solution, draft.solution))
                return reworked, moved | self.grid.around(moved)
        return None

    def _drafted(self, packing: Packing) -> Candidate:
        grid = self.grid
        black = packing.black
        marks = [mark for shape in packing.shapes for mark in shape.marks(grid)]
        solution = changed(EMPTY * grid.size, marks + [(cell, SHADED) for cell in cells_in(black)])
        numbers = sorted(
            (cell, number)
            for number, cells in enumerate(by_number(grid, packing.triangles))
            for cell in cells_in(cells & black if self._only in (None, number) else 0)
        )
        return Candidate(Puzzle(self.kind.name, grid.rows, grid.cols, tuple(numbers), black), solution)

    def _flaws(self, packing: Packing) -> float:
        """How far the look is from a published puzzle's, counted in cells."""
        grid = self.grid
        shapes = packing.shapes
        triangles = packing.triangles
        black = packing.black.bit_count()
        white = grid.size - packing.black.bit_count()
        counts = [(cells & packing.black).bit_count() for cells in by_number(grid, triangles)]
        excesses = [
            2 * (black - (0.13 if self._only is None else 0.15) * grid.size),
            2 * (0.1 * grid.size - black),
            0.57 * white - triangles.bit_count(),
            triangles.bit_count() - 0.645 * white,
            2 * (sum(shape.sides == (1, 1) for shape in shapes) - 0.53 * len(shapes)),
            (packing.black & grid.beside(packing.black)).bit_count() - 0.25 * black,
        ]
        if self._only is None:
            excesses += [1.5 * (abs(count - share * black) - 0.05 * black - 0.5) for count, share in zip(counts, _MIX)]
        else:
            excesses.append(2 * (0.6 * black - counts[self._only]))
        if self._mirror:
            # Were the solution symmetric too, half of it could be copied.
            excesses.append(((triangles & self._mirror.image(triangles)).bit_count() - 0.8 * triangles.bit_count()) / 2)
        return sum(excess for excess in excesses if excess > 0)

    def spare_clues(self, puzzle: Puzzle) -> list[int]:
        return self.random.sample(list(puzzle.number_at), len(puzzle.numbers))

    def enough_numbers(self, puzzle: Puzzle) -> int:
        return max(1, round(self._numbered_share * puzzle.blocks.bit_count()))

    def is_worthy(self, puzzle: Puzzle) -> bool:
        return bool(puzzle.numbers)
