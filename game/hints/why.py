"""The player points at any cell, and gets only the steps that it needs."""

from collections.abc import Sequence
from contextlib import suppress

from game.deadline import OutOfTimeError, time_limit
from game.hints.choose import ChosenMove
from game.hints.engine.deduction import Deduction
from game.hints.hint import HINT_SECONDS, Hint
from game.hints.ladder import board_for
from game.hints.mistakes import refutation_of, told_refutation, unexplained_mistake
from game.hints.route import route_to
from game.hints.wand import no_move, out_of_time, revealed, with_cached_layout
from game.rules.grid import Cell, cell_set, has_cell
from game.rules.marks import UNDECIDED, changed, differences, right_marks
from game.rules.puzzle import Puzzle
from game.solve.solver import is_forced
from game.words import _


def _hints(puzzle: Puzzle, steps: Sequence[Deduction], cell: Cell) -> list[Hint]:
    hints: list[Hint] = []
    for step in steps:
        played = tuple(move for hint in hints for move in hint.moves)
        hints.append(ChosenMove(puzzle, step, cell, played=played).hint)
    return hints


def _revealed(cell: Cell, solution: str) -> Hint:
    return revealed(cell, solution, _("No reason was found for this cell, so here it is from the solution."))


def _steps_from(puzzle: Puzzle, known: str, solution: str, cell: Cell, mark: str) -> list[Hint]:
    """`known` has only right marks, and none in the cell. `mark` is what the player has there."""
    is_wrong = mark not in (UNDECIDED, solution[cell])
    with suppress(OutOfTimeError), time_limit(HINT_SECONDS):
        board = board_for(puzzle, known, solution)
        if not is_wrong:
            return _hints(puzzle, route_to(board, cell), cell) or [_revealed(cell, solution)]
        if refutation := refutation_of(board, (cell, mark)):
            if refutation.way is None:
                return [told_refutation(puzzle, refutation)]
            return [*_hints(puzzle, refutation.steps, cell), told_refutation(puzzle, refutation._replace(steps=()))]
    return [unexplained_mistake([cell]) if is_wrong else _revealed(cell, solution)]


def steps_for(puzzle: Puzzle, marks: str, solution: str, cell: Cell) -> list[Hint]:
    """Returns the hints that a cell needs, in their order. Each starts from the board that those before it leave.

    The last one decides the cell, or refutes its mark if that is wrong. A right mark is explained as if it were not
    there, and a black cell needs no step. No reason rests on a wrong mark, and any that lie in the way go first.
    """
    puzzle = with_cached_layout(puzzle)
    if has_cell(puzzle.blocks, cell):
        return []
    known = changed(right_marks(marks, solution), [(cell, UNDECIDED)])
    try:
        if not is_forced(puzzle, known, (cell, solution[cell])):
            return [no_move(_("No reason was found: several solutions fit from here, and they differ in this cell."))]
    except OutOfTimeError:
        return [out_of_time()]
    hints = _steps_from(puzzle, known, solution, cell, marks[cell])
    decided = cell_set(moved for hint in hints for moved, _mark in hint.moves if moved != cell)
    in_the_way = [wrong for wrong in differences(marks, solution) if has_cell(decided, wrong)]
    return [unexplained_mistake(in_the_way), *hints] if in_the_way else hints
