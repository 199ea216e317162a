"""Some short what-ifs have a shape that players know by name. Any search of suppositions may come upon one."""

from collections.abc import Iterator

from game.hints.engine.deduction import Deduction, Way, WhatIf
from game.hints.engine.technique import Technique
from game.hints.engine.what_if import refuted
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.counts import Overfull
from game.hints.rooms.cutting import NoCutting
from game.hints.rooms.neighbours import Touching
from game.hints.rooms.room_ways import Crowded, RoomWays
from game.hints.rooms.runs import EmptyRun, LongRun
from game.hints.rooms.tight_rooms import TIGHT_ROOM
from game.rules import rooms
from game.rules.grid import Cell, CellSet, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED, Change
from game.rules.technique_id import TechniqueId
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
