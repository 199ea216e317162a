"""What a page's picture is made of. This says what to draw; the interface knows how."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

Point = tuple[int, int]  # A row and a column of grid lines.


class Tone(Enum):
    EVIDENCE = auto()
    SUPPOSED = auto()
    RESULT = auto()
    FAULT = auto()


@dataclass(frozen=True, slots=True)
class Figure:
    cells: int  # Those that it lies on.
    tone: Tone


@dataclass(frozen=True, slots=True)
class Ghost(Figure):
    """A mark that is not on the board."""

    mark: str


@dataclass(frozen=True, slots=True)
class StepNumber(Figure):
    number: int


@dataclass(frozen=True, slots=True)
class Letter(Figure):
    letter: str


@dataclass(frozen=True, slots=True)
class CellOutline(Figure):
    """An outline round the cells."""


@dataclass(frozen=True, slots=True)
class Hatch(Figure):
    """Cells that are cut off."""


@dataclass(frozen=True, slots=True)
class Cross(Figure):
    """Over one cell, or on the spot where two meet."""


@dataclass(frozen=True, slots=True)
class CountLabel(Figure):
    """A count of the cells, or of what they hold, beside the number that it is compared with."""

    text: str


@dataclass(frozen=True, slots=True)
class Run(Figure):
    """An arrow along the cells, which counts the thick borders that it crosses."""


@dataclass(frozen=True, slots=True)
class Fence(Figure):
    """A chain through cells that touch at corners, and on to the edge."""


@dataclass(frozen=True, slots=True)
class Spokes(Figure):
    """Short arrows from one of the cells to each of the others."""

    hub: int


@dataclass(frozen=True, slots=True)
class Opposites(Figure):
    """A line between two cells through the centre of their half turn."""


@dataclass(frozen=True, slots=True)
class Walls(Figure):
    sides: str  # Compass points.


@dataclass(frozen=True, slots=True)
class Angle(Figure):
    point: Point
    start: int  # In wedges of 45 degrees, clockwise from the west.
    span: int


@dataclass(frozen=True, slots=True)
class SlantedLine(Figure):
    """A line along slanted sides. One that ends where it starts is a rectangle."""

    points: tuple[Point, ...]
    has_arrow: bool = False


@dataclass(frozen=True, slots=True)
class Dots(Figure):
    points: tuple[Point, ...]


def cells_under(figures: Iterable[Figure]) -> int:
    cells = 0
    for figure in figures:
        cells |= figure.cells
    return cells
