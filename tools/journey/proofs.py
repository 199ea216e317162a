"""What a Journey board must meet. The tool and the tests both ask here."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.content.chapters import Chapter
from game.hints.difficulty import sweeps
from game.hints.engine.board import Board
from game.hints.engine.deduction import Deduction
from game.hints.explaining.folding import is_brief, words_in
from game.hints.ladder import board_for, findings, ladder
from game.hints.wand import explain
from game.rules.grid import CellSet
from game.rules.judge import is_won
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, cells_with, changed
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import HARD
from game.solve.solver import Verdict, solve


def played_out(board: Board, techniques: Collection[str]) -> Board:
    """Returns the board after all that these techniques give. The Journey asks for nothing above the hard tier."""
    ahead = board.limited_to(techniques)
    for _sweep in sweeps(ahead, HARD):
        pass
    return ahead


def familiar(chapter: Chapter) -> tuple[TechniqueId, ...]:
    """Returns what a board must stall with. Of a kind's basics, only the named one is held back."""
    return chapter.earlier + (chapter.relatives if chapter.place == 1 else ())


def _new_moves(board: Board, chapter: Chapter) -> list[Deduction]:
    board = board.limited_to(set(chapter.taught) - set(familiar(chapter)))
    board.fresh = board.grid.everything
    for rung in ladder(kind_of(board.puzzle), HARD):
        if moves := findings(board, rung):
            return moves
    return []


def _after(board: Board, move: Deduction, chapter: Chapter) -> Board:
    ahead = board.copy()
    ahead.fresh = 0
    for cells, mark in move.fills:
        ahead.play(cells & move.cells & ahead.undecided, mark)
    return played_out(ahead, familiar(chapter))


class Trace(NamedTuple):
    stalls: tuple[TechniqueId, ...]  # The technique that ended each.
    left_open: CellSet  # All that was taught leaves these cells undecided.


def trace(puzzle: Puzzle, solution: str, chapter: Chapter) -> Trace:
    """Follows a player who turns to the chapter only when stuck before the win, and then finds its best move."""
    pieces = ~cells_with(solution, EMPTY)
    board = played_out(board_for(puzzle, puzzle.blank, solution), familiar(chapter))
    stalls: list[TechniqueId] = []

    def still_open(outcome: tuple[Deduction, Board]) -> tuple[int, int, bool]:
        move, ahead = outcome
        left = ahead.undecided
        return (left & pieces).bit_count(), left.bit_count(), move.worked_out().technique != chapter.technique

    while board.undecided & pieces:
        if not (moves := _new_moves(board, chapter)):
            return Trace(tuple(stalls), board.undecided)
        best, board = min(((move, _after(board, move, chapter)) for move in moves), key=still_open)
        stalls.append(best.worked_out().technique)
    board.fresh = board.grid.everything
    return Trace(tuple(stalls), played_out(board, chapter.taught).undecided)


def faults(puzzle: Puzzle, solution: str, chapter: Chapter) -> Iterator[str]:
    """Yields each promise of the Journey that a board breaks."""
    blank = board_for(puzzle, puzzle.blank, solution)
    if played_out(blank, chapter.taught).undecided:
        yield "what was taught does not finish it"
    if not played_out(blank, chapter.earlier).undecided & ~cells_with(solution, EMPTY):
        yield "earlier chapters win it"
    marks = puzzle.blank
    before_the_win = set()
    for hint in explain(puzzle, Verdict(1, solution), chapter.taught):
        if hint.technique not in chapter.taught:
            yield f"a hint is {hint.technique}, which was not taught"
        if not is_brief(hint.steps):
            yield f"a hint has {len(hint.steps)} steps and {words_in(hint.steps)} words"
        if not is_won(puzzle, marks):
            before_the_win.add(hint.technique)
        marks = changed(marks, hint.moves)
    if chapter.technique not in before_the_win:
        yield f"no hint before the win is {chapter.technique}"
    if marks != solution or solve(puzzle) != Verdict(1, solution):
        yield "its solution is not the only one, or not the one that the hints reach"
