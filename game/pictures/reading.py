"""What comes of a picture. It is plain data, so the window can hold it without loading numpy or Pillow."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.grid import CellSet
from game.rules.puzzle import Puzzle

Place = tuple[float, float]  # From the picture's top left, as shares of its width and height.
Corners = tuple[Place, ...]  # Four, clockwise from the board's top left.


class Doubt(Enum):
    UNCLEAR = auto()
    CUT_OFF = auto()
    NO_SOLUTION = auto()
    SEVERAL_SOLUTIONS = auto()


@dataclass(frozen=True)
class Reading:
    puzzle: Puzzle
    doubt: Doubt | None
    doubtful: CellSet  # The cells to compare with the picture. A doubt need not have any.
    crossings: tuple[tuple[Place, ...], ...]  # Where the board's lines cross, in rows.

    @property
    def corners(self) -> Corners:
        top, bottom = self.crossings[0], self.crossings[-1]
        return top[0], top[-1], bottom[-1], bottom[0]
