"""A Shakashaka under reasoning. A fact is one option that one cell lacks: bit 5 * cell + option."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Self

from game.hints.board import Board
from game.hints.deduction import SUPPOSE, Deduction
from game.hints.triangles.corners import ANY, ANY_TRIANGLE, EMPTY_ONLY, MARK, OPTION, narrowings
from game.rules.grid import Grid, bits, first_bit, mask_of
from game.rules.marks import UNDECIDED, cells_with
from game.rules.puzzle import Puzzle
from game.rules.triangles import BLACK_SIDES, CORNER_OFFSETS, STEPS

Block = tuple[int, int, int, int]
_BROKEN_BY = {
    "three-whites": "l-shape", "no-l": "l-shape", "clue-met": "clue-over", "clue-needs": "clue-short",
}  # fmt: skip
_BACKED_AGAINST = {
    step: sum(option for mark, option in OPTION.items() if side in BLACK_SIDES[mark]) | EMPTY_ONLY
    for side, step in STEPS.items()
}


@lru_cache(maxsize=8)
def corners_of(grid: Grid) -> list[tuple[Block, ...]]:
    """For each cell, the blocks round its four corners, such that it is at position 0 in the first.

    Everything outside the board is the one extra cell `grid.size`.
    """

    def block(row: int, col: int) -> Block:
        a, b, c, d = (grid.cell_at(row + down, col + right) for down, right in CORNER_OFFSETS)
        return tuple(grid.size if cell is None else cell for cell in (a, b, c, d))  # type: ignore[return-value]

    return [
        tuple(block(row - down, col - right) for down, right in CORNER_OFFSETS)
        for row in range(grid.rows)
        for col in range(grid.cols)
    ]


def _options_by_walls(puzzle: Puzzle) -> list[int]:
    """A triangle turns a black side to each wall beside it. Players see that at a glance, so it is no step."""
    grid, blank = puzzle.grid, puzzle.blank
    options = [ANY if mark == UNDECIDED else 0 for mark in blank] + [0]
    for cell in bits(grid.rim | grid.beside(puzzle.blocks)):
        row, col = grid.place(cell)
        for (down, right), fitting in _BACKED_AGAINST.items():
            other = grid.cell_at(row + down, col + right)
            if other is None or blank[other] != UNDECIDED:
                options[cell] &= fitting
        if options[cell] == EMPTY_ONLY:
            options[cell] = ANY  # A corridor decides the cell, and that is a step.
    return options


def narrowing(name: str, cell: int, removed: int, uses: int, clues: int = 0, area: int = 0) -> Deduction:
    return Deduction(name, 1 << cell, "", uses, removed << 5 * cell, clues, area)


class TriangleBoard(Board):
    def __init__(self, puzzle: Puzzle, marks: str, guide: str | None) -> None:
        self.puzzle, self.grid, self.guide = puzzle, puzzle.grid, guide
        self.corners = corners_of(self.grid)
        self.clue_cells = mask_of(puzzle.number_at)
        self.options = _options_by_walls(puzzle)
        self.undecided = cells_with(marks, UNDECIDED)
        for cell in bits(self.grid.everything & ~self.undecided & ~puzzle.blocks):
            self.options[cell] = OPTION[marks[cell]]
        self.fresh = self.grid.everything
        self.trail, self.broken = [], []

    def copy(self) -> Self:
        twin = super().copy()
        twin.options = self.options.copy()
        return twin

    def play(self, cells: int, mark: str) -> None:
        for cell in bits(cells):
            self.options[cell] = OPTION[mark]
        self.undecided &= ~cells
        self.fresh |= cells

    def marks_behind(self, facts: int) -> int:
        """The player's marks that these facts come from; the others come from the walls."""
        return mask_of(fact // 5 for fact in bits(facts)) & self.grid.everything & ~self.undecided & ~self.puzzle.blocks

    def clue_state(self, clue: int) -> tuple[list[int], list[int], list[int]]:
        """The cells beside a clue that hold some triangle, that are empty, and that may be either."""
        sure, empty, unsure = [], [], []
        for cell in self.grid.neighbours[clue]:
            options = self.options[cell]
            if options == EMPTY_ONLY:
                empty.append(cell)
            elif options & EMPTY_ONLY:
                unsure.append(cell)
            elif options:
                sure.append(cell)
        return sure, empty, unsure

    def clue_steps(self, clue: int) -> Iterator[Deduction]:
        sure, empty, unsure = self.clue_state(clue)
        missing = self.puzzle.number_at[clue] - len(sure)
        if 0 < missing < len(unsure) or not (missing or unsure):
            return
        if missing <= 0:
            name, removed, uses = "clue-met", ANY_TRIANGLE, sum(EMPTY_ONLY << 5 * cell for cell in sure)
        else:
            name, removed, uses = "clue-needs", EMPTY_ONLY, sum(ANY_TRIANGLE << 5 * cell for cell in empty)
        if not 0 <= missing <= len(unsure):
            yield Deduction(_BROKEN_BY[name], 1 << clue, "", uses, 0, 1 << clue)
        else:
            for cell in unsure:
                yield narrowing(name, cell, removed, uses, 1 << clue)

    def corner_steps(self, blocks: Iterable[Block]) -> Iterator[Deduction]:
        options = self.options
        for block in blocks:
            a, b, c, d = block
            for position, removed, reason, premises in narrowings(options[a], options[b], options[c], options[d]):
                uses = 0
                for at, lacking in premises:
                    uses |= lacking << 5 * block[at]
                cell = block[position]
                yield Deduction(reason, 1 << cell, "", uses, removed << 5 * cell, 0, 0, block)

    def advance(self) -> None:
        fresh, self.fresh = self.fresh, 0
        corners = self.corners
        steps = list(self.corner_steps({block for cell in bits(fresh) for block in corners[cell]}))
        for clue in bits((fresh | self.grid.beside(fresh)) & self.clue_cells):
            steps += self.clue_steps(clue)
        steps.sort(key=plainest_first)
        for step in steps:
            self.apply(step)

    def apply(self, step: Deduction) -> None:
        if not step.gives:
            self.broken.append(step)
            return
        cell = step.cells.bit_length() - 1
        before, removed = self.options[cell], step.gives >> 5 * cell
        if not before & ~removed:
            uses = step.uses | (ANY ^ removed) << 5 * cell
            name = _BROKEN_BY.get(step.name, "stuck" if step.name == "dead-end" else "no-fit")
            self.broken.append(Deduction(name, step.clues or step.cells, "", uses, 0, step.clues, 0, step.numbers))
        elif before & removed:
            self.options[cell] = before & ~removed
            step.restates, step.gives = step.gives, (before & removed) << 5 * cell
            self.trail.append(step)
            self.fresh |= step.cells

    def suppositions(self, cell: int) -> Iterator[Deduction]:
        options = self.options[cell]
        if options not in MARK:
            doubtful = options & ~OPTION[self.guide[cell]] if self.guide else options
            choices = [1 << at for at in bits(doubtful)]
            if options & EMPTY_ONLY and doubtful & ANY_TRIANGLE == options & ANY_TRIANGLE not in MARK:
                choices.insert(0, options & ANY_TRIANGLE)
            for choice in choices:
                kept = choice if choice in MARK else ANY_TRIANGLE
                yield narrowing(SUPPOSE, cell, ANY ^ kept, 0)

    def denial(self, supposition: Deduction) -> Deduction:
        cell = first_bit(supposition.cells)
        return narrowing("what-if", cell, ANY ^ supposition.restates >> 5 * cell, 0)


def marks_of(options: int) -> str:
    return "".join(MARK[1 << at] for at in bits(options))


def walled_in(looks: Iterable[Deduction], options: list[int]) -> dict[int, str]:
    """The other cells that these looks rest on and that are still open, with the marks left to each."""
    cells = (fact // 5 for look in looks for fact in bits(look.uses) if not look.cells >> fact // 5 & 1)
    return {cell: marks_of(options[cell]) for cell in cells if 1 < options[cell].bit_count() < 5}


def plainest_first(step: Deduction) -> tuple[int, int]:
    return -step.gives.bit_count(), step.uses.bit_count()
