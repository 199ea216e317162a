"""What comes of an image. It is plain data, so the window can hold it without loading numpy or Pillow."""

from dataclasses import dataclass
from enum import Enum

from game.rules.grid import CellSet
from game.rules.puzzle import Puzzle
from game.words import Words, _

Place = tuple[float, float]  # From the image's top left, as shares of its width and height.
Corners = tuple[Place, ...]  # Four, clockwise from the board's top left.
PREVIEW_MARGIN = 0.5  # In cells, round a board that is cut from its image.
NO_BOARD = _("No Shakashaka or Heyawake was found in the picture.")


class Doubt(Enum):
    UNCLEAR = _("Some cells in the picture are unclear.")
    PLAYED = _("The board in the picture is already played, and its marks cannot be read.")
    HIDDEN_NUMBER = _("Is a number hidden under the shading in the picture?")
    CUT_OFF = _("The board in the picture seems to be cut off.")
    NO_SOLUTION = _("As it was read, the puzzle in the picture has no solution.")
    SEVERAL_SOLUTIONS = _("As it was read, the puzzle in the picture has several solutions.")

    @property
    def words(self) -> Words:
        return self.value


@dataclass(frozen=True)
class Reading:
    puzzle: Puzzle
    marks: str
    doubt: Doubt | None
    doubtful: CellSet  # The cells to compare with the image. A doubt need not have any.
    crossings: tuple[tuple[Place, ...], ...]  # Where the board's lines cross, in rows.
    remark: Words | None = None  # What was guessed or left out.

    @property
    def corners(self) -> Corners:
        top, bottom = self.crossings[0], self.crossings[-1]
        return top[0], top[-1], bottom[-1], bottom[0]


@dataclass(frozen=True, eq=False)
class Pixels:
    size: tuple[int, int]
    rgb: bytes


@dataclass(frozen=True)
class Viewing:
    whole: Pixels
    readings: list[Reading]
    boards: list[Pixels]  # For each reading, its part of the image, straightened.
