"""A rule is a check with its example. This is what each rule has, and what it reports."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from game.rules.grid import CellSet
from game.rules.puzzle import Puzzle
from game.words import Words, _


class Fault(StrEnum):
    """A fault is a way to break a rule. The value is its name in JSON."""

    complaint: Words

    def __new__(cls, name: str, complaint: Words) -> Self:
        fault = str.__new__(cls, name)
        fault._value_ = name
        fault.complaint = complaint
        return fault

    CLUE_OVER = "clue-over", _("This number has too many triangles beside it.")
    CLUE_SHORT = "clue-short", _("This number can no longer get all its triangles.")
    ANGLE = "angle", _("The white area cannot become a rectangle at this corner.")
    TOUCHING = "touching", _("Shaded cells may not share a side.")
    STARS_TOUCHING = "stars-touching", _("Stars may not touch, even at a corner.")
    CUT_OFF = "cut-off", _("These empty cells are cut off from the rest.")
    LONG_RUN = "long-run", _("This empty run passes through three rooms or over two thick borders.")
    ROOM_OVER = "room-over", _("This room holds more than its number.")
    ROOM_SHORT = "room-short", _("This room can no longer reach its number.")
    AREA_LARGE = "area-large", _("This empty area is larger than the room's number.")
    AREA_SMALL = "area-small", _("No empty area in this room can reach its number.")
    MIRROR = "mirror", _("In an S room the opposite cell must be shaded too.")
    SYMMETRIC = "symmetric", _("An A room may not look the same after a half turn.")
    LINE_OVER = "line-over", _("This line has too many stars.")
    LINE_SHORT = "line-short", _("This line can no longer get all its stars.")


@dataclass(frozen=True, slots=True)
class Broken:
    """No filling of the undecided cells could mend the rule at this place."""

    rule: Fault
    cells: CellSet
    corner: tuple[int, int] | None = None  # The grid point of an impossible angle.


class RuleOptions(NamedTuple):
    """A rule's wording can depend on these."""

    line_rule: str
    has_two_line_rules: bool
    exact: bool
    stars: int


class RuleExample(NamedTuple):
    """An example words a rule, and has a small board on which one set of marks keeps it and another breaks it."""

    text: Words
    layout: str  # Rows joined by "/": a Shakashaka grid, or a letter for each cell's room.
    right: str
    wrong: str
    clues: tuple[tuple[int, int, int], ...] = ()
    letters: tuple[tuple[int, int, str], ...] = ()


Check = Callable[[Puzzle, str], Iterator[Broken]]


@dataclass(frozen=True, eq=False)
class Rule:
    check: Check
    example: Callable[[RuleOptions], RuleExample]
    is_written: bool  # Whether its demands stand on the board, as numbers do. Players forget the others.

    def is_broken(self, puzzle: Puzzle, marks: str) -> bool:
        return next(self.check(puzzle, marks), None) is not None

    def __repr__(self) -> str:
        return self.check.__name__


def rule(
    example: RuleExample | Callable[[RuleOptions], RuleExample], is_written: bool = False
) -> Callable[[Check], Rule]:
    """Makes a check into a rule, which it cannot be without its explanation."""

    def example_for(options: RuleOptions) -> RuleExample:
        return example if isinstance(example, RuleExample) else example(options)

    return lambda check: Rule(check, example_for, is_written)
