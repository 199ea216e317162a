"""Proof by contradiction and by cases: marks are supposed on a copy of the board, the trial, and propagated."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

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
    clues_used_by,
    deferred,
    length_of,
    marks_used_by,
    needed_steps,
)
from game.rules.grid import Cell, CellSet, cells_in, union
from game.rules.technique_id import TechniqueId

TO_THE_END = -1  # As a count of waves.
_FAILURES_COMPARED = 4

AnyBoard = TypeVar("AnyBoard", bound=Board)


def supposing(board: AnyBoard, fills: Fills, waves: int) -> AnyBoard:
    """Returns the board after these marks and so many waves of consequences, with the rules that are broken then."""
    check_time()
    trial = board.copy()
    trial.fresh = 0
    trial.known_solution = None
    for cells, mark in fills:
        trial.play(cells, mark)
    trial.follow(waves)
    if trial.fresh and not trial.broken:
        trial.look()
    return trial


def attempt_on(board: AnyBoard, waves: int, fills: Fills) -> AnyBoard | None:
    """Returns the trial of these marks, unless they are known never to fail."""
    return None if board.fits_known_solution(fills) else supposing(board, fills, waves)


def way_to(wanted: CellSet, fills: Fills, trial: Board, failure: Failure | None = None) -> Way:
    """Returns the steps of a trial that lead from its supposition to the marks in the cells `wanted`."""
    steps, marks_used = needed_steps(trial.trail, wanted)
    clues_used = clues_used_by(steps)
    if failure:
        clues_used |= failure.clues_used
    return Way(fills, steps, failure, marks_used & ~cells_of(fills), clues_used)


def failed_way(fills: Fills, trial: Board) -> Way:
    """Returns the shortest chain from a supposition to a rule that it broke."""
    failures = (failure.worked_out() for failure in trial.broken[:_FAILURES_COMPARED])
    ways = (way_to(failure.marks_used, fills, trial, failure) for failure in failures)
    return min(ways, key=lambda way: (way.length, way.marks_used.bit_count()))


def refuted(technique: TechniqueId, cell: Cell, mark: str, instead: str, trial: Board) -> Deduction:
    """Returns what follows from a trial of one mark in which a rule broke."""
    way = failed_way(((1 << cell, mark),), trial)
    return Deduction(technique, WhatIf(way), ((1 << cell, instead),), 1 << cell, way.marks_used, way.clues_used)


def with_length(found: Deduction, trial: Board) -> Deduction:
    """Returns what follows from a failed trial, worked out just enough to tell its length."""
    if length_of(trial.trail) > 0:
        return found.worked_out()
    ways = (Way((), (), failure.with_reason()) for failure in trial.broken[:_FAILURES_COMPARED])
    return replace(found, reason=WhatIf(min(ways, key=lambda way: way.length)))


def deepen(
    trial: AnyBoard, supposed: CellSet, inner_what_ifs: Callable[[AnyBoard, CellSet], list[Deduction]], budget: int
) -> int:
    """Goes on with a trial by what-ifs inside it, near what it has changed, and returns how many cells were tried."""
    grid = trial.grid
    cells_tried = 0
    while not trial.broken and cells_tried < budget:
        touched = supposed | union(step.cells for step in trial.trail)
        nearby = grid.around(grid.around(touched)) & trial.undecided
        cells_tried += nearby.bit_count()
        steps_before = len(trial.trail)
        for step in sorted(inner_what_ifs(trial, nearby), key=lambda step: step.length):
            if not trial.broken:
                trial.apply(step)
                trial.follow(TO_THE_END)
        if len(trial.trail) == steps_before:
            break
    return cells_tried


MOST_WAYS = 6  # More than a player would care to go through.


class ListedCases(NamedTuple):
    """This holds a reason, and the marks and clues that leave just its ways."""

    reason: Cases
    marks_used: CellSet
    clues_used: CellSet


ReasonMaker = Callable[[tuple[Way, ...]], ListedCases]
Attempt = Callable[[Fills], Board | None]  # It gives the trial of some marks, but may skip one that cannot fail.


def _shared(one: Fills, other: Fills) -> Fills:
    theirs = {mark: cells for cells, mark in other}
    return tuple((both, mark) for cells, mark in one if (both := cells & theirs.get(mark, 0)))


def _shortest_way(fills: Fills, trial: Board | None, outcome: Fills) -> Way:
    """Shows that one case fails, or that it leads to the outcome."""
    options = [failed_way(fills, trial)] if trial and trial.broken else []
    if trial is None or _shared(outcome, fills) == outcome:
        # It agrees anyway, so it is crossed out only where that takes no explaining.
        options = [way for way in options if way.length == 0 and not way.marks_used] or [Way(fills)]
    elif all(trial.marked(mark) & cells == cells for cells, mark in outcome):
        options.append(way_to(cells_of(outcome), fills, trial))
    return min(options, key=lambda way: way.length)


def _proof(
    technique: TechniqueId,
    cases: Sequence[Fills],
    trials: Sequence[Board | None],
    outcome: Fills,
    make_reason: ReasonMaker,
) -> Deduction:
    ways = tuple(_shortest_way(fills, trial, outcome) for fills, trial in zip(cases, trials))
    reason, marks_used, clues_used = make_reason(ways)
    marks_used |= marks_used_by(ways)
    clues_used |= clues_used_by(ways)
    return Deduction(technique, reason, outcome, cells_of(outcome), marks_used, clues_used)


def _split_by_proof(outcome: Fills, cases: Sequence[Fills]) -> list[Fills]:
    """Cells on which the same cases differ from the outcome have the same proof, and so stay together."""
    parts: dict[tuple[bool, ...], dict[str, CellSet]] = {}
    for cells, mark in outcome:
        agreeing_cells = [cells_of(_shared(((cells, mark),), fills)) for fills in cases]
        for cell in cells_in(cells):
            agreement = tuple(bool(agreeing >> cell & 1) for agreeing in agreeing_cells)
            part = parts.setdefault(agreement, {})
            part[mark] = part.get(mark, 0) | 1 << cell
    return [tuple((cells, mark) for mark, cells in part.items()) for part in parts.values()]


def by_cases(
    technique: TechniqueId, cases: Sequence[Fills], attempt: Attempt, make_reason: ReasonMaker
) -> Iterator[Deduction]:
    """Yields the marks that all cases share, but for those that fail."""
    trials: list[Board | None] = []
    outcome: Fills | None = None
    for fills in cases:
        trial = attempt(fills)
        trials.append(trial)
        if not (trial and trial.broken):
            outcome = fills if outcome is None else _shared(outcome, fills)
            if not outcome:
                return
    for part in _split_by_proof(outcome or (), cases):
        yield deferred(technique, part, partial(_proof, technique, cases, trials, part, make_reason))


def by_consequences(
    technique: TechniqueId, board: Board, cases: Sequence[Fills], marks: str, waves: int, make_reason: ReasonMaker
) -> Iterator[Deduction]:
    """Yields the marks that all cases lead to, but for those that fail."""
    trials = []
    shared = dict.fromkeys(marks, board.undecided)
    for fills in cases:
        trial = supposing(board, fills, waves)
        trials.append(trial)
        if not trial.broken:
            shared = {mark: both for mark, cells in shared.items() if (both := cells & trial.marked(mark))}
            if not shared:
                return
    if all(trial.broken for trial in trials):
        return
    for mark, cells in shared.items():
        for cell in cells_in(cells):
            outcome = ((1 << cell, mark),)
            yield deferred(technique, outcome, partial(_proof, technique, cases, trials, outcome, make_reason))
