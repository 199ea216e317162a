"""Solved boards that can be changed a little at a time, and how far each is from a pleasant look."""

from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

from game.generate.mirrors import mirrors_of
from game.generate.themes import PuzzleTheme
from game.generate.triangles.tilted import Tilted, tilted_rectangles
from game.rules import rooms
from game.rules.grid import cell_set, cells_in, grid_of
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.marks import SHADED, cells_with
from game.rules.puzzle import Puzzle
from tools.journey.plan import BoardPlan


class Design(NamedTuple):
    dark: int = 0  # The shaded cells, or the black ones.
    parts: tuple[int, ...] = ()  # The rooms.
    shapes: tuple[Tilted, ...] = ()
    bare: int = 0  # The cells in which no number is written.
    unlettered: int = 0


def above(value: float, limit: float) -> float:
    return max(0, value - limit)


class Designer(ABC):
    def __init__(self, order: BoardPlan, random: Random) -> None:
        self.order = order
        self.random = random
        self.grid = grid_of(order.rows, order.cols)
        self.kind = KINDS[order.chapter.kind]
        is_turned = random.random() < 0.6 or self.kind.uses(rooms.stars_per_line)
        self.mirror = mirrors_of(self.grid)[not is_turned] if order.theme is PuzzleTheme.SYMMETRIC else None
        self.only = 0 if self.kind.uses(rooms.stars_per_line) else 2  # The number of a board with one number.

    def adopt(self, level: Level) -> Design | None:
        """The sketch of a generated board, whose theme later changes keep."""
        puzzle = level.puzzle
        self.only = max(puzzle.number_at.values(), default=self.only)
        return Design(
            cells_with(level.solution, SHADED),
            tuple(room.cells for room in puzzle.rooms),
            tuple(tilted_rectangles(self.grid, level.solution)),
            self.grid.everything & ~cell_set(puzzle.number_at),
            self.grid.everything & ~cell_set(cell for cell, _ in puzzle.letters),
        )

    def both(self, cells: int) -> int:
        return self.mirror.both(cells) if self.mirror else cells

    def window(self, cell: int, height: int, width: int) -> int:
        row, col = self.grid.place(cell)
        top = max(0, min(row - self.random.randrange(height), self.grid.rows - height))
        left = max(0, min(col - self.random.randrange(width), self.grid.cols - width))
        return self.grid.box(top, left, height, width)

    def some_of(self, cells: int, share: float) -> int:
        return cell_set(cell for cell in cells_in(cells) if self.random.random() < share)

    def changed(self, design: Design, cell: int) -> Design | None:
        """With one clue more or less near a cell, or with that part made anew."""
        if self.random.random() < 0.25:
            clue = self.clue_near(design, cell)
            if self.kind.uses(rooms.room_letters) and self.random.random() < 0.5:
                return design._replace(unlettered=design.unlettered ^ clue)
            return design._replace(bare=design.bare ^ clue)
        return self.redrawn(design, self.window(cell, *self.random.choices((1, 2, 3), (3, 2, 1), k=2)))

    def shown(self, design: Design, numbers: dict[int, int]) -> tuple[tuple[int, int], ...]:
        kept = ((cell, number) for cell, number in sorted(numbers.items()) if not design.bare >> cell & 1)
        return tuple(clue for clue in kept if self.order.theme is not PuzzleTheme.ONE_NUMBER or clue[1] == self.only)

    @abstractmethod
    def start(self) -> Design | None: ...

    @abstractmethod
    def clue_near(self, design: Design, cell: int) -> int: ...

    @abstractmethod
    def redrawn(self, design: Design, window: int) -> Design | None: ...

    @abstractmethod
    def solved(self, design: Design) -> tuple[Puzzle, str]: ...

    @abstractmethod
    def flaws(self, design: Design, puzzle: Puzzle, solution: str) -> float:
        """Roughly, in cells."""
