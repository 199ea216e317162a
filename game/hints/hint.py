"""A hint as the player gets it."""

from dataclasses import dataclass

from game.hints.explaining.page import HintPage
from game.hints.techniques import TECHNIQUES
from game.rules.grid import CellSet
from game.rules.marks import Change
from game.rules.technique_id import TechniqueId
from game.words import Words


@dataclass(frozen=True, slots=True)
class Hint:
    technique: TechniqueId
    moves: tuple[Change, ...]  # The first is in the cell that the hint asks about.
    pages: tuple[HintPage, ...]
    marks: CellSet = 0  # The hint cites the marks in these cells.
    clues: CellSet = 0

    @property
    def text(self) -> Words:
        """The last page's sentence gives the move."""
        return self.pages[-1].text

    @property
    def chain(self) -> tuple[HintPage, ...]:
        """These are the pages of a hint that has several. A hint of one page has no chain."""
        return self.pages if len(self.pages) > 1 else ()

    @property
    def has_ways(self) -> bool:
        return any(page.ways for page in self.pages)

    @property
    def code(self) -> str:
        return TECHNIQUES[self.technique].code

    @property
    def title(self) -> Words:
        return TECHNIQUES[self.technique].title
