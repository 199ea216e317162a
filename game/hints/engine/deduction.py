"""A deduction is data: what follows, what it rests on, and a typed reason."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from game.rules.grid import ALL_CELLS, CellSet, cells_in
from game.rules.marks import EMPTY, Change
from game.rules.technique_id import TechniqueId

SOME_TRIANGLE = "+"  # As a mark in reasoning: a triangle, of which it is not known yet which way it lies.
FEW_CELLS = 12  # A reason that cites more is a long one.

Fills = tuple[tuple[CellSet, str], ...]  # Separate sets of cells, each with the mark that they get.


def cells_of(fills: Fills) -> CellSet:
    return sum(cells for cells, _ in fills)


def changes_of(fills: Fills, among: CellSet = ALL_CELLS) -> Iterator[Change]:
    return ((cell, mark) for cells, mark in fills for cell in cells_in(cells & among))


@dataclass(slots=True)
class Reason:
    """A reason says why cells get their marks, or which rule is broken. Each sort is a subclass."""

    at_a_glance: ClassVar[bool] = False  # Such a step is drawn, but needs no words.

    @property
    def length(self) -> int:
        """The player must follow roughly so many steps."""
        return 0 if self.at_a_glance else 1


NOT_WORKED_OUT = Reason()


@dataclass(slots=True)
class Deduction:
    technique: TechniqueId
    reason: Reason
    fills: Fills
    cells: CellSet  # Of the fills, only these cells count.
    marks_used: CellSet
    clues_used: CellSet = 0
    # Most deductions are never shown, so a costly reason is worked out only on demand.
    work_out: Callable[[], Deduction] | None = None
    earlier_steps: tuple[Deduction, ...] = ()  # The marks and clues used cover these too.

    def worked_out(self) -> Deduction:
        """Returns the deduction with its reason, the cells that it cites, and its final technique."""
        return self.work_out().only(self.cells) if self.work_out else self

    def only(self, cells: CellSet) -> Deduction:
        if cells == self.cells:
            return self
        # This runs for most steps of every what-if, and `replace` takes several times as long.
        return Deduction(
            self.technique,
            self.reason,
            self.fills,
            cells,
            self.marks_used,
            self.clues_used,
            self.work_out,
            self.earlier_steps,
        )

    @property
    def all_used(self) -> CellSet:
        return self.marks_used | self.clues_used

    @property
    def moves(self) -> Iterator[Change]:
        return changes_of(self.fills, self.cells)

    @property
    def pieces(self) -> CellSet:
        return self.cells & sum(cells for cells, mark in self.fills if mark != EMPTY)

    @property
    def decided(self) -> CellSet:
        """These cells get a mark that the player can make."""
        return self.cells & sum(cells for cells, mark in self.fills if mark != SOME_TRIANGLE)

    @property
    def length(self) -> int:
        return length_of(self.earlier_steps) + self.reason.length


@dataclass(slots=True)
class Failure:
    """A failure is a broken rule."""

    reason: Reason
    marks_used: CellSet = 0
    clues_used: CellSet = 0
    work_out: Callable[[], Failure] | None = None

    def with_reason(self) -> Failure:
        """Returns the failure with its reason. Which marks it rests on may still be left to work out."""
        return self.work_out() if self.work_out and self.reason is NOT_WORKED_OUT else self

    def worked_out(self) -> Failure:
        return self.work_out().worked_out() if self.work_out else self


Finding = Deduction | Failure


@dataclass(slots=True)
class Way:
    """A way holds supposed marks, what follows from them, and the rule that breaks if one does."""

    fills: Fills
    steps: tuple[Deduction, ...] = ()
    failure: Failure | None = None
    marks_used: CellSet = 0  # Only those from outside the supposition.
    clues_used: CellSet = 0

    @property
    def length(self) -> int:
        ends_in_cases = self.failure is not None and isinstance(self.failure.reason, Cases)
        return length_of(self.steps) + (2 if ends_in_cases else 0)


@dataclass(slots=True)
class Cases(Reason):
    """This reason goes through all the ways in which something can be."""

    ways: tuple[Way, ...]

    @property
    def length_of_ways(self) -> int:
        """A way of several steps counts for one more, as its end needs a sentence of its own."""
        lengths = (way.length for way in self.ways)
        return sum(length + 1 if length > 1 else length for length in lengths)

    @property
    def has_ways_to_follow(self) -> bool:
        return any(way.length > 0 for way in self.ways)

    @property
    def open_ways(self) -> list[Way]:
        return [way for way in self.ways if way.failure is None]

    @property
    def length(self) -> int:
        return 2 + self.length_of_ways


@dataclass(slots=True)
class WhatIf(Reason):
    """This reason is one supposition that fails."""

    decides: ClassVar[bool] = True  # Whether that alone gives the move, with no further word.
    way: Way

    @property
    def length(self) -> int:
        return 2 + self.way.length


def decide(
    technique: TechniqueId, reason: Reason, cells: CellSet, mark: str, marks_used: CellSet, clues_used: CellSet = 0
) -> Deduction:
    """Returns the deduction that all these cells get one mark."""
    return Deduction(technique, reason, ((cells, mark),), cells, marks_used, clues_used)


def deferred(technique: TechniqueId, fills: Fills, work_out: Callable[[], Deduction]) -> Deduction:
    """Returns a deduction whose reason is worked out only if it is shown."""
    return Deduction(technique, NOT_WORKED_OUT, fills, cells_of(fills), 0, 0, work_out)


def deferred_failure(work_out: Callable[[], Failure] | None) -> Failure:
    return Failure(NOT_WORKED_OUT, 0, 0, work_out)


def length_of(steps: Iterable[Deduction]) -> int:
    return sum(step.reason.length for step in steps)


def clues_used_by(parts: Iterable[Finding | Way]) -> CellSet:
    clues = 0
    for part in parts:
        clues |= part.clues_used
    return clues


def marks_used_by(parts: Iterable[Finding | Way]) -> CellSet:
    marks = 0
    for part in parts:
        marks |= part.marks_used
    return marks


def needed_steps(trail: Sequence[Deduction], wanted: CellSet) -> tuple[tuple[Deduction, ...], CellSet]:
    """Returns the steps of a trail that the marks in the cells `wanted` rest on, and the older marks that those use."""
    needed = []
    for step in reversed(trail):
        if step.cells & wanted:
            part = step.only(step.cells & wanted).worked_out()
            needed.append(part)
            wanted = (wanted & ~step.cells) | part.marks_used
    return tuple(reversed(needed)), wanted


def resting_on(trail: Sequence[Deduction], found: Deduction) -> Deduction:
    """Returns a deduction that was made after a trail of steps, with those that it needs put before it."""
    found = found.worked_out()
    steps, older_marks = needed_steps(trail, found.marks_used)
    if not steps:
        return found
    return replace(
        found,
        earlier_steps=steps + found.earlier_steps,
        marks_used=older_marks,
        clues_used=found.clues_used | clues_used_by(steps),
    )
