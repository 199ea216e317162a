"""Steps of one sort may share a page. This module picks the steps of the next page."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from game.hints.engine.deduction import Deduction
from game.hints.explaining.explainer import SortsOfReason, sorts_of
from game.hints.explaining.page import MOST_SMALL_BOARDS
from game.hints.explaining.small_boards import board_counts, last_page_of
from game.rules.grid import CellSet
from game.rules.puzzle import Puzzle

MOST_NEW_PIECES = 4
_MOST_STEPS_A_PAGE = 6


def ready_steps(pending: Sequence[Deduction]) -> Iterator[Deduction]:
    """Yields the steps that rest on no pending step before them."""
    unknown: CellSet = 0
    for step in tuple(pending):
        if not (step.marks_used | step.cells) & unknown:
            yield step
        unknown |= step.cells


@dataclass(frozen=True)
class Grouping:
    puzzle: Puzzle
    can_share: Container[SortsOfReason]
    one_illustrated: bool = False  # Whether a step that needs small boards has them to itself.

    def next_group(self, pending: Sequence[Deduction]) -> list[Deduction]:
        """No step of a page rests on another of it. A sort that is not complete yet waits, to share a page."""
        pending_sorts = [type(step.reason) for step in pending]
        ready = list(ready_steps(pending))

        def left_behind(group: list[Deduction]) -> int:
            return sum(pending_sorts.count(sort) for sort in sorts_of(group)) - len(group)

        return min((self._group_from(first, ready) for first in ready), key=left_behind)

    def _group_from(self, first: Deduction, ready: Sequence[Deduction]) -> list[Deduction]:
        group = [first]
        for step in ready:
            if step is not first and self._fits_a_page([*group, step]):
                group.append(step)
        return group

    def _fits_a_page(self, group: list[Deduction]) -> bool:
        pieces = sum(step.pieces.bit_count() for step in group)
        if sorts_of(group) not in self.can_share or len(group) > _MOST_STEPS_A_PAGE or pieces > MOST_NEW_PIECES:
            return False
        counts = [count for count in board_counts([last_page_of(step, self.puzzle) for step in group]) if count]
        return len(counts) <= 1 if self.one_illustrated else sum(counts) <= MOST_SMALL_BOARDS
