"""A deduction is data: what follows, what it rests on, and a typed reason. It is worded and drawn elsewhere."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from game.rules.grid import cells_in
from game.rules.marks import EMPTY, Change

SOME_TRIANGLE = "+"  # As a mark in reasoning: a triangle, of which it is not known yet which way it lies.
FEW_CELLS = 12  # A reason that cites more is a long one.

Fills = tuple[tuple[int, str], ...]  # Sets of cells, each with the mark that they get.


def cells_of(fills: Fills) -> int:
    return sum(cells for cells, _ in fills)


def changes_of(fills: Fills, among: int = -1) -> Iterator[Change]:
    return ((cell, mark) for cells, mark in fills for cell in cells_in(cells & among))


@dataclass(slots=True)
class Reason:
    """Why cells get their marks, or which rule is broken. Each sort is a subclass with its own fields."""

    at_a_glance: ClassVar[bool] = False  # Such a step is drawn, but needs no page.

    @property
    def length(self) -> int:
        """Roughly how many steps the player must follow."""
        return 0 if self.at_a_glance else 1


NOT_WORKED_OUT = Reason()


@dataclass(slots=True)
class Deduction:
    technique: str
    reason: Reason
    fills: Fills
    cells: int  # Those of the fills that count.
    uses: int  # The cells whose marks it rests on.
    clues: int = 0
    # Most deductions are never shown, so a costly reason is worked out only on demand.
    refine: Callable[[], Deduction] | None = None
    after: tuple[Deduction, ...] = ()  # Steps that come first. `uses` and `clues` cover them too.
    own: int = -1  # Of the marks and clues, those that its own reason cites.

    def exact(self) -> Deduction:
        return self.refine().only(self.cells) if self.refine else self

    def only(self, cells: int) -> Deduction:
        if cells == self.cells:
            return self
        return Deduction(
            self.technique, self.reason, self.fills, cells, self.uses, self.clues, self.refine, self.after, self.own
        )

    @property
    def cited(self) -> int:
        return (self.uses | self.clues) & self.own

    @property
    def moves(self) -> Iterator[Change]:
        return changes_of(self.fills, self.cells)

    @property
    def pieces(self) -> int:
        return self.cells & sum(cells for cells, mark in self.fills if mark != EMPTY)

    @property
    def decided(self) -> int:
        """The cells that get a mark which the player can make."""
        return self.cells & sum(cells for cells, mark in self.fills if mark != SOME_TRIANGLE)

    @property
    def length(self) -> int:
        return length_of(self.after) + self.reason.length


@dataclass(slots=True)
class Failure:
    """A broken rule."""

    reason: Reason
    uses: int
    clues: int = 0
    refine: Callable[[], Failure] | None = None

    def with_reason(self) -> Failure:
        """Which marks it rests on may still be left to work out."""
        return self.refine() if self.refine and self.reason is NOT_WORKED_OUT else self

    def exact(self) -> Failure:
        return self.refine().exact() if self.refine else self


Finding = Deduction | Failure


@dataclass(slots=True)
class Way:
    """Supposed marks, what follows from them, and the rule that breaks if one does."""

    fills: Fills
    steps: tuple[Deduction, ...] = ()
    failure: Failure | None = None
    uses: int = 0  # The marks from outside the supposition.
    clues: int = 0

    @property
    def length(self) -> int:
        ends_in_cases = self.failure is not None and isinstance(self.failure.reason, Cases)
        return length_of(self.steps) + 2 * ends_in_cases


@dataclass(slots=True)
class Cases(Reason):
    """A reason that goes through all the ways in which something can be."""

    opens_with_ways: ClassVar[bool] = True  # Whether the page before its last shows them too.
    ways: tuple[Way, ...]
    limits: int = field(default=0, kw_only=True)  # The marks and clues that leave just these ways.

    @property
    def length(self) -> int:
        return 2 + sum(way.length + (way.length > 1) for way in self.ways)


@dataclass(slots=True)
class WhatIf(Reason):
    """One supposition that fails."""

    decides: ClassVar[bool] = True  # Whether that alone gives the move, with no further word.
    way: Way

    @property
    def length(self) -> int:
        return 2 + self.way.length


def decide(technique: str, reason: Reason, cells: int, mark: str, uses: int, clues: int = 0) -> Deduction:
    return Deduction(technique, reason, ((cells, mark),), cells, uses, clues)


def promise(technique: str, fills: Fills, refine: Callable[[], Deduction]) -> Deduction:
    """A deduction whose reason is worked out if it is shown."""
    return Deduction(technique, NOT_WORKED_OUT, fills, cells_of(fills), 0, 0, refine)


def length_of(steps: Iterable[Deduction]) -> int:
    return sum(step.reason.length for step in steps)


def clues_of(parts: Iterable[Finding | Way]) -> int:
    clues = 0
    for part in parts:
        clues |= part.clues
    return clues


def uses_of(parts: Iterable[Finding | Way]) -> int:
    uses = 0
    for part in parts:
        uses |= part.uses
    return uses


def needed_steps(trail: Sequence[Deduction], wanted: int) -> tuple[tuple[Deduction, ...], int]:
    """The steps of a trail that the marks in the cells `wanted` rest on, and the older marks that those use."""
    kept = []
    for step in reversed(trail):
        if step.cells & wanted:
            kept.append(step.only(step.cells & wanted).exact())
            wanted = wanted & ~step.cells | kept[-1].uses
    return tuple(kept[::-1]), wanted


def resting_on(trail: Sequence[Deduction], found: Deduction) -> Deduction:
    """A deduction that was made after a trail of steps, with those that it needs put before it."""
    found = found.exact()
    steps, uses = needed_steps(trail, found.uses)
    if not steps:
        return found
    own = found.own & (found.uses | found.clues)
    return replace(found, after=steps + found.after, uses=uses, clues=found.clues | clues_of(steps), own=own)
