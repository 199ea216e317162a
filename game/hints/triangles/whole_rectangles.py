"""Every triangle lies on the side of one tilted rectangle, so what all that still fit agree on is certain."""

from collections.abc import Callable, Iterator
from functools import partial

from game.deadline import check_time
from game.hints.engine.deduction import Deduction, Failure, Fills, Finding, decide, deferred, deferred_failure
from game.hints.engine.technique import Search, Technique
from game.hints.engine.what_if import Attempt, attempt_on, by_cases
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.matching_sides import outlines
from game.hints.triangles.plain_steps import clue_steps, corner_steps, moves_from, with_needed_triangles
from game.hints.triangles.rectangle_ways import RectangleList
from game.rules.grid import Cell, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY
from game.rules.technique_id import TechniqueId
from game.rules.tiers import HARD, MEDIUM
from game.words import _


def _lists_for_triangles(board: TriangleBoard) -> Iterator[RectangleList]:
    """Yields a short list for each unfinished outline, and for each cell that is known to hold some triangle."""
    ruled_out = board.ruled_out
    among = board.near_fresh & board.grid.around(board.undecided)
    middles = [sides[len(sides) // 2][0] for sides, is_closed in outlines(board, among) if not is_closed]
    for cell in (*middles, *cells_in(among & board.triangles & board.undecided)):
        check_time()
        rectangles = RectangleList(board, cell, ruled_out)
        if rectangles.is_short:
            yield rectangles


def cases_along_sides(technique: Technique, board: TriangleBoard, attempt: Attempt) -> Iterator[Deduction]:
    """Yields what all the rectangles that can hold a triangle agree on."""
    for rectangles in _lists_for_triangles(board):
        yield from by_cases(technique.id, rectangles.cases, attempt, rectangles.make_reason)


def _stays_empty(technique: Technique, cell: Cell, work_out_failure: Callable[[], Failure]) -> Deduction:
    failure = work_out_failure()
    return decide(technique.id, failure.reason, 1 << cell, EMPTY, failure.marks_used & ~(1 << cell), failure.clues_used)


def _cells_out_of_reach(technique: Technique, board: TriangleBoard, attempt: Attempt) -> Iterator[Deduction]:
    """A cell through which no rectangle can have a side is empty."""
    ruled_out = board.ruled_out
    for cell in cells_in(board.blank & board.near_fresh):
        if board.known_solution is not None and board.known_solution[cell] != EMPTY:
            continue
        check_time()
        rectangles = RectangleList(board, cell, ruled_out)
        if rectangles.is_short and (failure := rectangles.all_fail(attempt)):
            yield deferred(technique.id, ((1 << cell, EMPTY),), partial(_stays_empty, technique, cell, failure))


def _moves(technique: Technique, board: TriangleBoard, attempt: Attempt) -> Iterator[Deduction]:
    yield from moves_from(board, cases_along_sides(technique, board, attempt))
    yield from moves_from(board, _cells_out_of_reach(technique, board, attempt))


def whole_rectangles(board: TriangleBoard) -> Iterator[Deduction]:
    """The few tilted rectangles that still fit along a side or through a cell agree."""
    board = with_needed_triangles(board)
    return _moves(WHOLE_RECTANGLES, board, partial(attempt_on, board.with_finders(corner_steps, clue_steps), 0))


def crossed_rectangles(board: TriangleBoard) -> Iterator[Deduction]:
    """The rectangles agree once those are crossed out that leave a neighbour no rectangle."""
    board = with_needed_triangles(board)
    return _moves(CROSSED_RECTANGLES, board, partial(attempt_on, board, 1))


def rectangle_steps(board: TriangleBoard) -> Iterator[Finding]:
    """Inside a what-if, a triangle has no rectangle left, or those that it has agree."""

    def never_tried(_fills: Fills) -> None:
        return None

    for rectangles in _lists_for_triangles(board):
        if rectangles.fitting:
            yield from by_cases(WHOLE_RECTANGLES.id, rectangles.cases, never_tried, rectangles.make_reason)
        else:
            yield deferred_failure(rectangles.all_fail(never_tried))


WHOLE_RECTANGLES = Technique(
    id=TechniqueId("whole-rectangles"),
    code="Alg_18",
    title=_("Whole rectangles"),
    lesson=_(
        "Every triangle lies on the side of one tilted rectangle. Go through those that still fit between the black "
        "cells and your marks: whatever they all agree on is certain."
    ),
    rank=1,
    searches=(Search(whole_rectangles, MEDIUM, effort=8),),
    family=Family.TRIANGLES,
)
CROSSED_RECTANGLES = Technique(
    id=TechniqueId("crossed-rectangles"),
    code="Alg_19",
    title=_("Crossed-out rectangles"),
    lesson=_(
        "A rectangle may fit and still leave a neighbour no way to be a rectangle too. Cross such ones out, and see "
        "what the rest agree on."
    ),
    rank=2,
    searches=(Search(crossed_rectangles, HARD, effort=14),),
    family=Family.TRIANGLES,
)
