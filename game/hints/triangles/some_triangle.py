"""Reasoning may show only that a cell holds some triangle. The player cannot mark that, so it is followed to a move."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.hints.engine.deduction import Deduction, deferred, resting_on
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.plain_steps import clue_steps
from game.rules.technique_id import TechniqueId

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
