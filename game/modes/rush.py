"""Rush: small boards against a countdown, where each solve adds time and the combo runs on from board to board."""

import os
from dataclasses import dataclass, field

from game.play.puzzle_pool import PuzzleSpec
from game.progression.progress import RushRun
from game.rules.grid import CellSet, cells_in
from game.rules.marks import UNDECIDED
from game.rules.puzzle import Puzzle

START_SECONDS = 90
SKIP_SECONDS = 10
_LEAST_BONUS_SECONDS = 5
_POINTS_A_CELL = 10
_TOP_RATE = 5
_STAGES = ((12, 7, "easy"), (7, 6, "easy"), (4, 6, "starter"), (0, 5, "starter"))  # From so many solves: side, tier.


def rush_spec(kind: str, solved: int) -> PuzzleSpec:
    return next(PuzzleSpec(kind, side, side, tier) for least, side, tier in _STAGES if solved >= least)


@dataclass
class Rush:
    """This is a run while it is being played."""

    started_at: str
    id: str = field(default_factory=lambda: os.urandom(4).hex())
    seconds_left: float = START_SECONDS
    solved: int = 0
    points: int = 0
    combo: int = 0  # The shapes that were closed since a rule was last broken.
    longest_combo: int = 0
    _paid: CellSet = 0  # On the board in hand. A cell pays once, so undoing farms nothing.

    @property
    def rate(self) -> int:
        return min(_TOP_RATE, self.combo + 1)

    @property
    def result(self) -> RushRun:
        return RushRun(self.started_at, self.points, self.solved, self.longest_combo, self.id)

    def count_shape(self, area: CellSet, marks: str, solution: str) -> None:
        """Only a shape that is right pays, or shapes could be closed at random."""
        if not area & self._paid and all(marks[cell] in (UNDECIDED, solution[cell]) for cell in cells_in(area)):
            self._paid |= area
            self.points += _POINTS_A_CELL * self.rate * area.bit_count()
            self.combo += 1
            self.longest_combo = max(self.combo, self.longest_combo)

    def count_solve(self, puzzle: Puzzle) -> int:
        """Returns the seconds that the solve earned. They shrink as the run goes on, so that every run ends."""
        cells = puzzle.grid.size
        unpaid = puzzle.grid.everything & ~puzzle.blocks & ~self._paid
        bonus = max(_LEAST_BONUS_SECONDS, round(cells * 0.8 * 0.95**self.solved))
        self.points += _POINTS_A_CELL * (self.rate * unpaid.bit_count() + 2 * cells)
        self.solved += 1
        self.seconds_left += bonus
        self._paid = 0
        return bonus

    def count_skip(self) -> None:
        self.seconds_left -= SKIP_SECONDS
        self.combo = 0
        self._paid = 0
