"""A page's picture is made of figures. They say what to draw; the interface knows how."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from game.rules.grid import Cell, CellSet, union

GridPoint = tuple[int, int]  # A row and a column of grid lines.


class Tone(Enum):
    EVIDENCE = auto()
    SUPPOSED = auto()
    RESULT = auto()
    FAULT = auto()


@dataclass(frozen=True, slots=True)
class Figure:
    cells: CellSet  # It lies on these.
    tone: Tone


@dataclass(frozen=True, slots=True)
class Ghost(Figure):
    """A ghost is a mark that is not on the board."""

    mark: str


@dataclass(frozen=True, slots=True)
class Wiped(Figure):
    """The cells are shown without the player's marks, which are wrong or beside the point."""


@dataclass(frozen=True, slots=True)
class StepNumber(Figure):
    number: int


@dataclass(frozen=True, slots=True)
class Letter(Figure):
    letter: str


@dataclass(frozen=True, slots=True)
class CellOutline(Figure):
    """An outline runs round the cells."""


@dataclass(frozen=True, slots=True)
class Hatch(Figure):
    """Hatching shows cells that are cut off."""


@dataclass(frozen=True, slots=True)
class Cross(Figure):
    """A cross lies over one cell, or on the spot where two meet."""

    towards: str = ""  # Compass points. On a triangle it keeps to the black half, so that the triangle still shows.


@dataclass(frozen=True, slots=True)
class Overlap(Figure):
    """These quarters of a cell are black, though a white rectangle needs them."""

    sides: str  # Compass points.


@dataclass(frozen=True, slots=True)
class CountLabel(Figure):
    """The label counts the cells, or what they hold, beside the number that it is compared with."""

    text: str


@dataclass(frozen=True, slots=True)
class Run(Figure):
    """An arrow runs along the cells and counts the thick borders that it crosses."""


@dataclass(frozen=True, slots=True)
class Fence(Figure):
    """A chain runs through cells that touch at corners, and on to the edge."""


@dataclass(frozen=True, slots=True)
class Spokes(Figure):
    """Short arrows lead from one of the cells to each of the others."""

    hub: Cell


@dataclass(frozen=True, slots=True)
class Opposites(Figure):
    """A line joins two cells through the centre of their half turn."""


@dataclass(frozen=True, slots=True)
class Walls(Figure):
    sides: str  # Compass points.


@dataclass(frozen=True, slots=True)
class Angle(Figure):
    point: GridPoint
    start: int  # In wedges of 45 degrees, clockwise from the west.
    span: int


@dataclass(frozen=True, slots=True)
class SlantedLine(Figure):
    """The line follows slanted sides. One that ends where it starts is a rectangle."""

    points: tuple[GridPoint, ...]
    has_arrow: bool = False


@dataclass(frozen=True, slots=True)
class Dots(Figure):
    points: tuple[GridPoint, ...]


def cells_under(figures: Iterable[Figure]) -> CellSet:
    return union(figure.cells for figure in figures)
