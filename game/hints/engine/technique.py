"""The record that says all that the game knows about one technique."""

from dataclasses import dataclass

from game.hints.engine.board import Finder
from game.rules.kinds import Family, Kind
from game.rules.rule import Rule
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EXPERT
from game.words import Words

BEYOND_EXPERT = EXPERT + 1  # Finders of this tier are too slow for the generator, which never asks for them.


@dataclass(frozen=True)
class Search:
    """A finder, and its rung on the ladder. Searches of the same tier and effort share a rung."""

    find: Finder
    tier: int
    effort: int  # What one sweep adds to the work of a board.
    # Once worked out, a move may go by the name of one of these, though they do not list this search.
    also_gives: tuple["Technique", ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Technique:
    id: TechniqueId
    code: str
    title: Words
    lesson: Words
    rank: int  # Among reasons of one rung and length, the lower rank is offered.
    searches: tuple[Search, ...]
    family: Family | None  # None for a hint that gives no deduction.
    needs: tuple[Rule, ...] = ()  # A kind of the family has the technique if it has these rules.
    effort_a_cell: int = 0  # The further work for each cell that it decides, if its moves are hard to spot.
    is_what_if: bool = False  # Whether it is a general search for a supposition that fails.
    is_obvious: bool = False  # Whether it gives only empty cells that a player sees without marking them.

    def applies_to(self, kind: Kind) -> bool:
        return kind.family is self.family and all(kind.uses(rule) for rule in self.needs)
