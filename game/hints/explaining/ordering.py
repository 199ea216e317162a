"""The engine finds a wave's steps all at once, but they are told one by one, and none may contradict an earlier one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.hints.engine.deduction import SOME_TRIANGLE, Cases, Deduction, Failure, Reason, Way, WhatIf, cells_of
from game.hints.explaining.figures import CellOutline, Tone
from game.hints.explaining.picture import HintPicture
from game.hints.explaining.wording import FailureWording, none_fits, word_failure
from game.rules.grid import CellSet, cell_set
from game.rules.puzzle import Puzzle
from game.words import _


@dataclass(slots=True)
class Contradiction(Reason):
    """A step would give these cells other marks than the steps before it allow."""

    cells: CellSet


@word_failure.register
def _word_contradiction(reason: Contradiction, puzzle: Puzzle) -> FailureWording:
    return FailureWording(
        _("contradict the framed mark"),
        _("the next step contradicts the framed mark"),
        (CellOutline(reason.cells, Tone.FAULT),),
    )


def has_guesses(step: Deduction) -> bool:
    return isinstance(step.reason, WhatIf) or (isinstance(step.reason, Cases) and step.reason.has_ways_to_follow)


def _ready(pending: Sequence[Deduction]) -> Iterator[Deduction]:
    """Yields the steps that rest on no pending step before them."""
    unknown: CellSet = 0
    for step in pending:
        if not (step.marks_used | step.cells) & unknown:
            yield step
        unknown |= step.cells


def in_telling_order(steps: Sequence[Deduction], supposed: CellSet = 0) -> list[Deduction]:
    """What is seen at a glance comes at once. Guesses and lists of fillings follow, before their wave narrows them."""
    pending = list(steps)
    ordered = []
    last_sort = Reason

    def lateness(step: Deduction) -> tuple[bool, ...]:
        reason = step.reason
        is_new_sort = type(reason) is not last_sort  # Like steps in a row can share their words.
        is_aside = not step.marks_used & supposed  # What holds anyway waits until it is needed.
        ways = reason.ways if isinstance(reason, Cases) else ()
        is_urgent = step.cells & supposed or any(cells_of(way.fills).bit_count() > 1 for way in ways)
        return not reason.at_a_glance, not has_guesses(step), not is_urgent, is_new_sort, is_aside

    while pending:
        step = min(_ready(pending), key=lateness)
        last_sort = last_sort if step.reason.at_a_glance else type(step.reason)
        pending = [each for each in pending if each is not step]
        ordered.append(step)
        supposed |= step.cells
    return ordered


def _fits(step: Deduction, picture: HintPicture) -> bool:
    open_ways = step.reason.open_ways if isinstance(step.reason, Cases) else []
    has_a_way = not open_ways or any(picture.allows(way.fills) for way in open_ways)
    return has_a_way and picture.allows(step.fills, step.cells)


def as_told(way: Way, picture: HintPicture) -> Way:
    """Orders a way's steps, drops what the picture has already, and ends it early where it contradicts the picture."""
    ahead = picture.copy()
    ahead.put(way.fills)
    steps: list[Deduction] = []
    for step in in_telling_order(way.steps, cells_of(way.fills)):
        if not _fits(step, ahead):
            return replace(way, steps=tuple(steps), failure=Failure(Contradiction(step.cells)))
        known = ahead.known
        new = cell_set(
            cell for cell, mark in step.moves if cell not in known or mark not in (known[cell], SOME_TRIANGLE)
        )
        if new:
            steps.append(step.only(new))
            ahead.put(step.fills, new)
    if steps and way.failure and (dead_end := none_fits(steps[-1].reason, Way(steps[-1].fills, (), way.failure))):
        return replace(way, steps=tuple(steps[:-1]), failure=Failure(dead_end))
    return replace(way, steps=tuple(steps))
