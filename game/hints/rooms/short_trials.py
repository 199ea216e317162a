"""These suppositions fail so soon, and in so set a way, that players know them by name."""

from collections.abc import Iterator

from game.hints.engine.deduction import Deduction, Way, WhatIf
from game.hints.engine.technique import Search, Technique
from game.hints.engine.what_if import refuted, supposing
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.counts import Overfull
from game.hints.rooms.cutting import NoCutting, no_cutting
from game.hints.rooms.neighbours import Touching
from game.hints.rooms.room_ways import TIGHT_ROOM, Crowded, RoomWays, room_patterns
from game.hints.rooms.runs import EmptyRun, LongRun, long_run
from game.rules import rooms
from game.rules.grid import Cell, CellSet, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED, Change
from game.rules.technique_id import TechniqueId
from game.rules.tiers import MEDIUM
from game.words import _

MOST_NAMED_STEPS = 3
OTHER_MARK = {SHADED: EMPTY, EMPTY: SHADED}


def suppositions(board: RoomBoard, cells: CellSet, marks: str = SHADED + EMPTY) -> Iterator[Change]:
    """Yields the marks that are worth trying in these cells."""
    solution = board.known_solution
    for cell in cells_in(cells & board.undecided):
        for mark in marks:
            if solution is None or solution[cell] != mark:
                yield cell, mark


def _shape_of(way: Way) -> Technique | None:
    assert way.failure
    end = way.failure.reason
    steps = [type(step.reason) for step in way.steps if not step.reason.at_a_glance]
    if len(steps) > MOST_NAMED_STEPS:
        return None
    runs = steps.count(LongRun)
    cuts = steps.count(NoCutting)
    if isinstance(end, EmptyRun) and cuts > 0 and runs + cuts == len(steps):
        return BARRED_RUN
    if isinstance(end, Touching | Overfull) and runs > 1 and runs == len(steps):
        return PARALLEL_RUNS
    if isinstance(end, RoomWays | Crowded) and not steps:
        return TIGHT_ROOM
    return None


def named_refutation(technique: Technique, cell: Cell, mark: str, trial: RoomBoard) -> Deduction:
    """Returns what follows from a failed trial. It goes by the name of its shape, if it has one."""
    found = refuted(technique.id, cell, mark, OTHER_MARK[mark], trial)
    assert isinstance(found.reason, WhatIf)
    shape = _shape_of(found.reason.way)
    if shape and shape.applies_to(trial.layout.kind):
        found.technique = shape.id
    return found


BARRED_RUN = Technique(
    id=TechniqueId("barred-run"),
    code="Room_18",
    title=_("Barred run"),
    lesson=_(
        "A run across two borders needs a shaded cell. A mark is wrong if each cell left to that run would then touch "
        "a shaded cell or cut the empty cells in two."
    ),
    rank=2,
    searches=(),
    family=Family.ROOMS,
    needs=(rooms.no_touching, rooms.whites_connect, rooms.line_rule),
)
PARALLEL_RUNS = Technique(
    id=TechniqueId("parallel-runs"),
    code="Room_19",
    title=_("Parallel runs"),
    lesson=_(
        "One mark can leave two runs a single cell each. If those two cells touch, or are too many for their room, "
        "the mark is wrong."
    ),
    rank=2,
    searches=(),
    family=Family.ROOMS,
    needs=(rooms.line_rule,),
)
CHAIN_SHAPES = (BARRED_RUN, PARALLEL_RUNS, TIGHT_ROOM)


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
