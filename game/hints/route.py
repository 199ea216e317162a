"""A route is the few steps that lead from the marks on a board to one chosen cell."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.deadline import OutOfTimeError, time_limit
from game.hints.choose import easiest
from game.hints.engine.board import Board
from game.hints.engine.deduction import Deduction
from game.hints.ladder import Rung, findings, ladder
from game.rules.grid import Cell, CellSet, first_cell, has_cell, union
from game.rules.kinds import kind_of
from game.rules.tiers import EASY, MEDIUM

_FEW_STEPS = 2  # A route of no more is not worth a search for a short cut.
_LONG_TRIAL = 12  # In steps.
_WANDS_ROUTE_SECONDS = 10
_MOST_SHORT_CUTS = 12  # So many of a route's last boards are searched for one.


class Wave(NamedTuple):
    """A wave is all the moves that were found on one board."""

    steps: list[Deduction]
    decided: CellSet


def after(board: Board, steps: Sequence[Deduction]) -> Board:
    """Returns a new board, as a reason that is not worked out yet may still look at the old one."""
    ahead = board.copy()
    for step in steps:
        ahead.apply(step)
    ahead.trail = []
    ahead.fresh = board.grid.everything
    return ahead


def _moves_on(board: Board, rungs: Sequence[Rung], wand_near: Cell | None) -> list[Deduction]:
    """Returns the moves of all the easy rungs, or else those of the lowest rung that has any, or the wand's move."""
    if easy := [found for rung in rungs if rung.tier <= EASY for found in findings(board, rung)]:
        return easy
    if wand_near is not None:
        choice = easiest(board, wand_near)
        return [choice.found] if choice else []
    return next(filter(None, (findings(board, rung) for rung in rungs if rung.tier > EASY)), [])


def _waves(board: Board, cell: Cell, as_the_wand: bool = False) -> Iterator[Wave]:
    rungs = ladder(kind_of(board.puzzle))
    while has_cell(board.undecided, cell) and (steps := _moves_on(board, rungs, cell if as_the_wand else None)):
        ahead = after(board, steps)
        yield Wave(steps, board.undecided & ~ahead.undecided)
        board = ahead


def _needed_of(waves: Sequence[Wave], wanted: CellSet) -> list[Deduction]:
    """Goes back through the waves, and takes for each wanted cell the step that wants the fewest others."""
    derived = union(wave.decided for wave in waves)
    needed = []
    for wave in reversed(waves):
        while missing := wanted & wave.decided:
            cell = first_cell(missing)
            options = [
                step.only(step.cells & missing).worked_out() for step in wave.steps if has_cell(step.cells, cell)
            ]
            unwanted = derived & ~wanted
            best = min(options, key=lambda step: step.length + 2 * (step.marks_used & unwanted).bit_count())
            needed.append(best)
            wanted = (wanted & ~best.cells) | best.marks_used
    return needed[::-1]


def before(route: Sequence[Deduction], wanted: CellSet) -> list[Deduction]:
    """Returns the steps of a route that the marks in the cells `wanted` need."""
    return _needed_of([Wave([step], step.cells) for step in route], wanted)


def _effort(route: Sequence[Deduction]) -> int:
    return sum(1 + step.length for step in route)


def _short_cuts(board: Board, route: list[Deduction], cell: Cell) -> Iterator[list[Deduction]]:
    """Yields the routes that leave this one early, by a somewhat harder step straight to the cell."""
    own = 1 << cell
    rungs = ladder(kind_of(board.puzzle), MEDIUM)
    for taken in range(max(0, len(route) - _MOST_SHORT_CUTS), len(route) - 1):
        ahead = after(board, route[:taken])
        for rung in rungs:
            ahead.fresh = board.grid.everything if rung.tier <= EASY else own
            for found in findings(ahead, rung, own):
                last = found.only(own).worked_out()
                yield [*before(route[:taken], last.marks_used), last]


def route_to(board: Board, cell: Cell) -> list[Deduction]:
    """Returns steps that are worked out, of which the last decides the cell, or none if no technique gets there."""
    route = _needed_of(list(_waves(board, cell)), 1 << cell)
    routes = [route, *_short_cuts(board, route, cell)] if len(route) > _FEW_STEPS else [route]
    if any(step.length > _LONG_TRIAL for step in route):
        # Playing all trials at once gets there in few waves, but the wand's short ones often add up to less.
        with suppress(OutOfTimeError), time_limit(_WANDS_ROUTE_SECONDS):
            routes.append(_needed_of(list(_waves(board, cell, as_the_wand=True)), 1 << cell) or route)
    return min(routes, key=_effort)
