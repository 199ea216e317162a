"""An encoding states one family's rules as a program for the solver."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.rules.grid import Cell
from game.rules.marks import UNDECIDED
from game.solve.program import Program


class Encoding(ABC):
    program: Program

    @abstractmethod
    def literal(self, cell: Cell, mark: str) -> int:
        """Returns the literal which says that this cell has this mark."""

    @abstractmethod
    def solve(self, assumptions: Sequence[int] = ()) -> str | None:
        """Returns a solution in which the assumptions hold."""

    def literals(self, marks: str) -> list[int]:
        """Returns what the marks say beyond what is certain anyway."""
        said = (self.literal(cell, mark) for cell, mark in enumerate(marks) if mark != UNDECIDED)
        return [literal for literal in said if literal != self.program.true]

    def exclude(self, solution: str) -> None:
        self.program.forbid([self.literals(solution)])
