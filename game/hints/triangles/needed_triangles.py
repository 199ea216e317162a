"""A number with just enough free sides needs a triangle on each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.hints.engine.deduction import SOME_TRIANGLE, Deduction, Reason, decide, deferred, marks_used_by
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import Tone, Walls
from game.hints.explaining.wording import Wording, cases_of, word_step
from game.hints.triangles.bad_corners import CellWays, sharp_against
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.clues import clues_near, empties_beside
from game.hints.triangles.corners import Block
from game.hints.triangles.drawings import spokes, walls_of
from game.hints.triangles.only_fit import each_tried
from game.rules.grid import Cell, CellSet, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY, TRIANGLES
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.rules.triangles import BLACK_SIDES
from game.words import _

_TRIANGLE_IN_NOOK = {frozenset(BLACK_SIDES[mark]): mark for mark in TRIANGLES}


@dataclass(slots=True)
class ClueNeeds(Reason):
    """The cells get some triangle. Inside a what-if it need not be known which."""

    clue: Cell
    places: CellSet  # Its sides that are not empty.


@dataclass(slots=True, kw_only=True)
class NeededTriangle(CellWays):
    """The cell gets some triangle, and only one of the four fits."""

    need: ClueNeeds


def some_triangles(board: TriangleBoard, clue: Cell, triangles: CellSet, blank: CellSet) -> Deduction:
    """Gives each blank side of a number a triangle. In a nook between two walls it is known which."""
    fills = tuple(
        (1 << cell, _TRIANGLE_IN_NOOK.get(frozenset(walls_of(board.grid, board.puzzle.blank, cell)), SOME_TRIANGLE))
        for cell in cells_in(blank)
    )
    reason = ClueNeeds(clue, triangles | blank)
    return Deduction(LAST_BLANKS.id, reason, fills, blank, empties_beside(board, clue), 1 << clue)


def _partner_of(board: TriangleBoard, clue: Cell, cell: Cell) -> CellSet:
    """Returns the clue that makes a diagonal 3 and 3, or 3 and 4, with this one and shares the cell, if any does."""
    numbers = board.puzzle.number_at
    for other in cells_in(board.grid.diagonal(1 << clue) & board.grid.beside(1 << cell) & board.clue_cells):
        if sorted((numbers[clue], numbers[other])) in ([3, 3], [3, 4]):
            return 1 << other
    return 0


def _needed(
    board: TriangleBoard,
    cell: Cell,
    blocks: Sequence[Block],
    mark: str,
    need: ClueNeeds,
    empties: CellSet,
    blank: CellSet,
) -> Deduction:
    ways = each_tried(board, cell, blocks, TRIANGLES)
    partner = _partner_of(board, need.clue, cell)
    marks_used = empties | marks_used_by(ways)
    has_marked_sides = (need.places | empties) != blank
    if partner:
        technique = DIAGONAL_CLUES
    elif blank.bit_count() == 1 and board.grid.rim >> need.clue & 1 and has_marked_sides:
        technique = EDGE_CLUE
    else:
        technique = LAST_BLANKS if marks_used else CLUE_SHAPE
    reason = NeededTriangle(ways, cell, need=need)
    return decide(technique.id, reason, 1 << cell, mark, marks_used, 1 << need.clue | partner)


def needed_triangles(board: TriangleBoard) -> Iterator[Deduction]:
    """A number needs a triangle on each free side, and on one of them only one triangle fits."""
    for clue, triangles, blank, missing in clues_near(board, board.fresh | board.grid.around(board.fresh)):
        if missing != blank.bit_count():
            continue
        for cell in cells_in(blank):
            fitting = board.options(cell) - {EMPTY}
            if len(fitting) == 1:
                (mark,) = fitting
                need = ClueNeeds(clue, triangles | blank)
                empties = empties_beside(board, clue)
                work_out = partial(_needed, board, cell, board.blocks_round(cell), mark, need, empties, blank)
                yield deferred(LAST_BLANKS.id, ((1 << cell, mark),), work_out)


@word_step.register
def _word_needs(reason: ClueNeeds, step: Deduction, puzzle: Puzzle) -> Wording:
    number = puzzle.number_at[reason.clue]
    walls_at = {cell: walls_of(puzzle.grid, puzzle.blank, cell) for cell in cells_in(step.decided)}
    return Wording(
        _("This {number} needs a triangle on every free side, so {result}.", number=number),
        (spokes(reason.clue, reason.places),),
        _("this {number} needs a triangle at {cells}", number=number),
        tuple(case for cell, walls in walls_at.items() for case in sharp_against(puzzle.grid, cell, walls)),
        plays_cases=True,
    )


@word_step.register
def _word_needed(reason: NeededTriangle, step: Deduction, puzzle: Puzzle) -> Wording:
    need = reason.need
    number = puzzle.number_at[need.clue]
    walls = Walls(step.cells, Tone.EVIDENCE, walls_of(puzzle.grid, puzzle.blank, reason.cell))
    return Wording(
        _("This {number} needs a triangle on every free side, and only this one fits {cells}.", number=number),
        (spokes(need.clue, need.places), walls),
        _("this {number} needs a triangle at {cells}", number=number),
        cases_of(tuple(way for way in reason.ways if way.failure)),
    )


_SEARCHES = (Search(needed_triangles, STARTER, effort=1),)
CLUE_SHAPE = Technique(
    id=TechniqueId("clue-shape"),
    code="Alg_0",
    title=_("Hemmed-in number"),
    lesson=_(
        "A number with just enough open sides needs a triangle on each. Each needs a black side against every wall (a "
        "black cell or the edge) that it touches, so often only one fits."
    ),
    rank=1,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
)
EDGE_CLUE = Technique(
    id=TechniqueId("edge-clue"),
    code="Alg_9",
    title=_("Last blank at the edge"),
    lesson=_(
        "A number on the edge that lacks one triangle and has one blank neighbour puts it there. What lies round "
        "that cell says which."
    ),
    rank=1,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
)
LAST_BLANKS = Technique(
    id=TechniqueId("last-blanks"),
    code="Alg_5",
    title=_("Just enough blanks"),
    lesson=_(
        "Count the blank cells left beside a number. If it needs a triangle in every one, see which way round each "
        "triangle can lie."
    ),
    rank=1,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
)
DIAGONAL_CLUES = Technique(
    id=TechniqueId("diagonal-clues"),
    code="Alg_13",
    title=_("Diagonal 3s and 4s"),
    lesson=_(
        "Where a 3 touches a 3 or a 4 at a corner, each cell that they share has black on two sides, so just one "
        "triangle fits it. The two cells are never both empty."
    ),
    rank=1,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
)
