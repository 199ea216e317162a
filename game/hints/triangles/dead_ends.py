"""The marks of one cell are each followed a little further than its eight neighbours."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.hints.engine.board import Board
from game.hints.engine.cases import Attempt, ListedCases, by_cases
from game.hints.engine.deduction import SOME_TRIANGLE, Deduction, Fills, Way, deferred
from game.hints.engine.technique import Search, Technique
from game.hints.engine.what_if import attempt_on, refuted
from game.hints.triangles.black_corners import black_corners
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corridors import corridors
from game.hints.triangles.only_fit import CellWays, only_triangle
from game.hints.triangles.plain_steps import corner_steps
from game.hints.triangles.some_triangle import moves_from, with_needed_triangles
from game.rules.grid import Cell, CellSet, cell_set, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY
from game.rules.technique_id import TechniqueId
from game.rules.tiers import MEDIUM
from game.words import _

_FEW_OPTIONS = 3


def make_cell_reason(board: TriangleBoard, cell: Cell, ways: tuple[Way, ...]) -> ListedCases:
    """A cell that is known to hold some triangle is cited itself."""
    return ListedCases(CellWays(ways, cell), board.triangles & 1 << cell, clues_used=0)


def cell_what_ifs(technique: Technique, board: TriangleBoard, cells: CellSet, attempt: Attempt) -> Iterator[Deduction]:
    """Tries each cell empty and with some triangle, and unless that shows it to be empty, with each triangle."""
    for cell in cells_in(cells & board.undecided):
        is_empty = False
        if board.blank >> cell & 1:
            for mark, instead in ((EMPTY, SOME_TRIANGLE), (SOME_TRIANGLE, EMPTY)):
                trial = attempt(((1 << cell, mark),))
                if trial and trial.broken:
                    work_out = partial(refuted, technique.id, cell, mark, instead, trial)
                    yield deferred(technique.id, ((1 << cell, instead),), work_out)
                    is_empty = instead == EMPTY
        if not is_empty and len(board.options(cell) - {EMPTY}) > 1:
            cases = [((1 << cell, mark),) for mark in board.conceivable(cell)]
            yield from by_cases(technique.id, cases, attempt, partial(make_cell_reason, board, cell))


def _named_by_its_steps(found: Deduction) -> Deduction:
    """It is a knock-on where one cell, known only not to be empty, narrows another."""
    found = found.worked_out()
    if any(step.cells & ~found.cells for step in found.earlier_steps):
        return replace(found, technique=KNOCK_ON.id)
    return found


def dead_ends(board: TriangleBoard) -> Iterator[Deduction]:
    """Of the few marks that fit a cell, all but one force a neighbour into a wrong corner."""
    board = with_needed_triangles(board.with_finders(corner_steps, corridors, black_corners, only_triangle))

    def attempt(fills: Fills) -> Board | None:
        ((_cell, mark),) = fills
        # Some triangle first has to become the one that fits.
        return attempt_on(board, 2 if mark == SOME_TRIANGLE else 1, fills)

    near_marks = board.grid.around(board.empty | board.triangles) | board.triangles
    candidates = cells_in(board.undecided & board.near_fresh & near_marks)
    hemmed_in = cell_set(cell for cell in candidates if len(board.options(cell)) <= _FEW_OPTIONS)
    for found in moves_from(board, cell_what_ifs(DEAD_END, board, hemmed_in, attempt), waves=1):
        yield deferred(DEAD_END.id, found.fills, partial(_named_by_its_steps, found)).only(found.cells)


_SEARCHES = (Search(dead_ends, MEDIUM, effort=7),)
DEAD_END = Technique(
    id=TechniqueId("dead-end"),
    code="Alg_25",
    title=_("Dead end"),
    lesson=_(
        "Look one cell further. A mark is wrong if what it forces right next to it makes a corner which no rectangle "
        "has."
    ),
    rank=3,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
)
KNOCK_ON = Technique(
    id=TechniqueId("knock-on"),
    code="Alg_8",
    title=_("Knock-on"),
    lesson=_(
        "You may not know a cell yet, but know what it cannot be. That narrows the next cell, until one has a single "
        "choice left."
    ),
    rank=3,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
)
