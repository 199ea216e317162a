"""What can be worked out from a position, with the hint engine's finders."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.hints.difficulty import sweeps
from game.hints.engine.board import Board
from game.hints.engine.deduction import Deduction, changes_of
from game.hints.ladder import board_for, findings, ladder
from game.hints.techniques import TECHNIQUES
from game.rules.grid import CellSet, cell_set, cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, Change
from game.rules.puzzle import Puzzle
from game.rules.tiers import MEDIUM, STARTER

_OBVIOUS = frozenset(name for name, technique in TECHNIQUES.items() if technique.is_obvious)


class Opening(NamedTuple):
    """These pieces can be found next, and the hardest step on the way to them has this tier."""

    pieces: CellSet
    tier: int


def starter_steps(board: Board, techniques: Collection[str], near: CellSet) -> list[Deduction]:
    limited = board.limited_to(techniques)
    limited.fresh = near
    return [found for rung in ladder(kind_of(board.puzzle), STARTER) for found in findings(limited, rung)]


def moves_of(steps: list[Deduction], among: CellSet) -> dict[int, str]:
    return dict(move for step in steps for move in changes_of(step.fills, step.decided & among))


def mark_the_obvious(board: Board, near: CellSet) -> list[Change]:
    """Plays the empty cells that take no thought, starting from those that have changed."""
    marked: CellSet = 0
    while near:
        steps = starter_steps(board, _OBVIOUS, near)
        near = cell_set(cell for cell, mark in moves_of(steps, board.undecided).items() if mark == EMPTY)
        board.play(near, EMPTY)
        marked |= near
    return [(cell, EMPTY) for cell in cells_in(marked)]


def openings(puzzle: Puzzle, marks: str, techniques: Collection[str]) -> Iterator[Opening]:
    """Solves on by the easiest step that helps, and yields each sweep that gives pieces."""
    board = board_for(puzzle, marks).limited_to(techniques)
    tier = STARTER
    for sweep in sweeps(board, MEDIUM):
        tier = max(tier, sweep.rung.tier)
        if sweep.has_piece:
            yield Opening(sweep.decided & ~board.marked(EMPTY), tier)
            tier = STARTER
