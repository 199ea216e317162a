"""Annotations say what an explanation draws on the board; the interface knows how."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from game.rules.grid import Cell, CellSet, union
from game.words import Words

GridPoint = tuple[int, int]  # A row and a column of grid lines.
Spot = tuple[float, float]  # The same, but it may lie between the lines.


class Tone(Enum):
    EVIDENCE = auto()
    SUPPOSED = auto()
    INNER = auto()  # Supposed inside another guess.
    RESULT = auto()
    FAULT = auto()


@dataclass(frozen=True, slots=True)
class Annotation:
    cells: CellSet  # It lies on these.
    tone: Tone


@dataclass(frozen=True, slots=True)
class Ghost(Annotation):
    """A ghost is a mark that is not on the board."""

    mark: str


@dataclass(frozen=True, slots=True)
class Tried(Annotation):
    """The cell is faintly shaded, to show what that would do. A later ghost takes its place."""


@dataclass(frozen=True, slots=True)
class Wiped(Annotation):
    """The cells are shown without the player's marks, which are wrong or beside the point."""


@dataclass(frozen=True, slots=True)
class Tag(Annotation):
    """A sentence calls the cells by this number."""

    number: int


@dataclass(frozen=True, slots=True)
class CellOutline(Annotation):
    """An outline runs round the cells."""


@dataclass(frozen=True, slots=True)
class Hatch(Annotation):
    """Hatching shows cells that are cut off."""


@dataclass(frozen=True, slots=True)
class Cross(Annotation):
    """A cross lies over one cell, or on the spot where two meet."""


@dataclass(frozen=True, slots=True)
class Refuted(Annotation):
    """A small cross says that the mark which was tried here has failed."""


@dataclass(frozen=True, slots=True)
class Blocked(Annotation):
    """A cross stands where a rectangle or a slanted side runs into something."""

    spot: Spot


@dataclass(frozen=True, slots=True)
class Note(Annotation):
    """A few words say what a shot shows. They stand clear of the picture, which is about these cells."""

    text: Words


@dataclass(frozen=True, slots=True)
class CountLabel(Annotation):
    """The label counts the cells, or what they hold, beside the number that it is compared with."""

    text: str


@dataclass(frozen=True, slots=True)
class Run(Annotation):
    """An arrow runs along the cells and counts the thick borders that it crosses."""


@dataclass(frozen=True, slots=True)
class Fence(Annotation):
    """A chain runs through cells that touch at corners, and on to the edge."""


@dataclass(frozen=True, slots=True)
class Spokes(Annotation):
    """Short arrows lead from one of the cells to each of the others."""

    hub: Cell


@dataclass(frozen=True, slots=True)
class Opposites(Annotation):
    """A line joins two cells through the centre of their half turn."""


@dataclass(frozen=True, slots=True)
class Walls(Annotation):
    sides: str  # Compass points.


@dataclass(frozen=True, slots=True)
class BadCorner(Annotation):
    """A white area is lit round a corner that no rectangle has."""

    outline: tuple[GridPoint, ...]  # It runs clockwise from that corner.
    black_ends: tuple[bool, bool] = True, True  # Whether its first and its last side run along black.
    empty: CellSet = 0  # These keep their dots.


@dataclass(frozen=True, slots=True)
class SlantedLine(Annotation):
    """The line follows slanted sides. One that ends where it starts is a rectangle."""

    points: tuple[Spot, ...]
    has_arrow: bool = False
    grows_from: GridPoint | None = None


@dataclass(frozen=True, slots=True)
class Dots(Annotation):
    points: tuple[GridPoint, ...]


Annotations = tuple[Annotation, ...]


def cells_under(annotations: Iterable[Annotation]) -> CellSet:
    return union(each.cells for each in annotations if not isinstance(each, Note))
