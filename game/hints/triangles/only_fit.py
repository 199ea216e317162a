"""Each mark of a cell is tried against its eight neighbours, and all but one fail."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.hints.engine.deduction import (
    Deduction,
    Failure,
    Finding,
    Reason,
    Way,
    decide,
    deferred,
    deferred_failure,
    marks_used_by,
)
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import CellOutline, Tone
from game.hints.explaining.wording import Aside, FailureWording, Wording, cases_of, none_fits, word_failure, word_step
from game.hints.triangles.bad_corners import NO_L_SHAPES, BadAngle, CellWays, Cramped, failing_marks, failure_at
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import FACING, Block, flaw_of, white_positions, with_mark
from game.rules.grid import Cell, CellSet, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY, TRIANGLES
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EASY
from game.words import _, ngettext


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
            return decide(THREE_EMPTIES.id, CellWays(ways, cell), 1 << cell, fitting, whites | marks_used_by(ways))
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


@word_step.register
def _word_cell_ways(reason: CellWays, step: Deduction, puzzle: Puzzle) -> Wording:
    if not step.pieces:
        sentence = _("Each triangle would spoil a rectangle, so {result}.")
        clause = _("no triangle fits {cells}")
    else:
        sentence = _("All marks but one spoil a rectangle, so {result}.")
        clause = _("only one mark fits {cells}")
        if len(reason.ways) == len(TRIANGLES):
            clause = _("only one triangle fits {cells}")
            sentence = _("Three of the four triangles fail in {cells}, so it takes the last.")
    if step.technique == NO_L_SHAPES.id:
        sentence = _("White may not bend round a black corner, so {result}.")
    frame = (CellOutline(1 << reason.cell, Tone.EVIDENCE),)
    options = ngettext("There is one way to mark {cells}", "There are {count} ways to mark {cells}", 0)
    return Wording(
        sentence,
        clause=clause,
        cases=cases_of(reason.ways),
        plays_cases=True,
        options=Aside(options, (frame,)) if reason.has_ways_to_follow else None,
    )


@none_fits.register
def _last_mark_fails_too(reason: CellWays, last_mark: Way) -> Reason | None:
    ways = *(way for way in reason.ways if way.failure), last_mark
    is_plain = all(way.failure and isinstance(way.failure.reason, BadAngle | Cramped) and not way.steps for way in ways)
    return CellWays(ways, reason.cell) if is_plain and type(reason) is CellWays else None  # Others rest on a number.


@word_failure.register
def _word_no_fit(reason: CellWays, puzzle: Puzzle) -> FailureWording:
    may_be_empty = len(reason.ways) > len(TRIANGLES)
    return FailureWording(
        _("leave a cell no possible mark"),
        _("nothing fits {cells}") if may_be_empty else _("no triangle fits {cells} after all"),
        (CellOutline(1 << reason.cell, Tone.FAULT),),
        cases_of(reason.ways),
        about=1 << reason.cell,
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
