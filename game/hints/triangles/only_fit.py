"""Each mark of a cell is tried against its eight neighbours, and all but one fail."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.hints.engine.deduction import (
    Cases,
    Deduction,
    Failure,
    Finding,
    Way,
    decide,
    deferred,
    deferred_failure,
    marks_used_by,
)
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.explainer import ExplainedFailure, ExplainedStep, explain_failure, explain_step, what_is_left
from game.hints.explaining.figures import CellOutline, Dots, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.triangles.bad_corners import BadAngle, Cramped, failing_marks, failure_at
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import FACING, Block, flaw_of, white_positions, with_mark
from game.rules.grid import Cell, CellSet, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY, TRIANGLES
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EASY
from game.words import Words, _


@dataclass(slots=True)
class CellWays(Cases):
    """The ways are the marks of one cell. As a failure, every one is crossed out."""

    cell: Cell
    three_whites: CellSet = 0  # If there are any, they rule out all but the first two ways.

    @property
    def length(self) -> int:
        return 2 + self.length_of_ways if self.has_ways_to_follow else 1


def _plainness(failure: Failure) -> tuple[int, int]:
    span = failure.reason.span if isinstance(failure.reason, BadAngle) else 4
    return failure.marks_used.bit_count(), span


def tried(board: TriangleBoard, cell: Cell, blocks: Sequence[Block], mark: str) -> Way:
    """Tries a mark in a cell that has these four blocks round it, and finds the plainest rule that it breaks there."""
    failures = []
    for position, point in enumerate(board.points.of_cell[cell]):
        block = with_mark(blocks[position], position, mark)
        if flaw_of(block):
            failures.append(failure_at(board, point, block))
    fills = ((1 << cell, mark),)
    if not failures:
        return Way(fills)
    failure = min(failures, key=_plainness)
    return Way(fills, failure=failure, marks_used=failure.marks_used & ~(1 << cell))


def each_tried(board: TriangleBoard, cell: Cell, blocks: Sequence[Block], marks: str) -> tuple[Way, ...]:
    return tuple(tried(board, cell, blocks, mark) for mark in marks)


def _marks_used(cell: Cell, marks: str, ways: tuple[Way, ...]) -> CellSet:
    """A cell that is known to hold some triangle is cited itself."""
    return marks_used_by(ways) if EMPTY in marks else marks_used_by(ways) | 1 << cell


def _only_fit(board: TriangleBoard, cell: Cell, blocks: Sequence[Block], marks: str, fitting: str) -> Deduction:
    for position, point in enumerate(board.points.of_cell[cell]):
        if EMPTY in marks and len(white_positions(blocks[position])) == 3:
            ways = each_tried(board, cell, blocks, EMPTY + FACING[position])
            ways += failing_marks(board, point, blocks[position], position)
            whites = board.citable(board.points.cells[point]) & ~(1 << cell)
            reason = CellWays(ways, cell, whites)
            return decide(THREE_EMPTIES.id, reason, 1 << cell, fitting, whites | marks_used_by(ways))
    ways = each_tried(board, cell, blocks, marks)
    return decide(ONLY_FIT.id, CellWays(ways, cell), 1 << cell, fitting, _marks_used(cell, marks, ways))


def _no_fit(board: TriangleBoard, cell: Cell, blocks: Sequence[Block], marks: str) -> Failure:
    ways = each_tried(board, cell, blocks, marks)
    return Failure(CellWays(ways, cell), _marks_used(cell, marks, ways))


def _single_fits(board: TriangleBoard, cells: CellSet) -> Iterator[Finding]:
    for cell in cells_in(cells & (board.fresh | board.grid.around(board.fresh))):
        options = board.options(cell)
        if len(options) > 1:
            continue
        # The board changes before the reason is worked out, so what it shows now is kept.
        blocks = board.blocks_round(cell)
        marks = board.conceivable(cell)
        if options:
            (fitting,) = options
            yield deferred(
                ONLY_FIT.id, ((1 << cell, fitting),), partial(_only_fit, board, cell, blocks, marks, fitting)
            )
        else:
            yield deferred_failure(partial(_no_fit, board, cell, blocks, marks))


def only_triangle(board: TriangleBoard) -> Iterator[Finding]:
    """A cell is known to hold some triangle, and only one fits."""
    return _single_fits(board, board.undecided & board.triangles)


def only_fit(board: TriangleBoard) -> Iterator[Finding]:
    """Only one of the five marks fits a cell."""
    return _single_fits(board, board.blank)


def _all_others_fail(reason: CellWays, step: Deduction) -> Words:
    one_is_cramped = any(way.failure and isinstance(way.failure.reason, Cramped) for way in reason.ways)
    if not step.pieces and one_is_cramped:
        return _("Each triangle makes a bad corner, or leaves some side no rectangle, so {cells} is {mark}.")
    if not step.pieces:
        return _("All four triangles clash with the neighbours, so {cells} is {mark}.")
    if len(reason.ways) != len(TRIANGLES):
        return _("Of the five marks, only this triangle fits in {cells}.")
    if one_is_cramped:
        return _("Slanted sides need a white rectangle, and only one triangle in {cells} has space for one.")
    return _("Only one of the four triangles fits in {cells}.")


@explain_step.register
def _explain_cell_ways(reason: CellWays, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    own = 1 << reason.cell
    if reason.has_ways_to_follow:
        if len(reason.ways) == len(TRIANGLES):
            sentence = _("Try each of the four triangles in {cell}, as the side of a white rectangle.")
        else:
            sentence = _("Try {cell} empty, and with each triangle as the side of a white rectangle.")
        sentence = sentence.filled(cell=namer.cells(own))
        yield ExplainedStep(sentence, (CellOutline(own, Tone.EVIDENCE),), lists_ways=True)
        yield ExplainedStep(what_is_left(1, len(reason.ways)))
    elif reason.three_whites:
        block = reason.three_whites | own
        bounds = namer.puzzle.grid.bounds(block)
        centre = Dots(block, Tone.EVIDENCE, ((bounds.top + 1, bounds.left + 1),))
        sentence = _("Black at the dot makes a bad corner, and the other choice fails, so {cells} is {mark}.")
        yield ExplainedStep(sentence, (CellOutline(block, Tone.EVIDENCE), centre))
    else:
        yield ExplainedStep(_all_others_fail(reason, step))


@explain_failure.register
def _explain_no_fit(reason: CellWays, namer: CellNamer) -> ExplainedFailure:
    letter = namer.cells(1 << reason.cell)
    return ExplainedFailure(
        _("But then nothing fits in {cell}, so {cells} is {mark}.", cell=letter),
        _("That fails, as nothing fits in {cell}.", cell=letter),
        _("nothing fits"),
        (CellOutline(1 << reason.cell, Tone.FAULT),),
    )


_SEARCHES = (Search(only_fit, EASY, effort=3),)
THREE_EMPTIES = Technique(
    id=TechniqueId("three-empties"),
    code="Alg_10",
    title=_("Three empties"),
    lesson=_(
        "If three cells of a 2x2 block are white at its centre, the fourth is too: it is empty, or a triangle with "
        "its black corner farthest from them."
    ),
    rank=2,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
)
ONLY_FIT = Technique(
    id=TechniqueId("only-fit"),
    code="Alg_17",
    title=_("Possible patterns"),
    lesson=_(
        "Try each of the five marks in a cell against its eight neighbours. If the Possible Patterns rule out four, "
        "the fifth is right."
    ),
    rank=3,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
)
