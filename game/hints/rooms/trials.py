"""The room kinds' techniques that start from a supposition."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.hints.engine.deduction import Deduction, Way, WhatIf, promise
from game.hints.engine.what_if import TO_THE_END, deepen, refuted, supposing, with_length
from game.hints.rooms import reasons
from game.hints.rooms.basics import long_run, no_cutting
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.counting import pinned_count
from game.hints.rooms.patterns import room_patterns
from game.rules.grid import cells_in
from game.rules.marks import EMPTY, SHADED

_NAMED_STEPS = 3
_SHORT_WAVES = 2
_INNER_WAVES = 3
# Counted in cells tried, not seconds, so that a board gets the same hint on any machine.
_NESTED_BUDGET = 30_000
_BUDGET_FOR_A_SHORTER_ONE = 2_000
_OTHER = {SHADED: EMPTY, EMPTY: SHADED}


def _suppositions(board: RoomBoard, cells: int, marks: str = SHADED + EMPTY) -> Iterator[tuple[int, str]]:
    guide = board.guide
    for cell in cells_in(cells & board.undecided):
        for mark in marks:
            if guide is None or guide[cell] != mark:
                yield cell, mark


def _shape_name(way: Way) -> str | None:
    """The technique that a short chain is known as."""
    assert way.failure
    steps = [type(step.reason) for step in way.steps if not step.reason.at_a_glance]
    end = way.failure.reason
    runs = steps.count(reasons.LongRun)
    cuts = steps.count(reasons.NoCutting)
    if len(steps) > _NAMED_STEPS:
        return None
    if isinstance(end, reasons.WhiteRun) and cuts and runs + cuts == len(steps):
        return "barred-run"
    if runs == len(steps) > 1 and isinstance(end, reasons.Touching | reasons.Overfull):
        return "parallel-runs"
    if isinstance(end, reasons.RoomWays | reasons.Crowded) and not steps:
        return "tight-room"
    return None


def _refutation(technique: str, cell: int, mark: str, trial: RoomBoard) -> Deduction:
    found = refuted(technique, cell, mark, _OTHER[mark], trial)
    assert isinstance(found.reason, WhatIf)
    name = _shape_name(found.reason.way)
    if name and name in trial.layout.techniques:
        found.technique = name
    return found


def _short(technique: str, cell: int, mark: str, trial: RoomBoard) -> Iterator[Deduction]:
    if trial.broken and (found := _refutation(technique, cell, mark, trial)).length <= 2 + _NAMED_STEPS + 1:
        yield found


def squeeze(board: RoomBoard) -> Iterator[Deduction]:
    """A cell is empty if the empty cells that shading it brings along break a rule at once."""
    start = board.with_rules(no_cutting)
    for cell, mark in _suppositions(board, board.near_fresh, SHADED):
        trial = supposing(start, ((1 << cell, mark),), 1)
        if not trial.broken:
            trial.fresh = board.undecided ^ trial.undecided
            trial.rules = board.rules
            trial.look()
        yield from _short("squeeze", cell, mark, trial)


def forced_cut(board: RoomBoard) -> Iterator[Deduction]:
    """A mark would force a room's or a run's shaded cells into a chain that cuts the board, or leave a room no way."""
    start = board.with_rules(room_patterns, long_run)
    for cell, mark in _suppositions(board, board.near_fresh):
        trial = start.copy()
        trial.fresh = 0
        trial.play(1 << cell, mark)
        trial.follow(1)
        if trial.broken:
            yield from (found for found in _short("what-if", cell, mark, trial) if found.technique == "tight-room")
        elif (forced := trial.shaded ^ board.shaded).bit_count() > 1 and "forced-cut" in board.layout.techniques:
            trial.fresh = forced
            trial.rules = (no_cutting,)
            trial.glances = ()
            trial.look()
            yield from _short("forced-cut", cell, mark, trial)


class _Harmless:
    """The marks of trials that came to rest unbroken. Supposing one of them leads no further than its trial."""

    def __init__(self) -> None:
        self._cells = {SHADED: 0, EMPTY: 0}

    def note(self, trial: RoomBoard) -> None:
        self._cells[SHADED] |= trial.shaded
        self._cells[EMPTY] |= trial.white

    def left_out_of(self, suppositions: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
        return ((cell, mark) for cell, mark in suppositions if not self._cells[mark] >> cell & 1)


def _what_ifs(board: RoomBoard, cells: int, waves: int) -> Iterator[tuple[Deduction, RoomBoard]]:
    harmless = _Harmless()
    for cell, mark in harmless.left_out_of(_suppositions(board, cells)):
        if (trial := supposing(board, ((1 << cell, mark),), waves)).broken:
            refine = partial(_refutation, "what-if", cell, mark, trial)
            yield promise("what-if", ((1 << cell, _OTHER[mark]),), refine), trial
        elif not trial.fresh:
            harmless.note(trial)


def short_what_if(board: RoomBoard) -> Iterator[Deduction]:
    return (found for found, _trial in _what_ifs(board, board.near_fresh, _SHORT_WAVES))


def long_what_if(board: RoomBoard) -> Iterator[Deduction]:
    return (found for found, _trial in _what_ifs(board, board.near_fresh, TO_THE_END))


def what_if_with_patterns(board: RoomBoard) -> Iterator[Deduction]:
    return long_what_if(board.with_rules(*board.rules, room_patterns))


def _inner_lessons(trial: RoomBoard, cells: int) -> list[Deduction]:
    return list(pinned_count(trial)) or [with_length(*each) for each in _what_ifs(trial, cells, _INNER_WAVES)]


def nested_what_if(board: RoomBoard) -> Iterator[Deduction]:
    """Suppositions that fail once further what-ifs are tried inside them."""
    board = board.with_rules(*board.rules, room_patterns)
    # Boards are not kept between the two passes: on a giant puzzle they would fill the memory.
    reach = {
        (cell, mark): len(supposing(board, ((1 << cell, mark),), TO_THE_END).trail)
        for cell, mark in _suppositions(board, board.undecided)
    }
    budget = _NESTED_BUDGET
    harmless = _Harmless()
    for cell, mark in harmless.left_out_of(sorted(reach, key=lambda supposition: -reach[supposition])):
        trial = supposing(board, ((1 << cell, mark),), TO_THE_END)
        budget -= deepen(trial, 1 << cell, _inner_lessons, budget)
        if trial.broken:
            yield refuted("nested-what-if", cell, mark, _OTHER[mark], trial)
            budget = min(budget, _BUDGET_FOR_A_SHORTER_ONE)
        else:
            harmless.note(trial)
        if budget <= 0:
            return
