"""Drafts that start from a solution, which is reworked wherever the goal's techniques stall."""

from abc import abstractmethod
from random import Random

from game.generate.drafter import Candidate, Drafter, Report
from game.generate.goal import Goal, left_open, up_to
from game.hints.engine.what_if import TO_THE_END
from game.hints.ladder import board_for
from game.rules.grid import cells_in, first_cell
from game.rules.marks import EMPTY, SHADED, cells_with, changed
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY


def random_shading(puzzle: Puzzle, marks: str, random: Random) -> str | None:
    """A solution that fits the marks and shades what it can, if a short search finds one."""
    grid = puzzle.grid
    stack = [board_for(puzzle, marks)]
    for _ in range(grid.size):
        if not stack:
            break
        board = stack.pop()
        board.follow(TO_THE_END)
        if board.broken:
            continue
        if not board.undecided:
            return changed(EMPTY * grid.size, ((cell, SHADED) for cell in cells_in(board.marked(SHADED))))
        row = grid.row_masks[first_cell(board.undecided) // grid.cols]
        cell = 1 << random.choice(list(cells_in(board.undecided & row)))
        for mark in (EMPTY, SHADED):
            stack.append(board.copy())
            stack[-1].play(cell, mark)
    return None


class Reworker(Drafter):
    patience = 200  # Reworks in a row that gain nothing.
    sidestep_every = 26

    @abstractmethod
    def start(self) -> Candidate | None:
        """A legal board that looks right, with every clue that it could carry."""

    @abstractmethod
    def rework(self, draft: Candidate, cell: int, stalls: int) -> tuple[Candidate, int] | None:
        """The draft with the part round a cell made anew, and the cells that this bears on.

        The more `stalls`, reworks in a row that gained nothing, the plainer it may look.
        """

    def _guess(self, draft: Candidate, known: int, moved: int, goal: Goal) -> int:
        """The cells left open if those `known` stay so, but for the `moved` ones."""
        puzzle, solution = draft
        board = board_for(puzzle, puzzle.blank, solution)
        for mark in EMPTY + self.kind.pieces:
            board.play(cells_with(solution, mark) & known & ~moved & board.undecided, mark)
        board.fresh = moved | self.grid.around(moved)
        for _step in goal.play(board):
            pass
        return board.undecided

    def draft(self, report: Report) -> Candidate | None:
        if (best := self.start()) is None:
            return None
        grid = self.grid
        random = self.random
        stalls = 0
        left = left_open(*best, self.goal)
        while left:
            self.spent += 1
            if (stalls := stalls + 1) > self.patience:
                return None
            known = grid.everything & ~left
            frontier = left & grid.beside(known & ~best.puzzle.blocks)
            near = frontier if frontier and random.random() < 0.7 else left
            if not (reworked := self.rework(best, random.choice(list(cells_in(near))), stalls)):
                continue
            # Most changes fail a guess, which costs far less than a full solve.
            # Now and then one that is merely no worse gets through, which leads out of a dead end.
            draft, moved = reworked
            enough = left.bit_count() + (stalls % self.sidestep_every == 0)
            if self._guess(draft, known, moved, up_to(EASY, self.goal)).bit_count() >= enough:
                continue
            draft_left = left_open(*draft, self.goal)
            self.spent += 2 * self.goal.tier
            if (gain := left.bit_count() - draft_left.bit_count()) >= 0:
                best = draft
                left = draft_left
                stalls = stalls * (not gain)
                report(1 - left.bit_count() / grid.size)
        return best
