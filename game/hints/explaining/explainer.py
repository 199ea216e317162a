"""A reason gets its words and figures from a function that stands beside its finder and is registered here."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import singledispatch
from itertools import pairwise
from typing import NamedTuple

from game.hints.engine.deduction import Cases, Deduction, Failure, Reason, Way
from game.hints.explaining.figures import Annotation
from game.hints.explaining.namer import CellNamer
from game.hints.explaining.page import MOST_SMALL_BOARDS, SmallBoard
from game.words import Words, ngettext

COUNT_OF_MOVES = 0  # This stands for a plural's count until the page knows how many cells the step decides.


class ExplainedStep(NamedTuple):
    """This is one page's sentence and evidence. The blanks `cells` and `mark` are filled from the step's moves."""

    sentence: Words
    figures: tuple[Annotation, ...] = ()
    rejected: tuple[Way, ...] = ()  # The other marks, each with the rule that it breaks.
    small_boards: tuple[SmallBoard, ...] = ()
    lists_ways: bool = False  # Whether the ways of its `Cases` stand before its own small boards.
    is_shown_once: bool = False  # Whether it is left out where the hint has shown it before.
    is_routine: bool = False  # Whether all steps of its sort have like boards, so that a page shows them in full once.


class ExplainedFailure(NamedTuple):
    concluding: Words  # This goes on to say what follows, in the blanks `cells` and `mark`.
    alone: Words
    caption: Words  # This stands under a small board.
    figures: tuple[Annotation, ...]
    small_boards: tuple[SmallBoard, ...] = ()  # These take the place of the ways of `Cases`.
    lead_in: tuple[ExplainedStep, ...] = ()  # The pages that must come before it.


@singledispatch
def explain_step(reason: Reason, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    """Yields the pages of a step. Those of the ways of `Cases` are put in before the last."""
    raise TypeError(f"No function is registered to explain a step by {type(reason).__name__}.")


@singledispatch
def explain_failure(reason: Reason, namer: CellNamer) -> ExplainedFailure:
    raise TypeError(f"No function is registered to explain a failure by {type(reason).__name__}.")


@singledispatch
def figures_of_way(reason: Cases, index: int) -> tuple[Annotation, ...]:
    """Returns what one of a reason's ways shows besides its marks."""
    return ()


@singledispatch
def why_no_more_ways(reason: Cases) -> tuple[SmallBoard, ...]:
    """Returns the boards that stand after a list of ways, to show that it is complete."""
    return ()


SortsOfReason = frozenset[type[Reason]]


def sorts_of(steps: Iterable[Deduction]) -> SortsOfReason:
    return frozenset(type(step.reason) for step in steps)


def in_pagefuls(boards: Sequence[SmallBoard]) -> list[tuple[SmallBoard, ...]]:
    """Shares small boards out evenly among as few pages as hold them."""
    pages = math.ceil(len(boards) / MOST_SMALL_BOARDS)
    cuts = [len(boards) * page // pages for page in range(1, pages + 1)]
    return [tuple(boards[start:end]) for start, end in pairwise([0, *cuts])]


class Explainer(ABC):
    """An explainer has a family's sentences for what spans several steps."""

    shared_sentences: Mapping[SortsOfReason, Words]  # Steps of these sorts can share a page.

    @abstractmethod
    def supposition(self, way: Way, namer: CellNamer) -> Words:
        """Returns the sentence that opens a what-if."""

    @abstractmethod
    def supposition_with_step(self, way: Way, step: Deduction, namer: CellNamer) -> Words | None:
        """Returns one sentence for a supposition and its first step, if there is one."""

    def shared_sentence(self, steps: Sequence[Deduction], namer: CellNamer) -> Words:
        """Returns the sentence for several steps on one page."""
        return self.shared_sentences[sorts_of(steps)]

    def goal(self, way: Way) -> tuple[Annotation, ...]:
        """Returns what the opening of a what-if tells the player to watch. Its frame stays in the picture."""
        return ()

    def step_with_failure(self, step: Deduction, failure: Failure, namer: CellNamer) -> ExplainedFailure | None:
        """Returns one explanation for a what-if's last step and its failure, if there is one."""
        return None


def what_is_left(open_ways: int, all_ways: int) -> Words:
    """Returns the last sentence of a reason that went through several ways."""
    if open_ways == 1:
        return ngettext(
            "In the one way that is left, {cells} is {mark}.",
            "In the one way that is left, {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    if open_ways == all_ways:
        return ngettext(
            "Whichever way it is, {cells} is {mark}.", "Whichever way it is, {cells} are {mark}.", COUNT_OF_MOVES
        )
    return ngettext(
        "In each way that is not crossed out, {cells} is {mark}.",
        "In each way that is not crossed out, {cells} are {mark}.",
        COUNT_OF_MOVES,
    )
