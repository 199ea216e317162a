"""Where runs, rooms or lines claim all the shaded cells that a group has left, the rest of it is empty."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.hints.engine.deduction import Deduction, Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.explainer import COUNT_OF_MOVES, ExplainedStep, explain_step
from game.hints.explaining.figures import Annotation, CellOutline, Run, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.rooms.board import Group, RoomBoard
from game.hints.rooms.phrases import counted_pieces, group_name, labelled
from game.rules import rooms
from game.rules.grid import CellSet, union
from game.rules.kinds import Family
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import MEDIUM
from game.words import Words, _, ngettext

_RUNS_A_PAGE = 4


class Demand(NamedTuple):
    """A run, a room or a line needs shaded cells among these free cells."""

    cells: CellSet
    needed: int
    source: CellSet  # The run's, room's or line's cells.
    is_run: bool
    marks_used: CellSet
    clues_used: CellSet = 0


@dataclass(slots=True)
class Pinned(Reason):
    group: Group
    missing: int
    demands: tuple[Demand, ...]

    @property
    def length(self) -> int:
        return 2


def _demands_on(board: RoomBoard, group: Group) -> list[Demand]:
    """Returns the demands that only a group's cells can meet, the tightest first."""
    places_elsewhere = board.shaded | (board.undecided & ~group.cells)
    demands = [
        Demand(run & board.undecided, needed=1, source=run, is_run=True, marks_used=run & board.empty)
        for run in board.layout.runs_through[group.cells]
        if not run & places_elsewhere and run & board.undecided
    ]
    if board.layout.has_stars:  # Only there do groups overlap.
        for other in board.layout.groups:
            free = other.cells & board.undecided
            if not free or free & ~group.cells or other.cells == group.cells:
                continue
            missing = board.missing_from(other)
            if missing > 0:
                marks = other.cells & ~free
                demands.append(
                    Demand(free, missing, other.cells, is_run=False, marks_used=marks, clues_used=other.clue)
                )
    return sorted(demands, key=lambda demand: (demand.cells.bit_count() / demand.needed, demand.cells))


def pinned_count(board: RoomBoard) -> Iterator[Deduction]:
    """Separate demands use up a room's or a line's last shaded cells, which clears the rest."""
    for group in board.layout.groups:
        unclaimed_cells = group.cells & board.undecided
        missing = board.missing_from(group)
        if not unclaimed_cells or missing <= 0:
            continue
        claims = []
        unclaimed_count = missing
        for demand in _demands_on(board, group):
            if not demand.cells & ~unclaimed_cells and demand.needed <= unclaimed_count:
                claims.append(demand)
                unclaimed_cells &= ~demand.cells
                unclaimed_count -= demand.needed
        if unclaimed_cells and unclaimed_count == 0:
            marks_used = (group.cells & board.shaded) | union(claim.marks_used for claim in claims)
            clues_used = group.clue | union(claim.clues_used for claim in claims)
            reason = Pinned(group, missing, tuple(claims))
            yield decide(PINNED_COUNT.id, reason, unclaimed_cells, EMPTY, marks_used, clues_used)


def _runs_need_one(puzzle: Puzzle, runs: int) -> Words:
    if puzzle.line_rule == "rooms":
        sentence = ngettext(
            "This run lies in three rooms, so it needs {pieces} among its framed cells.",
            "Each of these {count} runs lies in three rooms, so each needs {pieces} among its framed cells.",
            runs,
        )
    else:
        sentence = ngettext(
            "This run crosses two thick borders, so it needs {pieces} among its framed cells.",
            "Each of these {count} runs crosses two thick borders, so each needs {pieces} among its framed cells.",
            runs,
        )
    return sentence.filled(pieces=counted_pieces(puzzle, 1))


@explain_step.register
def _explain_pinned(reason: Pinned, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    puzzle = namer.puzzle
    claimed: list[Annotation] = []
    runs = [demand for demand in reason.demands if demand.is_run]
    groups = [demand for demand in reason.demands if not demand.is_run]
    for start in range(0, len(runs), _RUNS_A_PAGE):
        shown = runs[start : start + _RUNS_A_PAGE]
        for run in shown:
            claimed += labelled(run.cells, str(run.needed), Tone.SUPPOSED)
        arrows = (Run(run.source, Tone.EVIDENCE) for run in shown)
        yield ExplainedStep(_runs_need_one(puzzle, len(shown)), (*claimed, *arrows))
    for demand in groups:
        claimed += labelled(demand.cells, str(demand.needed), Tone.SUPPOSED)
        sentence = _(
            "This {group} still needs {pieces}, and its only free cells are the ones in the blue frame.",
            group=group_name(puzzle, demand.source, is_room=demand.source not in puzzle.grid.lines),
            pieces=counted_pieces(puzzle, demand.needed),
        )
        yield ExplainedStep(sentence, (CellOutline(demand.source, Tone.EVIDENCE), *claimed))
    sentence = ngettext(
        "That uses up the {pieces} that this {group} lacks, so {cells} is {mark}.",
        "That uses up the {pieces} that this {group} lacks, so {cells} are {mark}.",
        COUNT_OF_MOVES,
        pieces=counted_pieces(puzzle, reason.missing),
        group=group_name(puzzle, reason.group.cells, reason.group.is_room),
    )
    yield ExplainedStep(sentence, (CellOutline(reason.group.cells, Tone.EVIDENCE), *claimed))


PINNED_COUNT = Technique(
    id=TechniqueId("pinned-count"),
    code="Room_11",
    title=_("Pinned count"),
    lesson=_("Long runs need breaking. If they use up all that a room or line has left, the rest of it is empty."),
    rank=2,
    searches=(Search(pinned_count, MEDIUM, effort=6),),
    family=Family.ROOMS,
    needs=(rooms.room_counts,),
)
