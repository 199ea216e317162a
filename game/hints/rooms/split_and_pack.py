"""A crowded room is cut into parts of known capacity."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.hints.engine.deduction import Cases, Deduction, cells_of, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import CellOutline, Tone
from game.hints.explaining.wording import Aside, Case, Wording, word_step
from game.hints.rooms.board import Group, RoomBoard
from game.hints.rooms.cutting import barred_chains, fence_figures
from game.hints.rooms.fillings import agreement, way_to_fill
from game.hints.rooms.packing import Part, all_placements, fullest, tightest_split
from game.hints.rooms.phrases import capacities
from game.rules import rooms
from game.rules.grid import CellSet, Grid
from game.rules.kinds import Family
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import MEDIUM
from game.words import _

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


def _why_no_more(part: Part, grid: Grid) -> Iterator[Aside]:
    """Shows why a part holds no more, where that is not just a matter of touching."""
    one_more = part.capacity + 1
    if chains := barred_chains(grid, all_placements(grid, False, 0, part.cells, one_more) or ()):
        sentence = _("With {more} shaded cells, this block would always cut cells off.", more=one_more)
        outline = capacities([part], Tone.EVIDENCE)
        fences = (cells_of(chain.way.fills) for chain in chains)
        yield Aside(sentence, tuple(outline + fence_figures(grid, fence, Tone.FAULT) for fence in fences))


@word_step.register
def _word_packed(reason: Packed, step: Deduction, puzzle: Puzzle) -> Wording:
    missing = sum(part.capacity for part in reason.parts)
    sentence = _("This room needs {missing} more, and these blocks can hold only that many, so each is full.")
    outline = (CellOutline(reason.part.cells, Tone.EVIDENCE),)
    return Wording(
        _("However this block holds its {most}, {result}.", most=reason.part.capacity),
        capacities([reason.part], Tone.EVIDENCE),
        cases=tuple(Case(way, outline) for way in reason.ways),
        plays_cases=True,
        lead_in=(Aside(sentence.filled(missing=missing), (capacities(reason.parts, Tone.EVIDENCE),)),),
        proof=tuple(aside for part in reason.parts for aside in _why_no_more(part, puzzle.grid)),
    )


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
