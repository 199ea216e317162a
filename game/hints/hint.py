"""A hint as the player gets it."""

from dataclasses import dataclass

from game.hints.explaining.figures import Figure
from game.hints.techniques import TECHNIQUES
from game.rules.marks import Change
from game.words import Words


@dataclass(frozen=True, slots=True)
class SmallBoard:
    """One of the ways that stand side by side."""

    figures: tuple[Figure, ...]
    is_crossed: bool = False
    caption: Words | None = None
    number: int = 0  # Only where a sentence names the ways.
    is_followed: bool = False  # Whether the large board shows this one.


@dataclass(frozen=True, slots=True)
class HintPage:
    """One sentence and its picture."""

    text: Words
    cells: int  # Those that the sentence is about.
    figures: tuple[Figure, ...] = ()
    cited: int = 0  # The hint's marks and clues that this page uses.
    ways: tuple[SmallBoard, ...] = ()


@dataclass(frozen=True, slots=True)
class Hint:
    technique: str
    moves: tuple[Change, ...]
    pages: tuple[HintPage, ...]
    marks: int = 0
    clues: int = 0

    @property
    def text(self) -> Words:
        """The last page's sentence, which gives the move."""
        return self.pages[-1].text

    @property
    def chain(self) -> tuple[HintPage, ...]:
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
