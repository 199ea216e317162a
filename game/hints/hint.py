"""A hint as the player gets it."""

from dataclasses import dataclass

from game.hints.engine.technique import Technique
from game.hints.explaining.picture import HintStep
from game.rules.grid import CellSet
from game.rules.marks import Change
from game.rules.technique_id import MISTAKE, TechniqueId
from game.words import Words

HINT_SECONDS = 20


@dataclass(frozen=True, slots=True)
class Hint:
    technique: TechniqueId
    moves: tuple[Change, ...]  # The first is in the cell that the hint asks about.
    steps: tuple[HintStep, ...]
    marks: CellSet = 0  # The hint cites the marks in these cells.
    clues: CellSet = 0
    is_search: bool = False  # Whether its steps only say where a long search starts and ends.

    @property
    def text(self) -> Words:
        """The last step's sentence gives the move."""
        return self.steps[-1].text

    @property
    def chain(self) -> tuple[HintStep, ...]:
        """These are the steps of a hint that has several, or that shows what a wrong mark breaks."""
        return self.steps if len(self.steps) > 1 or (self.technique == MISTAKE and self.steps[0].refutes) else ()

    @property
    def _record(self) -> Technique:
        from game.hints.techniques import TECHNIQUES  # A board's first frame waits for no finder.

        return TECHNIQUES[self.technique]

    @property
    def code(self) -> str:
        return self._record.code

    @property
    def title(self) -> Words:
        return self._record.title

    @property
    def lesson(self) -> Words:
        return self._record.lesson
