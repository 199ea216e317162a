"""This module names the technique behind a move that the player made unaided."""

from collections.abc import Sequence

from game.hints.difficulty import sweeps
from game.hints.engine.board import Board
from game.hints.ladder import board_for, findings, ladder
from game.hints.techniques import TECHNIQUES, WHAT_IFS, techniques_of
from game.rules.grid import Cell
from game.rules.kinds import kind_of
from game.rules.marks import UNDECIDED, differences
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EASY, EXPERT, HARD, STARTER

_OBVIOUS = [technique.id for technique in TECHNIQUES.values() if technique.is_obvious]


def _as_seen(board: Board, cell: Cell) -> list[Board]:
    """Returns the board as it is marked, and also with its obvious empty cells unless the cell is one of them."""
    with_obvious = board.limited_to(_OBVIOUS)
    obvious_sweeps = list(sweeps(with_obvious, STARTER))
    if obvious_sweeps and with_obvious.undecided >> cell & 1:
        return [board, with_obvious]
    return [board]


def _first_forcing(boards: list[Board], cell: Cell, among: Sequence[str], is_thorough: bool) -> list[TechniqueId]:
    """Returns those of the techniques that decide the cell, from the lowest rung on which any does."""
    top_tier = EXPERT if WHAT_IFS.intersection(among) else HARD
    for rung in ladder(kind_of(boards[0].puzzle), top_tier):
        forcing = []
        for board in boards:
            limited = board.limited_to(among)
            # Suppositions are slow, so as a rule only those near the cell are tried.
            limited.fresh = board.grid.everything if is_thorough or rung.tier <= EASY else 1 << cell
            forcing += [found.worked_out().technique for found in findings(limited, rung, 1 << cell)]
        if forcing:
            return forcing
    return []


def technique_behind(
    puzzle: Puzzle, marks: str, solution: str, cell: Cell, prefer: Sequence[str] = ()
) -> TechniqueId | None:
    """Returns the technique that forces the solution's mark in a cell in one step, given the marks before the move.

    It is one of `prefer` if any of them does, else the easiest. A what-if is tried only if it is preferred.
    """
    if marks[cell] != UNDECIDED or differences(marks, solution):
        return None
    boards = _as_seen(board_for(puzzle, marks, solution), cell)
    if preferred := _first_forcing(boards, cell, prefer, is_thorough=True):
        return min(preferred, key=prefer.index)
    plain = [technique for technique in techniques_of(kind_of(puzzle)) if technique not in WHAT_IFS]
    return min(_first_forcing(boards, cell, plain, is_thorough=False), key=plain.index, default=None)
