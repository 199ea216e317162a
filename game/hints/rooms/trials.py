"""The room kinds' techniques that start from a supposition."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.hints.deduction import Deduction
from game.hints.rooms.basics import long_run, neighbours, no_cutting
from game.hints.rooms.board import Finder, RoomBoard
from game.hints.rooms.patterns import room_patterns
from game.hints.what_if import TO_THE_END, nested_refutations, refutation, refutations, supposing
from game.rules.marks import EMPTY, SHADED

_NAMED_STEPS = 5
_SHORT_ROUNDS = 4


def _with_rules(board: RoomBoard, *rules: Finder) -> RoomBoard:
    twin = board.copy()
    twin.rules = rules
    return twin


def _named(name: str, board: RoomBoard, trial: RoomBoard, rules: Sequence[Finder]) -> Iterator[Deduction]:
    """The what-if that a trial makes if one of these rules is broken now, and the chain is short."""
    trial.fresh = board.undecided ^ trial.undecided
    trial.broken = trial.broken or [step for rule in rules for step in rule(trial) if not step.gives]
    if trial.broken and (found := refutation(board, trial)) and found.length <= _NAMED_STEPS:
        yield replace(found, name=name)


def _trials(board: RoomBoard, marks: str, *rules: Finder) -> Iterator[RoomBoard]:
    start = _with_rules(board, *rules)
    for cell in board.suspects():
        for supposition in board.suppositions(cell):
            if supposition.mark in marks:
                yield supposing(start, supposition, 1)


def squeeze(board: RoomBoard) -> Iterator[Deduction]:
    """A cell is white if the white that shading it brings along breaks a rule at once."""
    checks = [rule for rule in board.rules if rule not in (neighbours, no_cutting)]
    for trial in _trials(board, SHADED, neighbours, no_cutting):
        yield from _named("squeeze", board, trial, checks)


def forced_cut(board: RoomBoard) -> Iterator[Deduction]:
    """A mark would force a room's or a run's shaded cells into a chain that cuts the board."""
    for trial in _trials(board, SHADED + EMPTY, neighbours, room_patterns, long_run):
        trial.follow(1)
        if not trial.broken and (trial.shaded ^ board.shaded).bit_count() > 1:
            yield from _named("forced-cut", board, trial, (no_cutting,))


def short_what_if(board: RoomBoard) -> Iterator[Deduction]:
    return refutations(board, board.suspects(), _SHORT_ROUNDS)


def long_what_if(board: RoomBoard) -> Iterator[Deduction]:
    return refutations(board, board.suspects(), TO_THE_END)


def what_if_with_patterns(board: RoomBoard) -> Iterator[Deduction]:
    return long_what_if(_with_rules(board, *board.rules, room_patterns))


def nested_what_if(board: RoomBoard) -> Iterator[Deduction]:
    return nested_refutations(_with_rules(board, *board.rules, room_patterns))
