"""What the solver needs from a family's encoding."""

from collections.abc import Sequence
from typing import Protocol

from game.solve.formula import Formula


class Encoding(Protocol):
    formula: Formula

    def literal(self, cell: int, mark: str) -> int:
        """The literal that says: this cell has this mark."""

    def solve(self, assumptions: Sequence[int] = ()) -> str | None:
        """A solution in which the assumptions hold."""

    def exclude(self, solution: str) -> None:
        """Rule one solution out."""
