"""Names the technique behind a move that the player made unaided."""

from collections.abc import Sequence

from game.hints.difficulty import sweeps
from game.hints.engine.board import Board
from game.hints.ladder import WHAT_IFS, board_for, findings, ladder
from game.rules.kinds import kind_of
from game.rules.marks import UNDECIDED, differences
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, HARD, STARTER

# These give only empty cells, which a player sees without marking them.
_AT_A_GLANCE = (
    "clue-met", "corridor", "black-sides", "closed-rectangle", "neighbours", "full-room", "star-space", "full-line",
)  # fmt: skip


def _as_seen(board: Board, cell: int) -> list[Board]:
    """The board as it is marked, and with the empty cells that are seen at a glance unless the cell is one."""
    glanced = board.limited_to(_AT_A_GLANCE)
    has_more = bool(list(sweeps(glanced, STARTER)))
    return [board, glanced] if has_more and glanced.undecided >> cell & 1 else [board]


def _first_forcing(boards: list[Board], cell: int, among: Sequence[str], is_thorough: bool) -> list[str]:
    """Those of the techniques that decide the cell, from the lowest rung on which any does."""
    for rung in ladder(kind_of(boards[0].puzzle)):
        if rung.tier > HARD + bool(WHAT_IFS.intersection(among)):
            break
        names = []
        for board in (each.limited_to(among) for each in boards):
            # Suppositions are slow, so as a rule only those near the cell are tried.
            board.fresh = board.grid.everything if is_thorough or rung.tier <= EASY else 1 << cell
            names += [found.exact().technique for found in findings(board, rung, 1 << cell)]
        if names:
            return names
    return []


def technique_behind(puzzle: Puzzle, marks: str, solution: str, cell: int, prefer: Sequence[str] = ()) -> str | None:
    """The technique that forces the solution's mark in a cell in one step, given the marks before the move.

    It is one of `prefer` if any of them does, else the easiest. A what-if is tried only if it is preferred.
    """
    if marks[cell] != UNDECIDED or differences(marks, solution):
        return None
    boards = _as_seen(board_for(puzzle, marks, solution), cell)
    if preferred := _first_forcing(boards, cell, prefer, is_thorough=True):
        return min(preferred, key=prefer.index)
    plain = [name for name in kind_of(puzzle).techniques if name not in WHAT_IFS]
    return min(_first_forcing(boards, cell, plain, is_thorough=False), key=plain.index, default=None)
