"""A crowded room is cut into parts of known capacity."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.hints.engine.deduction import Cases, Deduction, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.explainer import COUNT_OF_MOVES, ExplainedStep, explain_step, figures_of_way, in_pagefuls
from game.hints.explaining.figures import Annotation, CellOutline, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.rooms.board import Group, RoomBoard
from game.hints.rooms.cutting import fence_boards
from game.hints.rooms.fillings import agreement, way_to_fill
from game.hints.rooms.packing import Part, all_placements, fullest, tightest_split
from game.hints.rooms.phrases import capacities
from game.rules import rooms
from game.rules.grid import CellSet, Grid
from game.rules.kinds import Family
from game.rules.technique_id import TechniqueId
from game.rules.tiers import MEDIUM
from game.words import _, ngettext

_LARGEST_BOX = 100  # In cells.
_FEWEST_MISSING = 3
_MOST_FREE_CELLS_A_MISSING_ONE = 3


@dataclass(slots=True)
class Packed(Cases):
    """The ways are those of the one part that gives the move."""

    group: Group
    parts: tuple[Part, ...]
    part: Part


def _full_parts(grid: Grid, free: CellSet, missing: int) -> tuple[Part, ...]:
    """Returns parts that together hold just so many shaded cells, if there are any."""
    is_crowded = missing >= _FEWEST_MISSING and free.bit_count() <= _MOST_FREE_CELLS_A_MISSING_ONE * missing
    if not free or not is_crowded:
        return ()
    bounds = grid.bounds(free)
    if bounds.height * bounds.width > _LARGEST_BOX:
        return ()
    parts = tightest_split(grid, free)
    return parts if len(parts) > 1 and sum(part.capacity for part in parts) == missing else ()


def split_and_pack(board: RoomBoard) -> Iterator[Deduction]:
    """A crowded room's parts can only just hold its number, so each part is full."""
    grid = board.grid
    for group in board.layout.groups:
        free = group.cells & board.undecided
        parts = _full_parts(grid, free, board.missing_from(group))
        for part in parts:
            _capacity, shadings = fullest(grid, part.cells)
            if not shadings:
                continue
            cells, mark = agreement(board, part.cells, shadings)
            if cells:
                outside = cells & ~part.cells
                ways = tuple(way_to_fill(grid, False, part.cells, shading, outside) for shading in shadings)
                reason = Packed(ways, group, parts, part)
                yield decide(SPLIT_AND_PACK.id, reason, cells, mark, group.cells & ~free, group.clue)


def _why_no_more(part: Part, grid: Grid) -> Iterator[ExplainedStep]:
    """Shows why a part holds no more, where that is not just a matter of touching."""
    one_more = part.capacity + 1
    shadings = all_placements(grid, False, 0, part.cells, one_more)
    sentence = _("This part cannot hold {more}, as each way to do so holds a chain that cuts off cells.", more=one_more)
    for boards in in_pagefuls(fence_boards(grid, shadings or ())):
        yield ExplainedStep(sentence, capacities([part], Tone.EVIDENCE), small_boards=boards)


@explain_step.register
def _explain_packed(reason: Packed, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    all_parts = capacities(reason.parts, Tone.EVIDENCE)
    sentence = _("Split this room's free cells into parts, and note the most that each part can hold.")
    yield ExplainedStep(sentence, all_parts)
    for part in reason.parts:
        yield from _why_no_more(part, namer.puzzle.grid)
    missing = sum(part.capacity for part in reason.parts)
    sentence = _("That adds up to just the {missing} that the room lacks, so every part is full.", missing=missing)
    yield ExplainedStep(sentence, all_parts)
    if len(reason.ways) == 1:
        sentence = ngettext(
            "This part holds {most} in just one way, and in it {cells} is {mark}.",
            "This part holds {most} in just one way, and in it {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    else:
        sentence = ngettext(
            "In each way for this part to hold {most}, {cells} is {mark}.",
            "In each way for this part to hold {most}, {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    figures = CellOutline(reason.group.cells, Tone.SUPPOSED), *capacities([reason.part], Tone.EVIDENCE)
    yield ExplainedStep(sentence.filled(most=reason.part.capacity), figures)


@figures_of_way.register
def _outline_the_part(reason: Packed, index: int) -> tuple[Annotation, ...]:
    return (CellOutline(reason.part.cells, Tone.EVIDENCE),)


SPLIT_AND_PACK = Technique(
    id=TechniqueId("split-and-pack"),
    code="Room_14",
    title=_("Split and pack"),
    lesson=_(
        "Cut a crowded room into parts and see how many each can hold. If that only just makes the number, every part "
        "is full."
    ),
    rank=3,
    searches=(Search(split_and_pack, MEDIUM, effort=6),),
    family=Family.ROOMS,
    needs=(rooms.no_touching, rooms.room_counts),
)
