"""A design is a solved board that can be changed a little at a time. A designer makes, changes and judges designs."""

from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

from game.generate.drafter import Candidate
from game.generate.themes import PuzzleTheme
from game.generate.triangles.tilted import TiltedRectangle, tilted_rectangles
from game.rules import rooms
from game.rules.grid import Cell, CellSet, cell_set, cells_in, grid_of
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.marks import SHADED, cells_with
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle
from tools.journey.plan import BoardPlan

_CLUE_CHANGE_CHANCE = 0.25  # Otherwise a change redraws a part of the board.


class Design(NamedTuple):
    dark: CellSet = 0  # The shaded cells, or the black ones.
    rooms: tuple[CellSet, ...] = ()
    shapes: tuple[TiltedRectangle, ...] = ()
    unnumbered: CellSet = 0  # No number is written in these cells.
    unlettered: CellSet = 0


def excess(value: float, limit: float) -> float:
    return max(0, value - limit)


class Designer(ABC):
    def __init__(self, plan: BoardPlan, random: Random) -> None:
        self.plan = plan
        self.random = random
        self.grid = grid_of(plan.rows, plan.cols)
        self.kind = KINDS[plan.chapter.kind]
        self.has_stars = self.kind.uses(rooms.stars_per_line)
        self.has_letters = self.kind.uses(rooms.room_letters)
        symmetry = Mirror.HALF_TURN if random.random() < 0.6 or self.has_stars else Mirror.LEFT_RIGHT
        self.mirror = symmetry if plan.theme is PuzzleTheme.SYMMETRIC else Mirror.NONE
        self.only_number: int | None = None
        if plan.theme is PuzzleTheme.ONE_NUMBER:
            self.only_number = 0 if self.has_stars else 2

    def adopt(self, level: Level) -> Design | None:
        """Returns the design of a generated board, whose theme later changes keep."""
        puzzle = level.puzzle
        if self.only_number is not None:
            self.only_number = max(puzzle.number_at.values(), default=self.only_number)
        return Design(
            dark=cells_with(level.solution, SHADED),
            rooms=tuple(room.cells for room in puzzle.rooms),
            shapes=tuple(tilted_rectangles(self.grid, level.solution)),
            unnumbered=self.grid.everything & ~cell_set(puzzle.number_at),
            unlettered=self.grid.everything & ~cell_set(cell for cell, _letter in puzzle.letters),
        )

    def with_image(self, cells: CellSet) -> CellSet:
        return self.mirror.with_image(self.grid, cells)

    def window(self, cell: Cell, height: int, width: int) -> CellSet:
        """Returns a random box of this size that holds the cell and lies on the board."""
        row, col = self.grid.place(cell)
        top = max(0, min(row - self.random.randrange(height), self.grid.rows - height))
        left = max(0, min(col - self.random.randrange(width), self.grid.cols - width))
        return self.grid.box(top, left, height, width)

    def some_of(self, cells: CellSet, share: float) -> CellSet:
        return cell_set(cell for cell in cells_in(cells) if self.random.random() < share)

    def changed(self, design: Design, cell: Cell) -> Design | None:
        """Returns the design with one clue more or less near a cell, or with that part made anew."""
        if self.random.random() < _CLUE_CHANGE_CHANCE:
            clue = self.clue_near(design, cell)
            if self.has_letters and self.random.random() < 0.5:
                return design._replace(unlettered=design.unlettered ^ clue)
            return design._replace(unnumbered=design.unnumbered ^ clue)
        height, width = self.random.choices((1, 2, 3), weights=(3, 2, 1), k=2)
        return self.redrawn(design, self.window(cell, height, width))

    def written_numbers(self, design: Design, numbers: dict[Cell, int]) -> tuple[tuple[Cell, int], ...]:
        return tuple(
            (cell, number)
            for cell, number in sorted(numbers.items())
            if not design.unnumbered >> cell & 1 and self.only_number in (None, number)
        )

    @abstractmethod
    def start(self) -> Design | None:
        """Makes a random design, or None if this try fails."""

    @abstractmethod
    def clue_near(self, design: Design, cell: Cell) -> CellSet:
        """Returns a place for a clue near the cell."""

    @abstractmethod
    def redrawn(self, design: Design, window: CellSet) -> Design | None:
        """Returns the design with the part in a window made anew."""

    @abstractmethod
    def solved(self, design: Design) -> Candidate:
        """Returns the design's puzzle and solution."""

    @abstractmethod
    def flaws(self, design: Design, puzzle: Puzzle) -> float:
        """Returns how far the look is from a pleasant one, roughly in cells."""
