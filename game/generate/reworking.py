"""Drafts that start from a solution, which is reworked wherever the goal's techniques stall."""

from abc import abstractmethod

from game.generate.draft import Draft, Drafter, Report
from game.generate.goal import Goal, left_open, up_to
from game.hints.ladder import EASY, board_for
from game.rules.grid import bits
from game.rules.marks import EMPTY, cells_with

_SIDESTEP_EVERY = 26


class Reworker(Drafter):
    patience = 200  # Reworks in a row that gain nothing.

    @abstractmethod
    def start(self) -> Draft | None:
        """A legal board that looks right, with every clue that it could carry."""

    @abstractmethod
    def rework(self, draft: Draft, cell: int, stalls: int) -> tuple[Draft, int] | None:
        """The draft with the part round a cell made anew, and the cells that this bears on.

        The more `stalls`, reworks in a row that gained nothing, the plainer it may look.
        """

    def _guess(self, draft: Draft, known: int, changed: int, goal: Goal) -> int:
        """The cells left open if those `known` stay so, but for the `changed` ones."""
        puzzle, solution = draft
        board = board_for(puzzle, puzzle.blank, solution)
        for mark in EMPTY + self.kind.pieces:
            board.play(cells_with(solution, mark) & known & ~changed & board.undecided, mark)
        board.fresh = changed | self.grid.around(changed)
        for _step in goal.play(board):
            pass
        return board.undecided

    def draft(self, report: Report) -> Draft | None:
        if (best := self.start()) is None:
            return None
        grid, random, stalls = self.grid, self.random, 0
        left = left_open(*best, self.goal)
        while left:
            self.spent += 1
            if (stalls := stalls + 1) > self.patience:
                return None
            known = grid.everything & ~left
            frontier = left & grid.beside(known & ~best.puzzle.blocks)
            near = frontier if frontier and random.random() < 0.7 else left
            if not (reworked := self.rework(best, random.choice(list(bits(near))), stalls)):
                continue
            # Most changes fail a guess, which costs far less than a full solve.
            # Now and then one that is merely no worse gets through, which leads out of a dead end.
            draft, changed = reworked
            enough = left.bit_count() + (stalls % _SIDESTEP_EVERY == 0)
            if self._guess(draft, known, changed, up_to(EASY, self.goal)).bit_count() >= enough:
                continue
            draft_left = left_open(*draft, self.goal)
            self.spent += 2 * self.goal.tier
            if (gain := left.bit_count() - draft_left.bit_count()) >= 0:
                best, left, stalls = draft, draft_left, stalls * (not gain)
                report(1 - left.bit_count() / grid.size)
        return best
