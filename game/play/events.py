"""What a session reports to its listeners, such as the sounds and the board's effects."""

from dataclasses import dataclass

from game.hints.hint import Hint
from game.rules.grid import Cell, CellSet


@dataclass(frozen=True)
class Marked:
    """The board changed. With neither `placed` nor `emptied` cells, marks were only taken off."""

    placed: CellSet
    emptied: CellSet


@dataclass(frozen=True)
class Noted:
    """Only the notes changed."""


@dataclass(frozen=True)
class ShapeClosed:
    """Rectangles or rooms were finished, and the board is not won yet."""

    cells: CellSet


@dataclass(frozen=True)
class Scored:
    """A shape was closed for the first time."""

    cells: CellSet
    points: int
    plain_points: int  # Without the combo.


@dataclass(frozen=True)
class ComboEnded:
    pass


@dataclass(frozen=True)
class FirstMarks:
    """The player marked cells that had never had a mark or a hint."""

    cells: tuple[Cell, ...]
    before: str


@dataclass(frozen=True)
class SkillShown:
    """The player's own first mark in the cell was one that the technique forces."""

    cell: Cell
    technique: str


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


@dataclass(frozen=True)
class Nudged:
    area: CellSet


Event = (
    Marked | Noted | ShapeClosed | Scored | ComboEnded | FirstMarks | SkillShown | RuleBroken | Won | HintShown | Nudged
)
