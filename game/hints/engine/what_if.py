"""A what-if supposes marks on a copy of the board, called a trial, and follows them until a rule breaks."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from game.deadline import check_time
from game.hints.engine.board import Board
from game.hints.engine.deduction import (
    Deduction,
    Failure,
    Fills,
    Way,
    WhatIf,
    cells_of,
    clues_used_by,
    length_of,
    needed_steps,
)
from game.rules.grid import Cell, CellSet, union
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
