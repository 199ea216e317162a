"""Solves a puzzle as a player would, always by the easiest rung that helps, and scores the effort."""

from collections.abc import Iterator

from game.hints.engine.board import Board
from game.hints.ladder import Rung, board_for, findings, ladder
from game.rules.kinds import kind_of
from game.rules.level import Grade
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, EXPERT, TIERS

POINTS_PER_TIER = 20
_HALFWAY_EFFORT = (40, 70, 130, 260, 500)  # For each tier, the effort that scores the middle of its points.
_UNFINISHED_EFFORT = 40  # For each cell that no technique decides.


def sweeps(board: Board, top_tier: int, hasty: bool = False) -> Iterator[tuple[Rung, int, bool]]:
    """Play all that the easiest rung finds, again and again: the rung, its cells, and if any took a piece.

    When `hasty`, suppositions are tried again only near a change, which now and then misses one.
    """
    rungs = [rung for rung in ladder(kind_of(board.puzzle)) if rung.tier <= top_tier]
    everything = board.puzzle.grid.everything
    unseen = [board.fresh] * len(rungs)
    at = 0
    while at < len(rungs) and board.undecided:
        board.fresh = unseen[at] if hasty or rungs[at].tier <= EASY else everything
        unseen[at] = 0
        found = findings(board, rungs[at])
        if not found:
            at += 1
            continue
        before = board.undecided
        empty = board.marked(EMPTY)
        for deduction in found:
            for cells, mark in deduction.fills:
                board.play(cells & deduction.cells & board.undecided, mark)
        decided = before ^ board.undecided
        unseen = [cells | decided for cells in unseen]
        yield rungs[at], decided, decided != empty ^ board.marked(EMPTY)
        at = 0


def grade(puzzle: Puzzle, solution: str | None) -> Grade:
    board = board_for(puzzle, puzzle.blank, solution)
    tier = hardest = 0
    effort = board.undecided.bit_count() / 10
    for rung, decided, has_piece in sweeps(board, EXPERT + 1):
        # A bottleneck, where few moves are open, costs up to three times as much.
        effort += rung.effort * (1 + 2 / decided.bit_count())
        hardest = max(hardest, rung.tier)
        # Easy empties after the last piece do not count: the player has won by then.
        if has_piece or hardest > EASY:
            tier = hardest
    if board.undecided:
        tier = EXPERT
        effort = effort + _UNFINISHED_EFFORT * board.undecided.bit_count()
    tier = min(tier, EXPERT)
    share = effort / (effort + _HALFWAY_EFFORT[tier])
    return Grade(TIERS[tier], round(POINTS_PER_TIER * tier + min(POINTS_PER_TIER * share, 19.9), 1))
