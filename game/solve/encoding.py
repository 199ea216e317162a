"""What the solver needs from a family's encoding."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.rules.marks import UNDECIDED
from game.solve.program import Program


class Encoding(ABC):
    program: Program

    @abstractmethod
    def literal(self, cell: int, mark: str) -> int:
        """The literal that says: this cell has this mark."""

    @abstractmethod
    def solve(self, assumptions: Sequence[int] = ()) -> str | None:
        """A solution in which the assumptions hold."""

    def literals(self, marks: str) -> list[int]:
        """What the marks say beyond what is certain anyway."""
        said = (self.literal(cell, mark) for cell, mark in enumerate(marks) if mark != UNDECIDED)
        return [literal for literal in said if literal != self.program.true]

    def exclude(self, solution: str) -> None:
        self.program.forbid([self.literals(solution)])
