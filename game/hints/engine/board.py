"""The board that techniques look at, and that a what-if plays on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self

from game.deadline import check_time
from game.hints.engine.deduction import Deduction, Failure, Fills, Finding
from game.rules.puzzle import Puzzle

Finder = Callable[[Any], Iterable[Finding]]


class Board(ABC):
    undecided: int

    def __init__(self, puzzle: Puzzle, guide: str | None, rules: Sequence[Finder], glances: Sequence[Finder]) -> None:
        self.puzzle = puzzle
        self.grid = puzzle.grid
        # A solution that fits the marks. It only spares what-ifs that cannot fail; no reason rests on it.
        self.guide = guide
        self.rules = rules  # What a wave of consequences applies.
        self.glances = glances  # What is applied before each wave, as it takes the player no thought.
        self.taught: frozenset[str] | None = None  # The techniques that may give a move, if not all.
        self.fresh = self.grid.everything  # The cells that changed since a technique last looked.
        self.trail: list[Deduction] = []  # The steps applied since this board was copied.
        self.broken: list[Failure] = []

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.trail = []
        twin.broken = []
        return twin

    def with_rules(self, *rules: Finder) -> Self:
        twin = self.copy()
        twin.rules = rules
        return twin

    def limited_to(self, techniques: Iterable[str]) -> Self:
        twin = self.copy()
        twin.taught = frozenset(techniques)
        return twin

    @property
    def near_fresh(self) -> int:
        """The cells worth a supposition, as something near them has changed."""
        return self.fresh | self.grid.around(self.grid.around(self.fresh))

    def apply(self, step: Deduction) -> None:
        """If a cell has just gone another way, the step's rule shows as broken in the next wave."""
        news = 0
        for cells, mark in step.fills:
            if cells := cells & step.cells & self.open_to(mark):
                self.play(cells, mark)
                news |= cells
        if news:
            self.trail.append(step.only(news))

    def look(self) -> list[Deduction]:
        """Notes the rules that the fresh cells break, and returns the steps that they allow."""
        for rules in (self.glances, self.rules):
            steps: list[Deduction] = []
            for rule in rules:
                for found in rule(self):
                    if isinstance(found, Failure):
                        self.broken.append(found)
                    else:
                        steps.append(found)
            if self.broken:
                return []
            if rules is self.glances:
                for step in steps:
                    self.apply(step)
        return steps

    def follow(self, waves: int) -> None:
        """Apply the rules, one wave of consequences after another, until one breaks or nothing follows."""
        while waves and self.fresh and not self.broken:
            check_time()
            steps = self.look()
            self.fresh = 0
            for step in steps:
                self.apply(step)
            waves -= 1

    @abstractmethod
    def play(self, cells: int, mark: str) -> None:
        """Put a mark on the board, as the player would."""

    @abstractmethod
    def open_to(self, mark: str) -> int:
        """The cells of which this mark would say something new."""

    @abstractmethod
    def marked(self, mark: str) -> int:
        """The cells that are known to have this mark."""

    @abstractmethod
    def fits_guide(self, fills: Fills) -> bool:
        """Whether these marks are known never to fail."""
