"""What a reader gives."""

from dataclasses import dataclass

from game.rules.puzzle import Puzzle, PuzzleError
from game.words import Words


@dataclass(frozen=True)
class Opened:
    """A puzzle that was read, with the marks and the remark that came with it."""

    puzzle: Puzzle
    marks: str
    remark: Words | None = None


class CutOffError(PuzzleError):
    """The text ends too soon."""
