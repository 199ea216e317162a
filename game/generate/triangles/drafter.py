"""A Shakashaka's packing is reworked until it looks like a published one, and then until it can be solved."""

from itertools import product
from random import Random

from game.generate.drafter import Candidate, Order, Rework, Reworker, random_window
from game.generate.themes import PuzzleTheme
from game.generate.triangles.packing import Packer, Packing, cells_by_number
from game.generate.triangles.tilted import TiltedRectangle, tilted_at, tilted_rectangles
from game.rules.grid import Cell, CellSet, Grid, cell_set, union
from game.rules.marks import differences
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle

_PUBLISHED_MIX = (0.08, 0.24, 0.32, 0.24, 0.12)  # The share of black cells with each number.


def black_cell_liking(only_number: int | None) -> tuple[float, ...]:
    """Returns how gladly a black cell is placed, by the number that it would carry."""
    if only_number is None:
        return 0.5, 1, 1, 1, 1.4
    return tuple(2.0 if number == only_number else 0.4 for number in range(5))


def flaws_of(grid: Grid, packing: Packing, only_number: int | None, mirror: Mirror) -> float:
    """Returns how far the look is from a published puzzle's, counted in cells."""
    triangles = packing.triangles
    triangle_count = triangles.bit_count()
    black_count = packing.black.bit_count()
    white_count = grid.size - black_count
    most_black = 0.13 if only_number is None else 0.15
    diamonds = [shape.sides for shape in packing.shapes].count((1, 1))
    clumped = (packing.black & grid.beside(packing.black)).bit_count()
    excesses = [
        2 * (black_count - most_black * grid.size),
        2 * (0.1 * grid.size - black_count),
        0.57 * white_count - triangle_count,
        triangle_count - 0.645 * white_count,
        2 * (diamonds - 0.53 * len(packing.shapes)),
        clumped - 0.25 * black_count,
    ]
    number_counts = [(cells & packing.black).bit_count() for cells in cells_by_number(grid, triangles)]
    if only_number is None:
        for count, share in zip(number_counts, _PUBLISHED_MIX):
            excesses.append(1.5 * (abs(count - share * black_count) - 0.05 * black_count - 0.5))
    else:
        excesses.append(2 * (0.6 * black_count - number_counts[only_number]))
    if mirror is not Mirror.NONE:
        # Were the solution symmetric too, half of it could be copied.
        mirrored = (triangles & mirror.image(grid, triangles)).bit_count()
        excesses.append((mirrored - 0.8 * triangle_count) / 2)
    return sum(excess for excess in excesses if excess > 0)


# A centrepiece is a rectangle that is laid first and stays. These are its sides, and how often each is tried.
_GRAND_SHAPES = {
    (1, 5): 5, (1, 6): 5, (1, 7): 2, (2, 5): 7, (2, 6): 4, (2, 7): 2, (2, 8): 1, (3, 5): 3, (3, 6): 1, (4, 5): 1,
}  # fmt: skip
_LARGE_SHAPES = {(2, 2): 3, (1, 4): 2, (2, 3): 5, (2, 4): 3, (3, 3): 2, (3, 4): 1}
_GRAND_CHANCE = 0.3
_CELLS_A_CENTREPIECE = 150
_LARGEST_CENTREPIECE = 0.35  # Of the board.
# A clearing is a large upright rectangle, which tight packing would never leave.
_CLEARINGS = ((2, 3), (2, 4), (3, 3), (3, 3), (3, 4))
_CELLS_A_CLEARING = 150
_FLOURISHES_UP_TO = 0.05  # From this plainness on, a board gets neither unasked.
_SMALL_BOARD = 100  # Cells. Up to here, solving all of it again costs no more than a part.
_MOST_BLACK = 0.25  # Of the board, unless it may be plainer than that.
_PATIENCE = 150
_TRIES_A_REWORK = 4
_STALLS_BEFORE_BLACK = 40  # Few techniques finish few boards, so then a cell that they leave open may turn black.
_PAIRS_CHANCE = 0.4  # Of repacking both halves of a symmetric board alike.
# So many flaws are allowed: for each cell at the least and the most plainness, and for each stall.
_FLAWS_A_CELL = 0.02
_PLAINEST_FLAWS_A_CELL = 0.8
_FLAWS_A_STALL = 1 / 40


class TriangleDrafter(Reworker):
    def __init__(self, order: Order, random: Random, plainness: float) -> None:
        super().__init__(order, random, plainness)
        self._numbered_share = random.uniform(0.55, 0.9)
        self._only_number = random.choice((1, 2, 2, 2, 3)) if self.theme is PuzzleTheme.ONE_NUMBER else None
        self._mirror = self.random_mirror()
        self._is_symmetric = self._mirror is not Mirror.NONE
        self._packer = Packer(self.grid, random, self._mirror, black_cell_liking(self._only_number))
        self._most_flaws = (_FLAWS_A_CELL + _PLAINEST_FLAWS_A_CELL * plainness) * self.grid.size + 1
        self.solves_locally = self.grid.size > _SMALL_BOARD
        self._kept: CellSet = 0  # The centrepieces and the clearing.

    def _possible_centrepieces(self) -> list[tuple[TiltedRectangle, int]]:
        """Returns rectangles all over the board, each with its weight."""
        grid = self.grid
        is_grand = self.theme is PuzzleTheme.GRAND
        may_be_grand = min(grid.rows, grid.cols) >= 9 and self.plainness < _FLOURISHES_UP_TO
        weights = (
            _GRAND_SHAPES if is_grand or (may_be_grand and self.random.random() < _GRAND_CHANCE) else _LARGE_SHAPES
        )
        copies = 2 if self._is_symmetric else 1
        possible = []
        for (sides, weight), top in product(weights.items(), range(grid.size)):
            shape = tilted_at(grid, top, self.random.choice((sides, sides[::-1])))
            if shape and (is_grand or copies * shape.cells.bit_count() <= _LARGEST_CENTREPIECE * grid.size):
                possible.append((shape, weight))
        return possible

    def _centrepieces(self) -> tuple[TiltedRectangle, ...]:
        possible = self._possible_centrepieces()
        chosen: list[TiltedRectangle] = []
        for _try in range(1 + self.grid.size // _CELLS_A_CENTREPIECE):
            if not possible:
                break
            shapes, weights = zip(*possible)
            (shape,) = self.random.choices(shapes, weights)
            twin = shape.image(self.grid, self._mirror)
            if twin == shape:
                chosen.append(shape)
            elif not twin.cells & shape.cells:
                chosen += [shape, twin]
            taken = union(each.cells for each in chosen)
            possible = [(other, weight) for other, weight in possible if not other.cells & taken]
        return tuple(chosen)

    def _clearing(self) -> CellSet:
        """The larger the board, the likelier it gets a clearing."""
        grid = self.grid
        if self.plainness > _FLOURISHES_UP_TO or self._only_number is not None:
            return 0
        if self.random.random() * _CELLS_A_CLEARING > grid.size - 50:
            return 0
        height, width = self.random.sample(self.random.choice(_CLEARINGS), 2)
        places = product(range(grid.rows - height + 1), range(grid.cols - width + 1))
        boxes = (grid.box(top, left, height, width) for top, left in places)
        free_boxes = [box for box in boxes if not box & self._kept]
        return self.random.choice(free_boxes) if free_boxes else 0

    def start(self) -> Candidate | None:
        centrepieces = self._centrepieces()
        self._kept = union(shape.cells for shape in centrepieces)
        self._kept |= self._clearing()
        first = self._packer.repacked(Packing(centrepieces, 0), self.grid.everything, self._kept, self._is_symmetric)
        packing = self._polished(first) if first else None
        return self._with_numbers(packing) if packing else None

    def _polished(self, best: Packing) -> Packing | None:
        """Repacks here and there until the look is good enough."""
        flaws = self._flaws(best)
        stalls = 0
        while flaws > self._most_flaws + stalls * _FLAWS_A_STALL:
            stalls += 1
            if stalls > _PATIENCE + self.grid.size:
                self.spent += _PATIENCE // _TRIES_A_REWORK
                return None
            packing = self._repacked(best, self.random.randrange(self.grid.size))
            if packing is None:
                continue
            new_flaws = self._flaws(packing)
            if new_flaws < flaws:
                stalls = 0
            if new_flaws <= flaws:
                best = packing
                flaws = new_flaws
        self._most_flaws = max(self._most_flaws, flaws)
        return best

    def _repacked(self, packing: Packing, cell: Cell) -> Packing | None:
        in_pairs = self._is_symmetric and self.random.random() < _PAIRS_CHANCE
        return self._packer.repacked(packing, random_window(self.grid, cell, 3, self.random), self._kept, in_pairs)

    def rework(self, candidate: Candidate, cell: Cell, stalls: int) -> Rework | None:
        old = Packing(tuple(tilted_rectangles(self.grid, candidate.solution)), candidate.puzzle.blocks)
        if self.goal.techniques is not None and stalls > _STALLS_BEFORE_BLACK and stalls % 2 == 0:
            blacker = self._packer.blacked_out(old, cell)
            return self._rework_to(blacker, candidate) if blacker else None
        most_flaws = max(self._flaws(old), self._most_flaws + stalls * _FLAWS_A_STALL)
        for _try in range(_TRIES_A_REWORK):
            new = self._repacked(old, cell)
            if new and (new.black, new.triangles) != (old.black, old.triangles) and self._flaws(new) <= most_flaws:
                return self._rework_to(new, candidate)
        return None

    def _rework_to(self, packing: Packing, before: Candidate) -> Rework:
        reworked = self._with_numbers(packing)
        changed = cell_set(differences(reworked.solution, before.solution))
        return Rework(reworked, affected=changed | self.grid.around(changed))

    def _with_numbers(self, packing: Packing) -> Candidate:
        grid = self.grid
        every_number = sorted(packing.numbers(grid).items())
        numbers = tuple((cell, number) for cell, number in every_number if self._only_number in (None, number))
        return Candidate(Puzzle(self.kind.name, grid.rows, grid.cols, numbers, packing.black), packing.solution(grid))

    def _flaws(self, packing: Packing) -> float:
        return flaws_of(self.grid, packing, self._only_number, self._mirror)

    def enough_numbers(self, puzzle: Puzzle) -> int:
        return max(1, round(self._numbered_share * puzzle.blocks.bit_count()))

    def is_worthy(self, puzzle: Puzzle) -> bool:
        """Cells that turned black at stalls can leave hardly anything to solve."""
        return bool(puzzle.numbers) and puzzle.blocks.bit_count() <= max(_MOST_BLACK, self.plainness) * self.grid.size
