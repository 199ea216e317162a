"""These suppositions fail so soon, and in so set a way, that a player sees it without following a chain."""

from collections.abc import Iterator

from game.hints.engine.deduction import Deduction
from game.hints.engine.technique import Search, Technique
from game.hints.engine.what_if import supposing
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.chain_shapes import CHAIN_SHAPES, MOST_NAMED_STEPS, named_refutation, suppositions
from game.hints.rooms.cutting import no_cutting
from game.hints.rooms.room_ways import room_patterns
from game.hints.rooms.runs import long_run
from game.hints.rooms.tight_rooms import TIGHT_ROOM
from game.rules import rooms
from game.rules.grid import Cell
from game.rules.kinds import Family
from game.rules.marks import SHADED
from game.rules.technique_id import TechniqueId
from game.rules.tiers import MEDIUM
from game.words import _

_LONGEST = MOST_NAMED_STEPS + 3  # The supposition and its end count too.


def _if_short(technique: Technique, cell: Cell, mark: str, trial: RoomBoard) -> Deduction | None:
    if not trial.broken:
        return None
    found = named_refutation(technique, cell, mark, trial)
    return found if found.length <= _LONGEST else None


def squeeze(board: RoomBoard) -> Iterator[Deduction]:
    """A cell is empty if the empty cells that shading it brings along break a rule at once."""
    start = board.with_finders(no_cutting)
    for cell, mark in suppositions(board, board.near_fresh, SHADED):
        trial = supposing(start, ((1 << cell, mark),), waves=1)
        if not trial.broken:
            trial.fresh = board.undecided & ~trial.undecided
            trial.finders = board.finders
            trial.look()
        if found := _if_short(SQUEEZE, cell, mark, trial):
            yield found


def forced_cut(board: RoomBoard) -> Iterator[Deduction]:
    """A mark would force a room's or a run's shaded cells into a fence, or leave a room no filling."""
    start = board.with_finders(room_patterns, long_run)
    for cell, mark in suppositions(board, board.near_fresh):
        trial = start.copy()
        trial.fresh = 0
        trial.play(1 << cell, mark)
        trial.follow(waves=1)
        newly_shaded = trial.shaded & ~board.shaded
        if trial.broken:
            found = _if_short(FORCED_CUT, cell, mark, trial)
            if found and found.technique == TIGHT_ROOM.id:
                yield found
        elif newly_shaded.bit_count() > 1:
            trial.fresh = newly_shaded
            trial.finders = (no_cutting,)
            trial.glance_finders = ()
            trial.look()
            if found := _if_short(FORCED_CUT, cell, mark, trial):
                yield found


SQUEEZE = Technique(
    id=TechniqueId("squeeze"),
    code="Room_12",
    title=_("Squeeze"),
    lesson=_(
        "Marking a cell leaves others empty: those that touch it, and those that would then cut the board. If that "
        "leaves a run, room or line no place for its own mark, the cell is empty."
    ),
    rank=3,
    searches=(Search(squeeze, MEDIUM, effort=8, also_gives=CHAIN_SHAPES),),
    family=Family.ROOMS,
)
FORCED_CUT = Technique(
    id=TechniqueId("forced-cut"),
    code="Room_13",
    title=_("Forced cut"),
    lesson=_(
        "A mark can leave a room or a run just one filling. If those shaded cells would close a chain and cut the "
        "empty cells in two, the mark is wrong."
    ),
    rank=3,
    searches=(Search(forced_cut, MEDIUM, effort=10, also_gives=CHAIN_SHAPES),),
    family=Family.ROOMS,
    needs=(rooms.no_touching, rooms.whites_connect),
)
