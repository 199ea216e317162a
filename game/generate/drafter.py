"""A drafter is one way of setting a puzzle. A reworker is a drafter that does it by local search from a solution."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from math import isqrt
from random import Random
from typing import NamedTuple

from game.generate.goal import Goal, opening_share
from game.generate.themes import PuzzleTheme
from game.hints.engine.board import Board
from game.hints.ladder import board_for
from game.rules.grid import ALL_CELLS, Cell, CellSet, Grid, cells_in, union
from game.rules.kinds import Kind, kind_of
from game.rules.marks import EMPTY, cells_with
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, HARD

ProgressReport = Callable[[float], None]  # It is told the share of the work that is done.


class Order(NamedTuple):
    kind: Kind
    grid: Grid
    goal: Goal
    theme: PuzzleTheme | None


class Candidate(NamedTuple):
    """A candidate is a solved puzzle that may yet be changed or turned down."""

    puzzle: Puzzle
    solution: str

    def board_with(self, solved: CellSet) -> Board:
        board = board_for(self.puzzle, self.puzzle.blank, self.solution)
        for mark in EMPTY + kind_of(self.puzzle).pieces:
            board.play(cells_with(self.solution, mark) & solved & board.undecided, mark)
        return board


class Rework(NamedTuple):
    candidate: Candidate
    affected: CellSet  # What was known of these cells may no longer follow.

    def left_open(self, goal: Goal, open_cells: CellSet = 0) -> CellSet:
        """Supposes that all else stays solved, and plays on from there. This costs far less than a full solve."""
        board = self.candidate.board_with(~open_cells & ~self.affected)
        board.fresh = self.affected | board.grid.around(self.affected)
        goal.play_out(board)
        return board.undecided


class Drafter(ABC):
    """A drafter makes one attempt at an order."""

    longest_opening = 1.0  # Of a hard board, so much may be decided before its first hard step.

    def __init__(self, order: Order, random: Random, plainness: float) -> None:
        self.kind = order.kind
        self.grid = order.grid
        self.goal = order.goal
        self.theme = order.theme
        self.random = random
        self.plainness = plainness  # From 0 to 1: how far a board may stray from a published puzzle's look.
        self.spent = 1  # How much of the generator's budget it has used, in boards tried.
        # A board that is too easy is hardened for so many solves. The larger it is, the dearer is a new one.
        self.hardening_patience = isqrt(self.grid.size)

    def random_mirror(self) -> Mirror:
        """Picks the mirror that the theme asks for, if it asks for one. Setters mostly choose the half turn."""
        if self.theme is not PuzzleTheme.SYMMETRIC:
            return Mirror.NONE
        return Mirror.LEFT_RIGHT if self.random.random() < 0.25 else Mirror.HALF_TURN

    @abstractmethod
    def draft(self, report: ProgressReport) -> Candidate | None:
        """Makes a puzzle that the goal's techniques finish. It may be too easy, and have more clues than it needs."""

    def numbers_to_try_without(self, puzzle: Puzzle) -> list[Cell]:
        """Returns the cells of the numbers, in the order in which the generator tries to take them away."""
        return self.random.sample(list(puzzle.number_at), len(puzzle.numbers))

    @abstractmethod
    def enough_numbers(self, puzzle: Puzzle) -> int:
        """Returns how many numbers to keep even if fewer would do."""

    def opens_well(self, puzzle: Puzzle, solution: str) -> bool:
        """Judges a puzzle that is hard enough. Until it opens well, more numbers are taken away, if they can be."""
        is_limited = self.goal.tier >= HARD and self.longest_opening < 1
        return not is_limited or opening_share(puzzle, solution) <= self.longest_opening

    def varied(self, candidate: Candidate, cell: Cell) -> Rework | None:
        """Makes a small change to a finished puzzle, near a cell. Without any, a board is never hardened."""
        return None

    @abstractmethod
    def is_worthy(self, puzzle: Puzzle) -> bool:
        """Tells whether a finished puzzle may be a level."""


_FRONTIER_CHANCE = 0.7  # Of reworking next to the solved part, and not anywhere in the open one.


class _Solving(NamedTuple):
    """This is how far the goal's techniques get on a candidate."""

    candidate: Candidate
    sweeps: list[CellSet]  # What each decided.
    open_cells: CellSet


def random_window(grid: Grid, cell: Cell, largest_side: int, random: Random) -> CellSet:
    """Returns a random box that holds a cell."""
    row, col = grid.place(cell)
    height = random.randint(1, largest_side)
    width = random.randint(1, largest_side)
    return grid.box(row - random.randrange(height), col - random.randrange(width), height, width)


def within_two_steps(grid: Grid, cells: CellSet) -> CellSet:
    return cells | grid.around(cells | grid.around(cells))


class Reworker(Drafter):
    """Hill climbing: the solution changes wherever the goal's techniques stall, until they finish the board."""

    solves_locally = False  # Whether it re-solves only near a change, which needs steps that rest on near cells.
    patience = 200  # It gives up after so many stalls, which are reworks in a row that gain nothing.
    sidestep_every = 26  # Now and then a rework that is merely no worse is tried, which leads out of a dead end.

    @abstractmethod
    def start(self) -> Candidate | None:
        """Makes a legal board that looks right, with every clue that it could carry."""

    @abstractmethod
    def rework(self, candidate: Candidate, cell: Cell, stalls: int) -> Rework | None:
        """Makes the part round a cell anew. The more stalls there were, the plainer it may look."""

    def draft(self, report: ProgressReport) -> Candidate | None:
        first = self.start()
        if first is None:
            return None
        best = self._solved(first)
        stalls = 0
        while best.open_cells:
            self.spent += 1
            stalls += 1
            if stalls > self.patience:
                return None
            rework = self.rework(best.candidate, self._cell_to_rework(best), stalls)
            if rework is None or not self._is_promising(rework, best.open_cells, stalls % self.sidestep_every == 0):
                continue
            new = self._solved_anew(rework, best)
            self.spent += 2 * self.goal.tier
            gain = best.open_cells.bit_count() - new.open_cells.bit_count()
            if gain > 0:
                stalls = 0
            if gain >= 0:
                # What was kept is an estimate, so a board that seems finished is solved once more from its start.
                needs_proof = self.solves_locally and not new.open_cells
                best = self._solved(new.candidate) if needs_proof else new
                report(1 - best.open_cells.bit_count() / self.grid.size)
        return best.candidate

    def _solved(self, candidate: Candidate, kept: Sequence[CellSet] = (), fresh: CellSet = ALL_CELLS) -> _Solving:
        """Plays on after the sweeps that are `kept`, and looks first at the `fresh` cells."""
        board = candidate.board_with(union(kept))
        board.fresh = fresh & self.grid.everything
        sweeps = [*kept, *(sweep.decided for sweep in self.goal.play(board))]
        return _Solving(candidate, sweeps, board.undecided)

    def _solved_anew(self, rework: Rework, before: _Solving) -> _Solving:
        """If it solves locally, only what was decided next to the rework, or next to that in turn, is redone."""
        if not self.solves_locally:
            return self._solved(rework.candidate)
        shaken = rework.affected
        kept = []
        for decided in before.sweeps:
            shaken |= decided & self.grid.around(shaken)
            if decided & ~shaken:
                kept.append(decided & ~shaken)
        return self._solved(rework.candidate, kept, fresh=shaken)

    def _cell_to_rework(self, solving: _Solving) -> Cell:
        open_cells = solving.open_cells
        solved = self.grid.everything & ~open_cells & ~solving.candidate.puzzle.blocks
        frontier = open_cells & self.grid.beside(solved)
        among = frontier if frontier and self.random.random() < _FRONTIER_CHANCE else open_cells
        return self.random.choice(list(cells_in(among)))

    def _is_promising(self, rework: Rework, open_cells: CellSet, may_sidestep: bool) -> bool:
        gain = open_cells.bit_count() - rework.left_open(self.goal.up_to(EASY), open_cells).bit_count()
        return gain > 0 or (gain == 0 and may_sidestep)
