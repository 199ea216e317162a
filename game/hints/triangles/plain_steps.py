"""The finders that propagate a supposition.

They may show only that a cell holds some triangle. The player cannot mark that, so it is followed to a move.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from game.hints.engine.deduction import Deduction, Failure, Finding, deferred, deferred_failure, resting_on
from game.hints.triangles.bad_corners import bend_avoided, failure_at, fresh_points
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.clues import ClueOver, ClueShort, clues_near, empties_beside, rest_is_empty
from game.hints.triangles.corners import look_at
from game.hints.triangles.corridors import black_corners, corridors
from game.hints.triangles.needed_triangles import some_triangles
from game.hints.triangles.only_fit import only_triangle
from game.hints.triangles.sides import side_continued
from game.rules.technique_id import TechniqueId


def corner_steps(board: TriangleBoard) -> Iterator[Finding]:
    """Applies the rectangle rule at each fresh grid point."""
    read_block = board.points.read_block
    for point in fresh_points(board):
        block = read_block[point](board.marks)
        look = look_at(block)
        if look.flaw:
            yield deferred_failure(partial(failure_at, board, point, block))
            continue
        for end, turns in look.forced_sides:
            yield side_continued(board, point, block, end, turns)
        if look.bend:
            yield bend_avoided(board, point, block, look.bend)


def clue_steps(board: TriangleBoard) -> Iterator[Finding]:
    """A met number leaves its other sides empty, and one with just enough sides has a triangle on each."""
    for clue, triangles, blank, missing in clues_near(board, board.fresh):
        if missing < 0:
            yield Failure(ClueOver(clue, triangles), triangles, 1 << clue)
        elif missing > blank.bit_count():
            yield Failure(ClueShort(clue, triangles | blank), empties_beside(board, clue), 1 << clue)
        elif blank and missing == 0:
            yield rest_is_empty(clue, triangles, blank)
        elif blank and missing == blank.bit_count():
            yield some_triangles(board, clue, triangles, blank)


def broken_clues(board: TriangleBoard) -> Iterator[Failure]:
    return (found for found in clue_steps(board) if isinstance(found, Failure))


PLAIN_FINDERS = (corner_steps, clue_steps, corridors, black_corners, only_triangle)


_KNOCK_ON_WAVES = 2


def with_needed_triangles(board: TriangleBoard) -> TriangleBoard:
    """Returns the board with the cells noted in which a number needs some triangle."""
    noted = board.copy()
    noted.fresh = board.undecided
    for step in list(clue_steps(noted)):
        if isinstance(step, Deduction) and step.pieces:
            noted.apply(step.only(step.cells & ~step.decided))
    noted.fresh = board.fresh
    return noted


def _as_a_move(trail: list[Deduction], found: Deduction, credited: TechniqueId | None = None) -> Deduction:
    """Returns the marks that the player can make, after the steps of the trail that they need."""

    def work_out() -> Deduction:
        whole = resting_on(trail, found)
        return replace(whole, technique=credited) if credited else whole

    return deferred(credited or found.technique, found.fills, work_out).only(found.decided)


def _knock_ons(board: TriangleBoard, conclusion: Deduction, waves: int) -> list[Deduction]:
    """Returns the first marks that follow once a cell is known to hold some triangle."""
    ahead = board.copy()
    ahead.trail = board.trail.copy()
    ahead.fresh = 0
    ahead.apply(conclusion)
    for _wave in range(waves):
        trail = ahead.trail.copy()
        ahead.follow(waves=1)
        if found := [step for step in ahead.trail[len(trail) :] if step.decided]:
            return [_as_a_move(trail, step, conclusion.technique) for step in found]
    return []


def moves_from(
    board: TriangleBoard, conclusions: Iterable[Deduction], waves: int = _KNOCK_ON_WAVES
) -> Iterator[Deduction]:
    """Turns conclusions on a board `with_needed_triangles` into moves."""
    for conclusion in conclusions:
        if conclusion.decided:
            yield _as_a_move(board.trail, conclusion)
        else:
            yield from _knock_ons(board, conclusion, waves)
