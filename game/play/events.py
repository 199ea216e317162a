"""What a session reports to its listeners, such as the sounds and the board's effects."""

from dataclasses import dataclass

from game.hints.hint import Hint
from game.rules.grid import CellSet


@dataclass(frozen=True)
class Marked:
    """The board changed. With neither `placed` nor `emptied` cells, marks were only taken off."""

    placed: CellSet
    emptied: CellSet


@dataclass(frozen=True)
class Noted:
    """Only the notes changed."""


@dataclass(frozen=True)
class ShapesClosed:
    """Rectangles or rooms were finished, and the board is not won yet."""

    areas: tuple[CellSet, ...]


@dataclass(frozen=True)
class RuleBroken:
    """New marks broke a rule."""


@dataclass(frozen=True)
class Won:
    pass


@dataclass(frozen=True)
class HintShown:
    hint: Hint
    with_reason: bool = False  # Whether its pages open at once.


Event = Marked | Noted | ShapesClosed | RuleBroken | Won | HintShown
