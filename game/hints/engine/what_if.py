"""Suppositions: one that fails, or all the ways in which something can be."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.deadline import check_time
from game.hints.engine.board import Board
from game.hints.engine.deduction import (
    Cases,
    Deduction,
    Failure,
    Fills,
    Way,
    WhatIf,
    cells_of,
    clues_of,
    length_of,
    needed_steps,
    promise,
    uses_of,
)
from game.rules.grid import cells_in

TO_THE_END = -1  # As a count of waves.
MOST_WAYS = 6  # More than a player would care to go through.
_FAILURES_COMPARED = 4

AnyBoard = TypeVar("AnyBoard", bound=Board)


def supposing(board: AnyBoard, fills: Fills, waves: int) -> AnyBoard:
    """The board after these marks and so many waves of consequences, with the rules that are broken then."""
    check_time()
    trial = board.copy()
    trial.fresh = 0
    trial.guide = None
    for cells, mark in fills:
        trial.play(cells, mark)
    trial.follow(waves)
    if trial.fresh and not trial.broken:
        trial.look()
    return trial


def _way(fills: Fills, trial: Board, wanted: int, failure: Failure | None = None) -> Way:
    steps, uses = needed_steps(trial.trail, wanted)
    return Way(fills, steps, failure, uses & ~cells_of(fills), clues_of(steps) | (failure.clues if failure else 0))


def failed_way(fills: Fills, trial: Board) -> Way:
    """The shortest chain from a supposition to a rule that it broke."""
    failures = (failure.exact() for failure in trial.broken[:_FAILURES_COMPARED])
    ways = (_way(fills, trial, failure.uses, failure) for failure in failures)
    return min(ways, key=lambda way: (way.length, way.uses.bit_count()))


def refuted(technique: str, cell: int, mark: str, instead: str, trial: Board) -> Deduction:
    """What follows from a trial of one mark in which a rule broke."""
    way = failed_way(((1 << cell, mark),), trial)
    return Deduction(technique, WhatIf(way), ((1 << cell, instead),), 1 << cell, way.uses, way.clues)


def with_length(found: Deduction, trial: Board) -> Deduction:
    """What follows from a failed trial, worked out just enough to tell its length."""
    if length_of(trial.trail):
        return found.exact()
    ways = (Way((), (), failure.with_reason()) for failure in trial.broken[:_FAILURES_COMPARED])
    return replace(found, reason=WhatIf(min(ways, key=lambda way: way.length)))


def _shared(one: Fills, other: Fills) -> Fills:
    theirs = {mark: cells for cells, mark in other}
    return tuple((both, mark) for cells, mark in one if (both := cells & theirs.get(mark, 0)))


# From the ways, to the reason and the marks and clues that limit it to these ways.
Framing = Callable[[tuple[Way, ...]], tuple[Cases, int, int]]


def _proof(
    technique: str, cases: Sequence[Fills], trials: Sequence[Board | None], outcome: Fills, framing: Framing
) -> Deduction:
    ways = []
    for fills, trial in zip(cases, trials):
        options = [failed_way(fills, trial)] if trial and trial.broken else []
        if trial is None or _shared(outcome, fills) == outcome:
            # It agrees anyway, so it is crossed out only where that takes no explaining.
            options = [way for way in options if not way.length and not way.uses] or [Way(fills)]
        elif all(trial.marked(mark) & cells == cells for cells, mark in outcome):
            options.append(_way(fills, trial, cells_of(outcome)))
        ways.append(min(options, key=lambda way: way.length))
    reason, uses, clues = framing(tuple(ways))
    reason.limits = uses | clues
    return Deduction(technique, reason, outcome, cells_of(outcome), uses | uses_of(ways), clues | clues_of(ways))


def by_cases(
    technique: str, cases: Sequence[Fills], attempt: Callable[[Fills], Board | None], framing: Framing
) -> Iterator[Deduction]:
    """The marks that all cases share, but for those that fail. `attempt` may skip one that cannot fail."""
    trials: list[Board | None] = []
    outcome: Fills | None = None
    for fills in cases:
        trials.append(trial := attempt(fills))
        if not (trial and trial.broken):
            outcome = fills if outcome is None else _shared(outcome, fills)
            if not outcome:
                return
    # Cells on which the same cases differ have the same proof.
    alike: dict[tuple[bool, ...], dict[str, int]] = {}
    for cells, mark in outcome or ():
        holding = [cells_of(_shared(((cells, mark),), fills)) for fills in cases]
        for cell in cells_in(cells):
            marks = alike.setdefault(tuple(bool(held >> cell & 1) for held in holding), {})
            marks[mark] = marks.get(mark, 0) | 1 << cell
    for marks in alike.values():
        part = tuple((cells, mark) for mark, cells in marks.items())
        yield promise(technique, part, partial(_proof, technique, cases, trials, part, framing))


def by_consequences(
    technique: str, board: Board, cases: Sequence[Fills], marks: str, waves: int, framing: Framing
) -> Iterator[Deduction]:
    """The marks that all cases lead to, but for those that fail."""
    trials = []
    shared = dict.fromkeys(marks, board.undecided)
    for fills in cases:
        trials.append(trial := supposing(board, fills, waves))
        if not trial.broken:
            shared = {mark: both for mark, cells in shared.items() if (both := cells & trial.marked(mark))}
            if not shared:
                return
    for mark, cells in shared.items() if not all(trial.broken for trial in trials) else ():
        for cell in cells_in(cells):
            outcome = ((1 << cell, mark),)
            yield promise(technique, outcome, partial(_proof, technique, cases, trials, outcome, framing))


def attempt_on(board: AnyBoard, waves: int, fills: Fills) -> AnyBoard | None:
    return None if board.fits_guide(fills) else supposing(board, fills, waves)


def deepen(trial: AnyBoard, supposed: int, lessons: Callable[[AnyBoard, int], list[Deduction]], budget: int) -> int:
    """Go on with a trial by what-ifs inside it, near what it has changed. Returns how many cells were tried."""
    grid = trial.grid
    spent = 0
    while not trial.broken and spent < budget:
        touched = supposed | sum({1 << cell for step in trial.trail for cell in cells_in(step.cells)})
        nearby = grid.around(grid.around(touched)) & trial.undecided
        spent += nearby.bit_count()
        before = len(trial.trail)
        for step in sorted(lessons(trial, nearby), key=lambda lesson: lesson.length):
            if not trial.broken:
                trial.apply(step)
                trial.follow(TO_THE_END)
        if len(trial.trail) == before:
            break
    return spent
