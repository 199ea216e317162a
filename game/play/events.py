"""What a session reports to its listeners, such as the sounds and the board's effects."""

from dataclasses import dataclass

from game.hints.hint import Hint


@dataclass(frozen=True)
class Marked:
    """The board changed. With neither `placed` nor `emptied` cells, marks were only taken off."""

    placed: int
    emptied: int


@dataclass(frozen=True)
class Noted:
    """Only the notes changed."""


@dataclass(frozen=True)
class ShapeClosed:
    """Rectangles or rooms were finished, and the board is not won yet."""

    cells: int


@dataclass(frozen=True)
class RuleBroken:
    """New marks broke a rule."""


@dataclass(frozen=True)
class Won:
    pass


@dataclass(frozen=True)
class HintShown:
    hint: Hint


@dataclass(frozen=True)
class Nudged:
    area: int


Event = Marked | Noted | ShapeClosed | RuleBroken | Won | HintShown | Nudged
