"""A page as a list of shapes, in points from the top left. The PDF file and the preview are both made of these."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.points import Point

BLACK = 0.0  # Greys go from black to white.
WHITE = 1.0
LEFT = 0.0  # A text's alignment is the share of it that lies to the left of its place.
MIDDLE = 0.5
RIGHT = 1.0


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Polygon(NamedTuple):
    corners: list[Point]
    grey: float


class Lines(NamedTuple):
    """Lines have square ends, so that borders meet in clean corners."""

    ends: list[tuple[Point, Point]]
    width: float
    grey: float


class Text(NamedTuple):
    text: str
    at: Point  # On the baseline.
    size: float
    is_bold: bool = False
    grey: float = BLACK
    alignment: float = LEFT


Shape = Polygon | Lines | Text


@dataclass
class PrintedPage:
    width: float
    height: float
    shapes: list[Shape] = field(default_factory=list)
    # The signs in the booklet that the game's fonts lack, each with a font of the system if one has it.
    rare_signs: dict[str, Path | None] = field(default_factory=dict)

    def add(self, shapes: Iterable[Shape]) -> None:
        self.shapes.extend(shapes)
