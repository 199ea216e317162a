"""The board that techniques look at, and that a what-if plays on."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Self

from game.deadline import check_time
from game.hints.deduction import Deduction
from game.rules.grid import bits
from game.rules.puzzle import Puzzle


class Board(ABC):
    puzzle: Puzzle
    undecided: int
    fresh: int  # The cells that changed since a technique last looked; it may skip the rest.
    trail: list[Deduction]  # The steps applied since this board was copied.
    broken: list[Deduction]
    # A solution that fits the marks. It only spares what-ifs that cannot fail; no reason rests on it.
    guide: str | None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.trail, twin.broken = [], []
        return twin

    def suspects(self) -> Iterator[int]:
        """The cells to try suppositions on: the undecided ones near a fresh cell."""
        grid = self.puzzle.grid
        return bits(self.undecided & (self.fresh | grid.around(grid.around(self.fresh))))

    def follow(self, rounds: int) -> None:
        """Apply the plain rules, one wave of consequences a round, until one breaks or nothing follows."""
        while rounds and self.fresh and not self.broken:
            check_time()
            self.advance()
            rounds -= 1

    @abstractmethod
    def play(self, cells: int, mark: str) -> None:
        """Put a mark on the board, as the player would."""

    @abstractmethod
    def apply(self, step: Deduction) -> None:
        """Learn a step's facts, and note it on the trail."""

    @abstractmethod
    def advance(self) -> None:
        """One round of `follow`."""

    @abstractmethod
    def suppositions(self, cell: int) -> Iterator[Deduction]:
        """What is worth supposing of a cell."""

    @abstractmethod
    def denial(self, supposition: Deduction) -> Deduction:
        """What is known once a supposition has failed."""
