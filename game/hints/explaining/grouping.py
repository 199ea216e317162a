"""Steps of one sort may share a page. This module picks the steps of the next page."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass

from game.hints.engine.deduction import Deduction
from game.hints.explaining.explainer import SortsOfReason
from game.hints.explaining.small_boards import last_page_of
from game.rules.grid import CellSet
from game.rules.puzzle import Puzzle

MOST_NEW_PIECES = 4
_MOST_STEPS_A_PAGE = 6


def sorts_of(steps: Iterable[Deduction]) -> SortsOfReason:
    return frozenset(type(step.reason) for step in steps)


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
    most_illustrated: int | None = None  # This limits the steps on a page that each need a small board.

    def next_group(self, pending: Sequence[Deduction]) -> list[Deduction]:
        """A sort that is not complete yet waits, so that its steps can share a page."""
        pending_sorts = [type(step.reason) for step in pending]

        def left_behind(group: list[Deduction]) -> int:
            return sum(pending_sorts.count(sort) for sort in sorts_of(group)) - len(group)

        return min((self._group_from(first, pending) for first in ready_steps(pending)), key=left_behind)

    def _group_from(self, first: Deduction, pending: Sequence[Deduction]) -> list[Deduction]:
        group = [first]
        left = [step for step in pending if step is not first]
        pieces = first.pieces.bit_count()
        while len(group) < _MOST_STEPS_A_PAGE and (step := self._next_alike(group, left)):
            pieces += step.pieces.bit_count()
            if pieces > MOST_NEW_PIECES:
                break
            if not step.reason.at_a_glance:
                if self._needs_too_many_boards([*group, step]):
                    break
                group.append(step)
            left.remove(step)
        return group

    def _next_alike(self, group: list[Deduction], left: list[Deduction]) -> Deduction | None:
        for step in ready_steps(left):
            if step.reason.at_a_glance or sorts_of([*group, step]) in self.can_share:
                return step
        return None

    def _needs_too_many_boards(self, group: list[Deduction]) -> bool:
        if self.most_illustrated is None:
            return False
        pages = (last_page_of(step, self.puzzle) for step in group)
        illustrated = [page for page in pages if page.rejected or page.small_boards]
        return len(illustrated) > self.most_illustrated
