"""The room kinds' techniques that start from a supposition."""

from collections.abc import Iterator
from dataclasses import replace

from game.hints.deduction import Deduction
from game.hints.rooms.basics import counts, long_run, neighbours, no_cutting
from game.hints.rooms.board import Finder, RoomBoard
from game.hints.rooms.patterns import room_patterns
from game.hints.what_if import TO_THE_END, nested_refutations, refutation, refutations, supposing
from game.rules.grid import bits
from game.rules.marks import EMPTY

_NAMED_STEPS = 5
_SHORT_ROUNDS = 4


def _with_rules(board: RoomBoard, *rules: Finder) -> RoomBoard:
    twin = board.copy()
    twin.rules = rules
    return twin


def _named_trials(board: RoomBoard, name: str, rounds: list[tuple[Finder, ...]]) -> Iterator[Deduction]:
    """What-ifs of one fixed form: each round applies its own rules, and the last must find one broken."""
    start = _with_rules(board, *rounds[0])
    for cell in bits(board.undecided):
        for supposition in board.suppositions(cell):
            trial = supposing(start, supposition, 1)
            assert isinstance(trial, RoomBoard)
            for trial.rules in rounds[1:] if trial.fresh else ():
                trial.fresh = board.undecided ^ trial.undecided
                trial.follow(1)
            if trial.broken and (found := refutation(board, trial)) and found.length <= _NAMED_STEPS:
                yield replace(found, name=name)


def _whitening(board: RoomBoard) -> Iterator[Deduction]:
    return (step for rule in (neighbours, no_cutting) for step in rule(board) if step.mark == EMPTY)


def squeeze(board: RoomBoard) -> Iterator[Deduction]:
    """A cell is white if the white that shading it brings along breaks a rule at once."""
    return _named_trials(board, "squeeze", [(_whitening,), tuple(board.rules)])


def forced_cut(board: RoomBoard) -> Iterator[Deduction]:
    """A mark would force a room's or a run's shaded cells into a chain that cuts the board."""
    fill = (counts, room_patterns, long_run)
    found = _named_trials(board, "forced-cut", [(neighbours, *fill), fill, (no_cutting,)])
    return (each for each in found if each.chain[-1].name == "cut-off")


def short_what_if(board: RoomBoard) -> Iterator[Deduction]:
    return refutations(board, bits(board.undecided), _SHORT_ROUNDS)


def long_what_if(board: RoomBoard) -> Iterator[Deduction]:
    return refutations(board, bits(board.undecided), TO_THE_END)


def what_if_with_patterns(board: RoomBoard) -> Iterator[Deduction]:
    return long_what_if(_with_rules(board, *board.rules, room_patterns))


def nested_what_if(board: RoomBoard) -> Iterator[Deduction]:
    return nested_refutations(_with_rules(board, *board.rules, room_patterns))
