"""What the generator needs from a family."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from game.rules.puzzle import Puzzle


class Draft(NamedTuple):
    """A legal board with every clue that it could carry. It need not be the only solution yet."""

    puzzle: Puzzle
    solution: str
    reworked: int = 0  # The cells that may differ from the draft before.


class Drafter(Protocol):
    def start(self) -> Draft | None:
        """A random draft."""

    def rework(self, draft: Draft, cell: int, most_flaws: float) -> Draft | None:
        """The draft with the part round a cell made anew, unless that leaves too many flaws."""

    def flaws(self, draft: Draft) -> float:
        """How far the draft's look is from a published puzzle's, counted in cells."""

    def spare_clues(self, puzzle: Puzzle) -> Iterator[tuple[str, int]]:
        """The clues to try without, each as the puzzle's field and the cell."""

    def fewest_numbers(self, puzzle: Puzzle) -> int:
        """How many numbers to keep even if fewer would do."""

    def is_worthy(self, puzzle: Puzzle) -> bool:
        """Whether a finished puzzle may be a level."""
