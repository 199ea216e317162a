"""A reworker starts from a solution, and changes it wherever the goal's techniques stall."""

from abc import abstractmethod
from random import Random
from typing import NamedTuple

from game.generate.drafter import Candidate, Drafter, ProgressReport
from game.hints.ladder import board_for
from game.rules.grid import Cell, CellSet, Grid, cells_in
from game.rules.marks import EMPTY, cells_with
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY

_FRONTIER_CHANCE = 0.7  # Of reworking next to the solved part, and not anywhere in the open one.


class Rework(NamedTuple):
    candidate: Candidate
    affected: CellSet  # What was known of these cells may no longer follow.


def random_window(grid: Grid, cell: Cell, largest_side: int, random: Random) -> CellSet:
    """Returns a random box that holds a cell."""
    row, col = grid.place(cell)
    height = random.randint(1, largest_side)
    width = random.randint(1, largest_side)
    return grid.box(row - random.randrange(height), col - random.randrange(width), height, width)


class Reworker(Drafter):
    patience = 200  # It gives up after so many stalls, which are reworks in a row that gain nothing.
    sidestep_every = 26  # Now and then a rework that is merely no worse is tried, which leads out of a dead end.

    @abstractmethod
    def start(self) -> Candidate | None:
        """Makes a legal board that looks right, with every clue that it could carry."""

    @abstractmethod
    def rework(self, candidate: Candidate, cell: Cell, stalls: int) -> Rework | None:
        """Makes the part round a cell anew. The more stalls there were, the plainer it may look."""

    def draft(self, report: ProgressReport) -> Candidate | None:
        best = self.start()
        if best is None:
            return None
        open_cells = self.goal.left_open(best.puzzle, best.solution)
        stalls = 0
        while open_cells:
            self.spent += 1
            stalls += 1
            if stalls > self.patience:
                return None
            rework = self.rework(best, self._cell_to_rework(best.puzzle, open_cells), stalls)
            if rework is None or not self._is_promising(rework, open_cells, stalls % self.sidestep_every == 0):
                continue
            still_open = self.goal.left_open(rework.candidate.puzzle, rework.candidate.solution)
            self.spent += 2 * self.goal.tier
            gain = open_cells.bit_count() - still_open.bit_count()
            if gain > 0:
                stalls = 0
            if gain >= 0:
                best = rework.candidate
                open_cells = still_open
                report(1 - open_cells.bit_count() / self.grid.size)
        return best

    def _cell_to_rework(self, puzzle: Puzzle, open_cells: CellSet) -> Cell:
        solved = self.grid.everything & ~open_cells & ~puzzle.blocks
        frontier = open_cells & self.grid.beside(solved)
        among = frontier if frontier and self.random.random() < _FRONTIER_CHANCE else open_cells
        return self.random.choice(list(cells_in(among)))

    def _is_promising(self, rework: Rework, open_cells: CellSet, may_sidestep: bool) -> bool:
        """Supposes that all else stays solved, and plays on from there. This costs far less than a full solve."""
        puzzle, solution = rework.candidate
        board = board_for(puzzle, puzzle.blank, solution)
        for mark in EMPTY + self.kind.pieces:
            board.play(cells_with(solution, mark) & ~open_cells & ~rework.affected & board.undecided, mark)
        board.fresh = rework.affected | self.grid.around(rework.affected)
        self.goal.up_to(EASY).play_out(board)
        gain = open_cells.bit_count() - board.undecided.bit_count()
        return gain > 0 or (gain == 0 and may_sidestep)
