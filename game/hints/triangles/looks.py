"""The Shakashaka techniques that decide a cell by trying its marks against its eight neighbours."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.hints.engine.deduction import NOT_WORKED_OUT, Deduction, Failure, Finding, Way, decide, promise, uses_of
from game.hints.triangles.basics import empties_beside, failure_at, fresh_clues
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import ENDS_OF, FACING, OPEN, Block, SideEnd, flaw_of, is_white, with_mark
from game.hints.triangles.reasons import BadAngle, CellWays, ClueNeeds, SideWays
from game.rules.grid import cells_in
from game.rules.marks import EMPTY, TRIANGLES


def _plainest(failure: Failure) -> tuple[int, int]:
    return failure.uses.bit_count(), failure.reason.span if isinstance(failure.reason, BadAngle) else 4


def _tried(board: TriangleBoard, cell: int, blocks: Sequence[Block], mark: str) -> Way:
    """A mark in a cell that has these four blocks round it, with the plainest rule that it breaks there."""
    marked = (with_mark(block, position, mark) for position, block in enumerate(blocks))
    failures = [
        failure_at(board, point, block) for point, block in zip(board.corners.of_cell[cell], marked) if flaw_of(block)
    ]
    failure = min(failures, key=_plainest, default=None)
    return Way(((1 << cell, mark),), (), failure, failure.uses & ~(1 << cell) if failure else 0)


def _cell_ways(board: TriangleBoard, cell: int, blocks: Sequence[Block], marks: str) -> CellWays:
    return CellWays(tuple(_tried(board, cell, blocks, mark) for mark in marks), cell)


def _partner_clue(board: TriangleBoard, clue: int, cells: int) -> int | None:
    """The clue that makes a diagonal 3 and 3, or 3 and 4, with this one and shares one of the cells."""
    numbers = board.puzzle.number_at
    for other in cells_in(board.grid.diagonal(1 << clue) & board.grid.beside(cells) & board.clue_cells):
        if sorted((numbers[clue], numbers[other])) in ([3, 3], [3, 4]):
            return other
    return None


def _needed(
    board: TriangleBoard, cell: int, blocks: Sequence[Block], mark: str, need: ClueNeeds, empties: int, blank: int
) -> Deduction:
    reason = _cell_ways(board, cell, blocks, TRIANGLES)
    reason.needed_by = need
    reason.partner = _partner_clue(board, need.clue, 1 << cell)
    uses = empties | uses_of(reason.ways)
    clues = 1 << need.clue
    if reason.partner is not None:
        name = "diagonal-clues"
        clues = clues | 1 << reason.partner
    elif blank.bit_count() == 1 and board.grid.rim >> need.clue & 1 and need.places | empties != blank:
        name = "edge-clue"
    else:
        name = "last-blanks" if uses else "clue-shape"
    return decide(name, reason, 1 << cell, mark, uses, clues)


def needed_triangles(board: TriangleBoard) -> Iterator[Deduction]:
    """A number needs a triangle on each free side, and on one of them only one triangle fits."""
    for clue, triangles, blank, missing in fresh_clues(board, board.fresh | board.grid.around(board.fresh)):
        for cell in cells_in(blank if missing == blank.bit_count() else 0):
            if len(options := board.options(cell) - {EMPTY}) == 1:
                (mark,) = options
                need = ClueNeeds(clue, triangles | blank)
                empties = empties_beside(board, clue)
                refine = partial(_needed, board, cell, board.blocks_round(cell), mark, need, empties, blank)
                yield promise("last-blanks", ((1 << cell, mark),), refine)


def _only_fit(board: TriangleBoard, cell: int, blocks: Sequence[Block], marks: str, mark: str) -> Deduction:
    own = 0 if EMPTY in marks else 1 << cell
    for position, (point, block) in enumerate(zip(board.corners.of_cell[cell], blocks)):
        if not own and sum(is_white(block, at) for at in range(4)) == 3:
            reason = _cell_ways(board, cell, blocks, EMPTY + FACING[position])
            reason.three_whites = board.cited(board.corners.cells[point]) ^ 1 << cell
            return decide("three-empties", reason, 1 << cell, mark, reason.three_whites | uses_of(reason.ways))
    reason = _cell_ways(board, cell, blocks, marks)
    return decide("only-fit", reason, 1 << cell, mark, own | uses_of(reason.ways))


def _no_fit(board: TriangleBoard, cell: int, blocks: Sequence[Block], marks: str) -> Failure:
    reason = _cell_ways(board, cell, blocks, marks)
    return Failure(reason, uses_of(reason.ways) | (0 if EMPTY in marks else 1 << cell))


def _fits(board: TriangleBoard, cells: int) -> Iterator[Finding]:
    for cell in cells_in(cells & (board.fresh | board.grid.around(board.fresh))):
        if len(options := board.options(cell)) <= 1:
            seen = board, cell, board.blocks_round(cell), board.conceivable(cell)
            for mark in options:
                yield promise("only-fit", ((1 << cell, mark),), partial(_only_fit, *seen, mark))
            if not options:
                yield Failure(NOT_WORKED_OUT, 0, refine=partial(_no_fit, *seen))


def only_triangle(board: TriangleBoard) -> Iterator[Finding]:
    """A cell is known to hold some triangle, and only one fits."""
    return _fits(board, board.undecided & board.triangles)


def only_fit(board: TriangleBoard) -> Iterator[Finding]:
    """Only one of the five marks fits a cell."""
    return _fits(board, board.blank)


def _side_ways(board: TriangleBoard, cell: int, end: SideEnd, blocks: Sequence[Block], turns: bool) -> Deduction:
    """`blocks` lie round the cell of the way that fails."""
    point = board.corners.of_cell[cell][end.position]
    cells = board.corners.cells[point]
    turn = (cells[end.beside], end.turn)
    straight = (cells[end.across], end.straight)
    (target, mark), (other, other_mark) = (turn, straight) if turns else (straight, turn)
    kept = Way(((1 << target, mark),))
    failed = _tried(board, other, blocks, other_mark)
    reason = SideWays((kept, failed) if turns else (failed, kept), (cell, end.triangle), board.corners.place(point))
    return decide("bounce", reason, 1 << target, mark, 1 << cell | failed.uses)


def side_ways(board: TriangleBoard) -> Iterator[Deduction]:
    """A slanted side could turn or run on, but one of the two triangles does not fit where it would lie."""
    grid = board.grid
    marks = board.marks
    corners = board.corners
    for cell in cells_in(board.triangles & ~board.undecided & board.near_fresh & grid.diagonal(board.undecided)):
        for end in ENDS_OF[marks[cell]]:
            cells = corners.cells[corners.of_cell[cell][end.position]]
            beside = cells[end.beside]
            across = cells[end.across]
            if marks[beside] in OPEN and marks[across] in OPEN:
                turns = end.turn in board.options(beside)
                if turns != (end.straight in board.options(across)):
                    fill, other = ((1 << beside, end.turn), across) if turns else ((1 << across, end.straight), beside)
                    refine = partial(_side_ways, board, cell, end, board.blocks_round(other), turns)
                    yield promise("bounce", (fill,), refine)
