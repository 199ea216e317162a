"""A deduction is data: what follows and what it rests on. It is worded elsewhere."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

SUPPOSE = "suppose"


@dataclass(slots=True)
class Deduction:
    """`uses` and `gives` are sets of facts, one bit each; a board says what its facts are."""

    name: str  # A technique, a step of one, or a broken rule.
    cells: int  # The cells that it speaks of.
    mark: str = ""  # What they become, if it decides them.
    uses: int = 0
    gives: int = 0  # Nothing, for a broken rule.
    clues: int = 0
    area: int = 0  # The room, run or line to frame.
    numbers: tuple[int, ...] = ()  # For the sentence.
    chain: tuple[Deduction, ...] = ()
    parts: tuple[Deduction, ...] = ()  # The reasons within one look at a cell.
    asides: tuple[tuple[int, str], ...] = ()  # Undecided cells that it rests on, and what the walls leave them.
    restates: int = 0  # Facts that it proves too, but that were known.
    # Most deductions are never shown, so costly details are worked out only on demand.
    refine: Callable[[], Deduction] | None = None

    def exact(self) -> Deduction:
        return self.refine() if self.refine else self

    @property
    def is_what_if(self) -> bool:
        return bool(self.chain) and self.chain[0].name == SUPPOSE and not self.chain[-1].gives

    @property
    def length(self) -> int:
        """How many steps the player is shown. An inner what-if adds its own, and its conclusion."""
        return sum(1 + step.length * step.is_what_if for step in self.chain)


def needed_steps(trail: Sequence[Deduction], wanted: int) -> tuple[list[Deduction], int]:
    """The steps of a trail that the facts `wanted` rest on, and the older facts that those use."""
    kept = []
    for step in reversed(trail):
        if step.gives & wanted:
            exact = step.exact()
            if exact.gives == exact.cells and exact.gives & ~wanted and not exact.chain:
                exact = replace(exact, cells=exact.cells & wanted, gives=exact.gives & wanted)
            kept.append(exact)
            wanted = wanted & ~(step.gives | step.restates) | exact.uses
    return kept[::-1], wanted


def clues_of(steps: Sequence[Deduction]) -> int:
    clues = 0
    for step in steps:
        clues |= step.clues
    return clues
