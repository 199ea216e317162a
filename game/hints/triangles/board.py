"""A Shakashaka under reasoning. Besides the player's marks, a cell can be known to hold some triangle."""

from collections.abc import Iterable, Sequence
from typing import Self

from game.hints.engine.board import Board, Finder
from game.hints.engine.deduction import SOME_TRIANGLE, Fills, changes_of
from game.hints.triangles.corners import Block, Options, look_at, points_of
from game.hints.triangles.rectangles import MarkSet, mark_set
from game.rules.grid import Cell, CellSet, cell_set, cells_in, union
from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED, cells_with
from game.rules.puzzle import Puzzle
from game.rules.triangles import FILLINGS

_NOT_EMPTY = frozenset(TRIANGLES)


class TriangleBoard(Board):
    def __init__(self, puzzle: Puzzle, marks: str, known_solution: str | None, finders: Sequence[Finder]) -> None:
        super().__init__(puzzle, known_solution, finders, glance_finders=())
        self.points = points_of(self.grid)
        self.clue_cells = cell_set(puzzle.number_at)
        self.marks = [*marks, SHADED]  # One further cell stands for all outside the board, which is black.
        self.first_marks = marks  # The player sees these in every step, whatever is supposed.
        self.undecided = cells_with(marks, UNDECIDED)
        self.empty = cells_with(marks, EMPTY)
        self.triangles = cells_with(marks, TRIANGLES)  # This includes undecided cells that hold some triangle.
        self._placed_marks: MarkSet | None = None  # These are worked out when they are asked for.

    def copy(self) -> Self:
        twin = super().copy()
        twin.marks = self.marks.copy()
        return twin

    def play(self, cells: CellSet, mark: str) -> None:
        for cell in cells_in(cells):
            self.marks[cell] = mark
        if mark == EMPTY:
            self.empty |= cells
        else:
            self.triangles |= cells
            self._placed_marks = None
        if mark != SOME_TRIANGLE:
            self.undecided &= ~cells
        self.fresh |= cells

    def open_to(self, mark: str) -> CellSet:
        return self.undecided if mark in TRIANGLES else self.blank

    def marked(self, mark: str) -> CellSet:
        if mark in TRIANGLES:
            return cell_set(cell for cell in cells_in(self.triangles) if self.marks[cell] == mark)
        return self.empty if mark == EMPTY else self.triangles

    def fits_known_solution(self, fills: Fills) -> bool:
        solution = self.known_solution
        return solution is not None and all(
            solution[cell] in (TRIANGLES if mark == SOME_TRIANGLE else mark) for cell, mark in changes_of(fills)
        )

    @property
    def blank(self) -> CellSet:
        """Nothing is known of these cells."""
        return self.undecided & ~self.triangles

    @property
    def placed(self) -> CellSet:
        """These cells hold a triangle of which it is known which way it lies."""
        return self.triangles & ~self.undecided

    @property
    def ruled_out(self) -> MarkSet:
        """These marks would contradict the known ones."""
        grid = self.grid
        if self._placed_marks is None:
            marks = "".join(self.marks[: grid.size]).replace(SOME_TRIANGLE, UNDECIDED)
            self._placed_marks = union(mark_set(grid, cells_with(marks, mark), mark) for mark in TRIANGLES)
        wrong_triangles = mark_set(grid, self.empty | self.placed, TRIANGLES) & ~self._placed_marks
        return wrong_triangles | mark_set(grid, self.triangles, EMPTY)

    def citable(self, cells: Iterable[Cell]) -> CellSet:
        """Of these cells, returns those that are neither black nor outside, so that a reason must cite them."""
        return cell_set(cells) & self.grid.everything & ~self.puzzle.blocks

    def blocks_round(self, cell: Cell) -> list[Block]:
        return [self.points.read_block[point](self.marks) for point in self.points.of_cell[cell]]

    def options(self, cell: Cell) -> Options:
        """Returns the marks that fit an undecided cell's eight neighbours."""
        marks = self.marks
        read_block = self.points.read_block
        first, second, third, fourth = self.points.of_cell[cell]  # Unrolled, as every what-if runs this often.
        options = look_at(read_block[first](marks)).options[0].intersection(
            look_at(read_block[second](marks)).options[1],
            look_at(read_block[third](marks)).options[2],
            look_at(read_block[fourth](marks)).options[3],
        )  # fmt: skip
        return options & _NOT_EMPTY if marks[cell] == SOME_TRIANGLE else options

    def conceivable(self, cell: Cell) -> str:
        """Returns the marks that an undecided cell could get if it had no neighbours."""
        return TRIANGLES if self.marks[cell] == SOME_TRIANGLE else FILLINGS
