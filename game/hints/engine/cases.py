"""Reasoning by cases goes through all the ways in which something can be, and keeps what those that survive share."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.hints.engine.board import Board
from game.hints.engine.deduction import Cases, Deduction, Fills, Way, cells_of, clues_used_by, deferred, marks_used_by
from game.hints.engine.what_if import failed_way, supposing, way_to
from game.rules.grid import CellSet, cells_in
from game.rules.technique_id import TechniqueId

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
    reason.limits = marks_used | clues_used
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
