"""The grade comes from solving a puzzle as a player would, always by the easiest rung that helps."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.hints.engine.board import Board
from game.hints.engine.deduction import Deduction
from game.hints.engine.technique import BEYOND_EXPERT
from game.hints.ladder import Rung, board_for, findings, ladder
from game.hints.techniques import TECHNIQUES
from game.rules.difficulty_scale import difficulty_of
from game.rules.grid import CellSet
from game.rules.kinds import kind_of
from game.rules.level import Grade
from game.rules.marks import EMPTY, cells_with
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, EXPERT, STARTER, TIERS

WORK_A_CELL = 0.1
WORK_AN_UNFINISHED_CELL = 40  # For each that no technique decides.


class Sweep(NamedTuple):
    """A sweep plays all the moves that one rung finds at a time."""

    rung: Rung
    decided: CellSet
    has_piece: bool
    found: list[Deduction]


def sweeps(board: Board, top_tier: int, hasty: bool = False) -> Iterator[Sweep]:
    """Climbs the ladder of the board's kind, up to a tier."""
    return climb(board, ladder(kind_of(board.puzzle), top_tier), hasty)


def climb(board: Board, rungs: Sequence[Rung], hasty: bool = False) -> Iterator[Sweep]:
    """Plays all that the first rung with a move finds, again and again.

    When `hasty`, suppositions are tried again only near a change, which now and then misses one.
    """
    unseen = [board.fresh] * len(rungs)  # For each rung, the cells that changed since it last looked.
    height = 0
    while height < len(rungs) and board.undecided:
        rung = rungs[height]
        board.fresh = unseen[height] if hasty or rung.tier <= EASY else board.grid.everything
        unseen[height] = 0
        found = findings(board, rung)
        if not found:
            height += 1
            continue
        undecided_before = board.undecided
        for deduction in found:
            for cells, mark in deduction.fills:
                board.play(cells & deduction.cells & board.undecided, mark)
        decided = undecided_before & ~board.undecided
        unseen = [cells | decided for cells in unseen]
        yield Sweep(rung, decided, has_piece=bool(decided & ~board.marked(EMPTY)), found=found)
        height = 0


def is_won(board: Board) -> bool:
    """Tells whether only empty cells are left undecided, on a board that knows its solution."""
    solution = board.known_solution
    return solution is not None and not board.undecided & ~cells_with(solution, EMPTY)


def work_in(sweep: Sweep) -> int:
    """A sweep costs its rung's effort however much it decides, but some moves must be hunted for one by one."""
    hunted: dict[int, CellSet] = {}
    for deduction in sweep.found:
        effort = TECHNIQUES[deduction.technique].effort_a_cell
        hunted[effort] = hunted.get(effort, 0) | deduction.cells
    return sweep.rung.effort + sum(effort * (cells & sweep.decided).bit_count() for effort, cells in hunted.items())


def grade(puzzle: Puzzle, solution: str | None) -> Grade:
    """The tier is that of the hardest rung that is needed, and the difficulty follows from the work up to the win."""
    board = board_for(puzzle, puzzle.blank, solution)
    tier = STARTER
    hardest_so_far = STARTER
    work_so_far = WORK_A_CELL * board.undecided.bit_count()
    work = work_so_far
    for sweep in sweeps(board, BEYOND_EXPERT):
        work_so_far += work_in(sweep)
        hardest_so_far = max(hardest_so_far, sweep.rung.tier)
        if sweep.has_piece:
            work = work_so_far
        # Easy empties after the last piece do not count: the player has won by then.
        if sweep.has_piece or hardest_so_far > EASY:
            tier = min(hardest_so_far, EXPERT)
    if board.undecided:
        tier = EXPERT
        work = work_so_far + WORK_AN_UNFINISHED_CELL * board.undecided.bit_count()
    return Grade(TIERS[tier], difficulty_of(work))
