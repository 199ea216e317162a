"""A Shakashaka under reasoning. Besides the player's marks, a cell can be known to hold some triangle."""

from collections.abc import Sequence
from typing import Self

from game.hints.engine.board import Board, Finder
from game.hints.engine.deduction import SOME_TRIANGLE, Fills, changes_of
from game.hints.triangles.corners import Block, Options, corners_of, look_at
from game.hints.triangles.rectangles import Choices
from game.rules.grid import cell_set, cells_in
from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED, cells_with
from game.rules.puzzle import Puzzle
from game.rules.triangles import FILLINGS

_NOT_EMPTY = frozenset(TRIANGLES)


class TriangleBoard(Board):
    def __init__(self, puzzle: Puzzle, marks: str, guide: str | None, rules: Sequence[Finder]) -> None:
        super().__init__(puzzle, guide, rules, ())
        self.corners = corners_of(self.grid)
        self.clue_cells = cell_set(puzzle.number_at)
        self.marks = [*marks, SHADED]  # All outside the board is black.
        self.undecided = cells_with(marks, UNDECIDED)
        self.empty = cells_with(marks, EMPTY)
        self.triangles = cells_with(marks, TRIANGLES)  # With those that are undecided but hold some triangle.
        self._placed: int | None = None  # The triangles as `Choices`, once they are asked for.

    def copy(self) -> Self:
        twin = super().copy()
        twin.marks = self.marks.copy()
        return twin

    def play(self, cells: int, mark: str) -> None:
        for cell in cells_in(cells):
            self.marks[cell] = mark
        if mark == EMPTY:
            self.empty |= cells
        else:
            self.triangles |= cells
            self._placed = None
        if mark != SOME_TRIANGLE:
            self.undecided &= ~cells
        self.fresh |= cells

    def open_to(self, mark: str) -> int:
        return self.undecided if mark in TRIANGLES else self.undecided & ~self.triangles

    def marked(self, mark: str) -> int:
        if mark in TRIANGLES:
            return cell_set(cell for cell in cells_in(self.triangles) if self.marks[cell] == mark)
        return self.empty if mark == EMPTY else self.triangles

    def fits_guide(self, fills: Fills) -> bool:
        guide = self.guide
        return guide is not None and all(
            guide[cell] in (TRIANGLES if mark == SOME_TRIANGLE else mark) for cell, mark in changes_of(fills)
        )

    @property
    def blank(self) -> int:
        """The cells of which nothing is known."""
        return self.undecided & ~self.triangles

    @property
    def barred(self) -> int:
        """The `Choices` that the known marks rule out."""
        grid = self.grid
        placed = self.triangles & ~self.undecided
        if self._placed is None:
            marks = "".join(self.marks[:-1]).replace(SOME_TRIANGLE, UNDECIDED)
            self._placed = sum(Choices.of(grid, cells_with(marks, mark), mark) for mark in TRIANGLES)
        return Choices.of(grid, self.empty | placed, TRIANGLES) & ~self._placed | Choices.of(
            grid, self.triangles, EMPTY
        )

    def cited(self, cells: Sequence[int]) -> int:
        """Of these cells, those that are neither black nor outside, so that a reason must cite them."""
        return cell_set(cells) & self.grid.everything & ~self.puzzle.blocks

    def blocks_round(self, cell: int) -> list[Block]:
        return [self.corners.block[point](self.marks) for point in self.corners.of_cell[cell]]

    def options(self, cell: int) -> Options:
        """The marks that fit an undecided cell's eight neighbours."""
        marks = self.marks
        block = self.corners.block
        first, second, third, fourth = self.corners.of_cell[cell]
        options = look_at(block[first](marks)).options[0].intersection(
            look_at(block[second](marks)).options[1],
            look_at(block[third](marks)).options[2],
            look_at(block[fourth](marks)).options[3],
        )  # fmt: skip
        return options & _NOT_EMPTY if marks[cell] == SOME_TRIANGLE else options

    def conceivable(self, cell: int) -> str:
        return TRIANGLES if self.marks[cell] == SOME_TRIANGLE else FILLINGS
