"""All empty cells connect, so no chain of shaded cells may become a fence."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.hints.engine.deduction import Deduction, Failure, Finding, Reason, Way, decide, deferred, deferred_failure
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import Annotation, Fence, Hatch, Tone, Tried
from game.hints.explaining.wording import Case, FailureWording, Wording, word_failure, word_step
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.fences import chain_from, fences_in, one_fence
from game.hints.rooms.phrases import failing_instead
from game.rules import rooms
from game.rules.grid import Cell, CellSet, Grid, cells_in, only_first, union
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.words import _, ngettext


@dataclass(slots=True)
class NoCutting(Reason):
    fence: CellSet  # This includes the cell that would close it.


@dataclass(slots=True)
class CutOff(Reason):
    fence: CellSet


def _would_close(grid: Grid, chain: CellSet, cell: Cell) -> Deduction:
    fence = one_fence(grid, chain | 1 << cell)
    return decide(NO_CUTTING.id, NoCutting(fence), 1 << cell, EMPTY, fence & ~(1 << cell))


def cut_made(grid: Grid, chain: CellSet) -> Failure:
    fence = one_fence(grid, chain)
    return Failure(CutOff(fence), fence)


def no_cutting(board: RoomBoard) -> Iterator[Finding]:
    """A diagonal chain of shaded cells neither closes a loop nor reaches the edge twice."""
    grid = board.grid
    shaded = board.shaded
    if min(grid.rows, grid.cols) == 1:  # There a single cell is a fence.
        for cell in cells_in(fences_in(grid, board.undecided & board.fresh)):
            yield _would_close(grid, 0, cell)
    seeds = shaded & board.fresh
    while seeds:
        chain = chain_from(grid, only_first(seeds), shaded)
        closing_cells: CellSet = 0
        if chain & grid.rim:
            # The edge joins all chains that reach it.
            chain = chain_from(grid, shaded & grid.rim, shaded)
            closing_cells = grid.diagonal(chain) & grid.rim
        seeds &= ~chain
        if fences_in(grid, chain):
            yield deferred_failure(partial(cut_made, grid, chain))
            continue
        closing_cells |= grid.diagonal_twice(chain)
        for cell in cells_in(closing_cells & board.undecided & ~grid.beside(shaded)):
            yield deferred(NO_CUTTING.id, ((1 << cell, EMPTY),), partial(_would_close, grid, chain, cell))


def fence_figures(grid: Grid, fence: CellSet, tone: Tone) -> tuple[Annotation, ...]:
    """Shows a fence, and hatches all that it parts but the largest area."""
    areas = sorted(grid.areas(grid.everything & ~fence), key=int.bit_count)
    return Fence(fence, tone), Hatch(union(areas[:-1]), tone)


def barred_chains(grid: Grid, shadings: Iterable[CellSet], shaded: CellSet = 0) -> tuple[Case, ...]:
    """Returns a few chains, such that each shading that cuts holds one of them. `shaded` is on the board."""
    fences: list[CellSet] = []
    for shading in sorted((fences_in(grid, shading) for shading in shadings), key=int.bit_count):
        if shading and all(fence & ~shading for fence in fences):
            fences.append(one_fence(grid, shading))
    return tuple(Case(Way(((fence & ~shaded, SHADED),), failure=Failure(CutOff(fence)))) for fence in fences)


@word_step.register
def _word_no_cutting(reason: NoCutting, step: Deduction, puzzle: Puzzle) -> Wording:
    fence, pocket = fence_figures(puzzle.grid, reason.fence, Tone.EVIDENCE)
    return Wording(
        _("Shading {cells} would {harm}, so it is empty.", harm=_word_cut_off(CutOff(reason.fence), puzzle).harm),
        (Tried(step.cells, Tone.SUPPOSED), fence, pocket),
        _("{cells} must stay empty, or cells get cut off"),
        failing_instead(step, SHADED, CutOff(reason.fence)),
    )


@word_failure.register
def _word_cut_off(reason: CutOff, puzzle: Puzzle) -> FailureWording:
    fence, pocket = fence_figures(puzzle.grid, reason.fence, Tone.FAULT)
    return FailureWording(
        ngettext("cut off the striped cell", "cut off the striped cells", pocket.cells.bit_count()),
        ngettext("this chain cuts a cell off", "this chain cuts cells off", pocket.cells.bit_count()),
        (fence, pocket),
    )


NO_CUTTING = Technique(
    id=TechniqueId("no-cutting"),
    code="Room_4",
    title=_("No cutting"),
    lesson=_(
        "All empty cells connect. So shaded cells that touch at corners may neither close a loop nor reach from edge "
        "to edge."
    ),
    rank=2,
    searches=(Search(no_cutting, STARTER, effort=1),),
    family=Family.ROOMS,
    needs=(rooms.no_touching, rooms.whites_connect),
)
