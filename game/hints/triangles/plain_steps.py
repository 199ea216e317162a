"""These finders give a what-if its plainest steps, and tell it when one of the two rules is broken."""

from collections.abc import Iterator
from functools import partial

from game.hints.engine.deduction import Failure, Finding, deferred_failure
from game.hints.triangles.bad_corners import failure_at, fresh_points
from game.hints.triangles.bends import bend_avoided
from game.hints.triangles.black_corners import black_corners
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.clues import ClueOver, ClueShort, clues_near, empties_beside, rest_is_empty
from game.hints.triangles.corners import look_at
from game.hints.triangles.corridors import corridors
from game.hints.triangles.needed_triangles import some_triangles
from game.hints.triangles.only_fit import only_triangle
from game.hints.triangles.sides import side_continued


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
