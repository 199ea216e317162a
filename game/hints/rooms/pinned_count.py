"""Where runs, rooms or lines claim all the shaded cells that a group has left, the rest of it is empty."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.hints.engine.deduction import Deduction, Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import CellOutline, Run, Tone
from game.hints.explaining.wording import Aside, Wording, word_step
from game.hints.rooms.board import Group, RoomBoard
from game.hints.rooms.phrases import counted_pieces, group_name, labelled
from game.rules import rooms
from game.rules.grid import CellSet, union
from game.rules.kinds import Family
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import MEDIUM
from game.words import _, ngettext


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


@word_step.register
def _word_pinned(reason: Pinned, step: Deduction, puzzle: Puzzle) -> Wording:
    group = reason.group
    claims = tuple(
        each for claim in reason.demands for each in labelled(claim.cells, f"+{claim.needed}", Tone.SUPPOSED)
    )
    sources = tuple((Run if claim.is_run else CellOutline)(claim.source, Tone.EVIDENCE) for claim in reason.demands)
    outline = CellOutline(group.cells, Tone.EVIDENCE)
    blanks = {"group": group_name(puzzle, group.cells, group.is_room), "pieces": counted_pieces(puzzle, reason.missing)}
    if all(claim.is_run for claim in reason.demands):
        sentence = ngettext(
            "Breaking this long run takes the {group}'s last {pieces}, so {result}.",
            "Breaking these long runs takes the {group}'s last {pieces}, so {result}.",
            len(reason.demands),
            **blanks,
        )
        clause = _("long runs use up this {group}, leaving {cells} empty", **blanks)
        return Wording(sentence, (outline, *sources, *claims), clause)
    needs = Aside(_("The stars that are still needed here have only the counted cells left."), (sources + claims,))
    sentence = _("That takes this {group}'s last {pieces}, so {result}.", **blanks)
    return Wording(sentence, (outline, *claims), lead_in=(needs,))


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
