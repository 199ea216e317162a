"""When nothing else helps, a mark is supposed and followed until a rule breaks."""

from collections.abc import Iterator
from functools import partial

from game.hints.engine.deduction import Deduction, deferred
from game.hints.engine.technique import BEYOND_EXPERT, Search, Technique
from game.hints.engine.what_if import TO_THE_END, deepen, refuted, supposing, with_length
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.pinned_count import pinned_count
from game.hints.rooms.room_ways import room_patterns
from game.hints.rooms.short_trials import CHAIN_SHAPES, OTHER_MARK, named_refutation, suppositions
from game.rules.grid import Cell, CellSet
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EXPERT, HARD
from game.words import _

_SHORT_WAVES = 2
_INNER_WAVES = 3
# Budgets count cells tried, not seconds, so that a board gets the same hint on any machine.
_NESTED_BUDGET = 30_000
_BUDGET_FOR_A_SHORTER_ONE = 2_000


class _HarmlessMarks:
    """These marks were in trials that came to rest unbroken. Supposing one of them leads no further than its trial."""

    def __init__(self) -> None:
        self._cells: dict[str, CellSet] = {SHADED: 0, EMPTY: 0}

    def note(self, trial: RoomBoard) -> None:
        self._cells[SHADED] |= trial.shaded
        self._cells[EMPTY] |= trial.empty

    def has(self, cell: Cell, mark: str) -> bool:
        return bool(self._cells[mark] >> cell & 1)


def _failed_trials(board: RoomBoard, cells: CellSet, waves: int) -> Iterator[tuple[Deduction, RoomBoard]]:
    harmless = _HarmlessMarks()
    for cell, mark in suppositions(board, cells):
        if harmless.has(cell, mark):
            continue
        trial = supposing(board, ((1 << cell, mark),), waves)
        if trial.broken:
            work_out = partial(named_refutation, WHAT_IF, cell, mark, trial)
            yield deferred(WHAT_IF.id, ((1 << cell, OTHER_MARK[mark]),), work_out), trial
        elif not trial.fresh:
            harmless.note(trial)


def short_what_if(board: RoomBoard) -> Iterator[Deduction]:
    return (found for found, _trial in _failed_trials(board, board.near_fresh, _SHORT_WAVES))


def long_what_if(board: RoomBoard) -> Iterator[Deduction]:
    return (found for found, _trial in _failed_trials(board, board.near_fresh, TO_THE_END))


def what_if_with_patterns(board: RoomBoard) -> Iterator[Deduction]:
    return long_what_if(board.with_more_finders(room_patterns))


def _inner_what_ifs(trial: RoomBoard, cells: CellSet) -> list[Deduction]:
    if pinned := list(pinned_count(trial)):
        return pinned
    return [with_length(found, inner) for found, inner in _failed_trials(trial, cells, _INNER_WAVES)]


def nested_what_if(board: RoomBoard) -> Iterator[Deduction]:
    """A supposition fails once further what-ifs are tried inside it. Those that reach furthest are tried first."""
    board = board.with_more_finders(room_patterns)

    # Trials are not kept between the two passes: on a giant puzzle they would fill the memory.
    def trial_of(cell: Cell, mark: str) -> RoomBoard:
        return supposing(board, ((1 << cell, mark),), TO_THE_END)

    by_reach = sorted(suppositions(board, board.undecided), key=lambda change: -len(trial_of(*change).trail))
    budget = _NESTED_BUDGET
    harmless = _HarmlessMarks()
    for cell, mark in by_reach:
        if harmless.has(cell, mark):
            continue
        trial = trial_of(cell, mark)
        budget -= deepen(trial, 1 << cell, _inner_what_ifs, budget)
        if trial.broken:
            yield refuted(NESTED_WHAT_IF.id, cell, mark, OTHER_MARK[mark], trial)
            budget = min(budget, _BUDGET_FOR_A_SHORTER_ONE)
        else:
            harmless.note(trial)
        if budget <= 0:
            return


WHAT_IF = Technique(
    id=TechniqueId("what-if"),
    code="Room_15",
    title=_("What if"),
    lesson=_(
        "When nothing else helps, suppose a mark and follow it a few steps. If a rule breaks, the cell is the opposite."
    ),
    rank=4,
    searches=(
        Search(short_what_if, HARD, effort=16, also_gives=CHAIN_SHAPES),
        Search(long_what_if, EXPERT, effort=30, also_gives=CHAIN_SHAPES),
        Search(what_if_with_patterns, EXPERT, effort=45, also_gives=CHAIN_SHAPES),
    ),
    family=Family.ROOMS,
    is_what_if=True,
)
NESTED_WHAT_IF = Technique(
    id=TechniqueId("nested-what-if"),
    code="Room_16",
    title=_("What if, twice"),
    lesson=_(
        "On the hardest boards a supposition leads nowhere by itself. Keep it, and try a second what-if inside it."
    ),
    rank=5,
    searches=(Search(nested_what_if, BEYOND_EXPERT, effort=80),),
    family=Family.ROOMS,
    is_what_if=True,
)
