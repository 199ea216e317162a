"""Shakashaka drafts: slanted rectangles packed at random, and black cells that square off the rest."""

from collections.abc import Iterator
from random import Random

from game.generate.draft import Draft
from game.generate.tilted import outline, tilted_rectangles
from game.rules.grid import bits, grid_of
from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED, cells_with, completed
from game.rules.puzzle import Puzzle

# The side lengths of a slanted rectangle, and how often each is tried.
_SHAPES = {
    (1, 1): 26,
    (1, 2): 20,
    (2, 2): 11,
    (1, 3): 7,
    (2, 3): 7,
    (1, 4): 2,
    (2, 4): 3,
    (3, 3): 2,
    (3, 4): 1,
}
_MOST_BLACK = 0.135
_LARGEST_BLANK = 6


class TriangleDrafter:
    """While it is worked on, a board's undecided cells are the white ones outside all slanted rectangles."""

    def __init__(self, kind: str, rows: int, cols: int, random: Random) -> None:
        self._kind, self._grid, self._random = kind, grid_of(rows, cols), random
        self._numbered_share = random.uniform(0.45, 0.85)
        # The cells that the largest slanted rectangle should cover.
        self._showpiece = min(random.uniform(12, 26), rows * cols * random.uniform(0.14, 0.24))

    def start(self) -> Draft:
        return self._filled([UNDECIDED] * self._grid.size, self._grid.everything)

    def rework(self, draft: Draft, cell: int, most_flaws: float) -> Draft | None:
        reworked = self._repacked(draft, cell)
        return reworked if self.flaws(reworked) <= most_flaws else None

    def _repacked(self, draft: Draft, cell: int) -> Draft:
        grid, random = self._grid, self._random
        row, col = grid.place(cell)
        height, width = random.randint(1, 4), random.randint(1, 4)
        window = grid.box(row - random.randrange(height), col - random.randrange(width), height, width)
        cells = list(draft.solution)
        upright = cells_with(draft.solution, EMPTY)
        for *_, shape in tilted_rectangles(grid, draft.solution):
            upright &= ~shape
            if shape & window:
                window |= shape
        for freed in bits(window | upright | grid.beside(window) & draft.puzzle.blocks):
            cells[freed] = UNDECIDED
        return self._filled(cells, window | grid.around(window))

    def _filled(self, cells: list[str], window: int) -> Draft:
        grid, random = self._grid, self._random
        tops = list(bits(window))
        if random.random() < 0.5:
            random.shuffle(tops)
        for chance in (0.75, 0.9):
            for top in tops:
                if cells[top] == UNDECIDED and random.random() < chance:
                    self._place_rectangle(cells, top)
        self._square_off(cells, window)
        solution = completed("".join(cells))
        blocks = cells_with(solution, SHADED)
        numbers = tuple(
            (cell, sum(solution[other] in TRIANGLES for other in grid.neighbours[cell])) for cell in bits(blocks)
        )
        return Draft(Puzzle(self._kind, grid.rows, grid.cols, numbers, blocks), solution, window)

    def _place_rectangle(self, cells: list[str], top: int) -> None:
        grid, random = self._grid, self._random
        row, col = grid.place(top)
        for sides in random.choices(list(_SHAPES), list(_SHAPES.values()), k=2):
            shape = []
            for down, right, mark in outline(*(sides if random.random() < 0.5 else sides[::-1])):
                cell = grid.cell_at(row + down, col + right)
                if cell is None or cells[cell] != UNDECIDED:
                    break
                shape.append((cell, mark))
            else:
                for cell, mark in shape:
                    cells[cell] = mark
                return

    def _square_off(self, cells: list[str], window: int) -> None:
        """Blacken cells until the white between the slanted rectangles is small upright rectangles."""
        grid, random = self._grid, self._random
        white = cells_with("".join(cells), UNDECIDED)
        # A black cell is what gives a puzzle its footholds, so some go where no shape needs them.
        black = sum(1 << cell for cell in bits(white & window) if random.random() < 0.12)
        pending = list(grid.areas(white & ~black & grid.beside(white & ~black)))
        while pending:
            area = pending.pop()
            if area.bit_count() > _LARGEST_BLANK or grid.box(*grid.bounds(area)) != area:
                cell = max(
                    bits(area),
                    key=lambda at: (grid.beside(1 << at) & area).bit_count() + 1.5 * random.random(),
                )
                black |= 1 << cell
                pending += grid.areas(area ^ 1 << cell)
        for cell in bits(black):
            cells[cell] = SHADED

    def flaws(self, draft: Draft) -> float:
        blocks, size = draft.puzzle.blocks.bit_count(), self._grid.size
        triangles = cells_with(draft.solution, TRIANGLES).bit_count()
        shapes = [shape.cells.bit_count() for shape in tilted_rectangles(self._grid, draft.solution)]
        return (
            2 * max(0, blocks - _MOST_BLACK * size - 1)
            + max(0, 0.55 * (size - blocks) - triangles - 2)
            + max(0, triangles - 0.66 * (size - blocks) - 1)
            + 3 * max(0, shapes.count(4) - 0.55 * len(shapes) - 0.5)
            + max(0, self._showpiece - max(shapes, default=0))
        )

    def spare_clues(self, puzzle: Puzzle) -> Iterator[tuple[str, int]]:
        return (("numbers", cell) for cell in self._random.sample(list(puzzle.number_at), len(puzzle.numbers)))

    def fewest_numbers(self, puzzle: Puzzle) -> int:
        return max(1, round(self._numbered_share * puzzle.blocks.bit_count()))

    def is_worthy(self, puzzle: Puzzle) -> bool:
        return bool(puzzle.numbers)
