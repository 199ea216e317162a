"""What the mouse or the trackpad does. Points are in pixels."""

from dataclasses import dataclass
from enum import Enum, auto

from game.points import Point


class Button(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


@dataclass(frozen=True)
class Press:
    point: Point
    button: Button
    with_shift: bool


@dataclass(frozen=True)
class Motion:
    point: Point
    is_dragging: bool


@dataclass(frozen=True)
class Release:
    point: Point


@dataclass(frozen=True)
class Scroll:
    """A scroll counts in notches of a wheel, or fractions of them. Right and up are positive."""

    point: Point
    by: Point
    zooms: bool


PointerEvent = Press | Motion | Release | Scroll
