"""The board that finders look at, and that a what-if plays on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self

from game.deadline import check_time
from game.hints.engine.deduction import Deduction, Failure, Fills, Finding
from game.rules.grid import CellSet
from game.rules.puzzle import Puzzle

# A finder takes its family's board. It yields the moves that it sees near the fresh cells, and any broken rule.
Finder = Callable[[Any], Iterable[Finding]]


class Board(ABC):
    undecided: CellSet

    def __init__(
        self, puzzle: Puzzle, known_solution: str | None, finders: Sequence[Finder], glance_finders: Sequence[Finder]
    ) -> None:
        self.puzzle = puzzle
        self.grid = puzzle.grid
        # Used only to prune: supposing a right mark cannot fail. No reason rests on it.
        self.known_solution = known_solution
        self.finders = finders  # These give each wave of a supposition's consequences.
        self.glance_finders = glance_finders  # These run before each wave, as they take the player no thought.
        self.taught: frozenset[str] | None = None  # The ids of the techniques that may give a move, if not all may.
        self.fresh: CellSet = self.grid.everything  # The cells that changed since a finder last looked.
        self.trail: list[Deduction] = []  # The steps applied since this board was copied.
        self.broken: list[Failure] = []

    def copy(self) -> Self:
        """Returns a board with the same marks, but with no trail and no broken rule."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.trail = []
        twin.broken = []
        return twin

    def with_finders(self, *finders: Finder) -> Self:
        twin = self.copy()
        twin.finders = finders
        return twin

    def with_more_finders(self, *finders: Finder) -> Self:
        return self.with_finders(*self.finders, *finders)

    def limited_to(self, techniques: Iterable[str]) -> Self:
        twin = self.copy()
        twin.taught = frozenset(techniques)
        return twin

    @property
    def near_fresh(self) -> CellSet:
        """These cells are worth a supposition, as something within two steps of them has changed."""
        return self.fresh | self.grid.around(self.grid.around(self.fresh))

    def apply(self, step: Deduction) -> None:
        """Plays a step and notes it. If a cell has just gone another way, the next wave shows a broken rule."""
        played: CellSet = 0
        for cells, mark in step.fills:
            if new := cells & step.cells & self.open_to(mark):
                self.play(new, mark)
                played |= new
        if played:
            self.trail.append(step.only(played))

    def look(self) -> list[Deduction]:
        """Notes the rules that the fresh cells break, and returns the steps that they allow."""
        for step in self._steps_by(self.glance_finders):
            self.apply(step)
        return [] if self.broken else self._steps_by(self.finders)

    def _steps_by(self, finders: Sequence[Finder]) -> list[Deduction]:
        steps = []
        for find in finders:
            for found in find(self):
                if isinstance(found, Failure):
                    self.broken.append(found)
                else:
                    steps.append(found)
        return [] if self.broken else steps

    def follow(self, waves: int) -> None:
        """Plays one wave of consequences after another, until a rule breaks or nothing follows."""
        while waves != 0 and self.fresh and not self.broken:
            check_time()
            steps = self.look()
            self.fresh = 0
            for step in steps:
                self.apply(step)
            waves -= 1

    @abstractmethod
    def play(self, cells: CellSet, mark: str) -> None:
        """Puts a mark on the board, as the player would."""

    @abstractmethod
    def open_to(self, mark: str) -> CellSet:
        """Returns the cells of which this mark would say something new."""

    @abstractmethod
    def marked(self, mark: str) -> CellSet:
        """Returns the cells that are known to have this mark."""

    @abstractmethod
    def fits_known_solution(self, fills: Fills) -> bool:
        """Tells whether these marks are known never to fail."""
