"""A hint is shown as pages, each with one sentence and one picture."""

from dataclasses import dataclass

from game.hints.explaining.figures import Annotation
from game.rules.grid import CellSet
from game.words import Words

MOST_SMALL_BOARDS = 8  # On one page.


@dataclass(frozen=True, slots=True)
class SmallBoard:
    """A small board shows one of the ways that stand side by side."""

    figures: tuple[Annotation, ...]
    is_crossed: bool = False
    caption: Words | None = None
    number: int = 0  # It has one only where a sentence names the ways.
    is_followed: bool = False  # Whether the large board shows this one.
    about: CellSet = 0  # Where a page's boards are about different cells, each shows the part round its own.


@dataclass(frozen=True, slots=True)
class HintPage:
    text: Words
    cells: CellSet  # The sentence is about these.
    figures: tuple[Annotation, ...] = ()
    cited: CellSet = 0  # The hint's marks and clues that this page uses.
    ways: tuple[SmallBoard, ...] = ()
