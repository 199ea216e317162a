"""The reasons of Shakashaka, and the ways in which its rules break."""

from dataclasses import dataclass
from typing import ClassVar

from game.hints.engine.deduction import Cases, Reason, Way, WhatIf
from game.hints.explaining.figures import Point
from game.hints.triangles.rectangles import Rectangle
from game.rules.marks import Change


@dataclass(slots=True)
class ClueMet(Reason):
    clue: int
    triangles: int


@dataclass(slots=True)
class ClueNeeds(Reason):
    clue: int
    places: int  # Its sides that are not empty.


@dataclass(slots=True)
class Corridor(Reason):
    walls: str  # Compass points.


@dataclass(slots=True)
class BlackCorners(Reason):
    """Each cell of a tilted rectangle has a corner inside it, but black touches all four of this one's."""

    black: dict[Point, int]  # For each corner a cell that is black there; nothing for the edge.


@dataclass(slots=True)
class SideGoesOn(Reason):
    """A slanted side has one way on from a point."""

    source: Change
    point: Point
    turns: bool
    obstacle: int  # The cell that bars the other way; nothing for the edge.
    if_empty: Way  # The wrong angle that an empty cell would leave.


@dataclass(slots=True)
class NoBend(Reason):
    """White may not bend round a black corner."""

    point: Point
    whites: int
    others: tuple[Way, ...]  # The cell's other marks, empty first, each with its wrong angle.


@dataclass(slots=True)
class MatchingSides(Reason):
    rectangle: Rectangle
    models: str  # The sides to copy, each named by its triangle.
    is_whole: bool  # Whether the rectangle can grow no further.


@dataclass(slots=True)
class Inside(Reason):
    rectangle: Rectangle


@dataclass(slots=True)
class CellWays(Cases):
    """The marks of one cell. As a failure, every one is crossed out."""

    cell: int
    needed_by: ClueNeeds | None = None
    partner: int | None = None  # A 3 or a 4 that touches that number at a corner.
    three_whites: int = 0

    @property
    def length(self) -> int:
        return 1 + sum(way.length + (way.length > 1) for way in self.ways) + any(way.length for way in self.ways)


@dataclass(slots=True)
class SideWays(Cases):
    """A slanted side turns or runs on, in this order."""

    source: Change
    point: Point

    @property
    def length(self) -> int:
        return 1


@dataclass(slots=True)
class RectangleWays(Cases):
    """The tilted rectangles with a side through a cell. As a failure, every one is crossed out."""

    cell: int
    rectangles: tuple[Rectangle, ...]  # One for each way.
    fitting: int  # How many run into nothing. Any further ways only show how the others do.


@dataclass(slots=True)
class ClueWays(Cases):
    """Where a number's triangles can lie."""

    clue: int


@dataclass(slots=True)
class PairTakesIt(WhatIf):
    """Two sides of a number that lacks one triangle cannot both be empty."""

    decides: ClassVar[bool] = False
    clue: int


# Broken rules


@dataclass(slots=True)
class BadAngle(Reason):
    point: Point
    start: int
    span: int  # In wedges of 45 degrees.
    cells: int
    whites: int


@dataclass(slots=True)
class Cramped(Reason):
    """The smallest rectangle behind a triangle, which is centred on the point, runs into black."""

    point: Point
    triangle: Change
    obstacle: int  # The black cell or triangle; nothing for the edge.


@dataclass(slots=True)
class Blocked(Reason):
    """A rectangle covers a black cell, or a mark that it does not have there."""

    cell: int


@dataclass(slots=True)
class ClueOver(Reason):
    clue: int
    triangles: int


@dataclass(slots=True)
class ClueShort(Reason):
    clue: int
    places: int
