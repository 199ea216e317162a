"""Solved boards that can be changed a little at a time, and how far each is from a pleasant look."""

from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

from game.generate.mirrors import mirrors_of
from game.generate.themes import Theme
from game.generate.tilted import Tilted, tilted_rectangles
from game.rules import rooms
from game.rules.grid import cell_set, cells_in, grid_of
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.marks import SHADED, cells_with
from game.rules.puzzle import Puzzle
from tools.journey.plan import Order


class Sketch(NamedTuple):
    dark: int = 0  # The shaded cells, or the black ones.
    parts: tuple[int, ...] = ()  # The rooms.
    shapes: tuple[Tilted, ...] = ()
    bare: int = 0  # The cells in which no number is written.
    unlettered: int = 0


def above(value: float, limit: float) -> float:
    return max(0, value - limit)


class Sketcher(ABC):
    def __init__(self, order: Order, random: Random) -> None:
        self.order = order
        self.random = random
        self.grid = grid_of(order.rows, order.cols)
        self.kind = KINDS[order.chapter.kind]
        is_turned = random.random() < 0.6 or self.kind.uses(rooms.stars_per_line)
        self.mirror = mirrors_of(self.grid)[not is_turned] if order.theme is Theme.SYMMETRIC else None
        self.only = 0 if self.kind.uses(rooms.stars_per_line) else 2  # The number of a board with one number.

    def adopt(self, level: Level) -> Sketch | None:
        """The sketch of a generated board, whose theme later changes keep."""
        puzzle = level.puzzle
        self.only = max(puzzle.number_at.values(), default=self.only)
        return Sketch(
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

    def changed(self, sketch: Sketch, cell: int) -> Sketch | None:
        """With one clue more or less near a cell, or with that part made anew."""
        if self.random.random() < 0.25:
            clue = self.clue_near(sketch, cell)
            if self.kind.uses(rooms.room_letters) and self.random.random() < 0.5:
                return sketch._replace(unlettered=sketch.unlettered ^ clue)
            return sketch._replace(bare=sketch.bare ^ clue)
        return self.redrawn(sketch, self.window(cell, *self.random.choices((1, 2, 3), (3, 2, 1), k=2)))

    def shown(self, sketch: Sketch, numbers: dict[int, int]) -> tuple[tuple[int, int], ...]:
        kept = ((cell, number) for cell, number in sorted(numbers.items()) if not sketch.bare >> cell & 1)
        return tuple(clue for clue in kept if self.order.theme is not Theme.ONE_NUMBER or clue[1] == self.only)

    @abstractmethod
    def start(self) -> Sketch | None: ...

    @abstractmethod
    def clue_near(self, sketch: Sketch, cell: int) -> int: ...

    @abstractmethod
    def redrawn(self, sketch: Sketch, window: int) -> Sketch | None: ...

    @abstractmethod
    def solved(self, sketch: Sketch) -> tuple[Puzzle, str]: ...

    @abstractmethod
    def flaws(self, sketch: Sketch, puzzle: Puzzle, solution: str) -> float:
        """Roughly, in cells."""
