"""A hint as the player gets it."""

from dataclasses import dataclass

from game.hints.techniques import TECHNIQUES
from game.rules.marks import Change


@dataclass(frozen=True)
class Step:
    text: str
    cells: int
    area: int = 0
    # What the board shows at this step: a cell with its ghost mark, or with the marks still open to it.
    ghosts: tuple[Change, ...] = ()
    breaks_rule: bool = False


@dataclass(frozen=True)
class Hint:
    technique: str
    text: str
    moves: tuple[Change, ...]
    marks: int = 0
    clues: int = 0
    area: int = 0
    chain: tuple[Step, ...] = ()
    ghosts: tuple[Change, ...] = ()  # As a step's, for the reason as a whole.

    @property
    def pages(self) -> int:
        """The steps, and then the conclusion unless the last step is just that."""
        return len(self.chain) + (not self.chain or self.chain[-1].text != self.text)

    @property
    def code(self) -> str:
        return TECHNIQUES[self.technique].code

    @property
    def title(self) -> str:
        return TECHNIQUES[self.technique].title
