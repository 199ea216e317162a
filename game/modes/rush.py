"""Rush: small boards against a countdown, where each solve adds time and the combo runs on from board to board."""

import os
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from game.play.game import Game
from game.play.ledger import POINTS_A_CELL, Combo, Ledger
from game.play.mode import Mode, Place, Tile
from game.play.puzzle_pool import PuzzleSpec
from game.progression.progress import RushRun
from game.rules.grid import CellSet, cells_in
from game.rules.marks import UNDECIDED
from game.rules.puzzle import Puzzle
from game.words import Words, _

START_SECONDS = 90
SKIP_SECONDS = 10
_LEAST_BONUS_SECONDS = 5


class _Stage(NamedTuple):
    solves_needed: int
    side: int
    tier: str


_STAGES = (_Stage(12, 7, "easy"), _Stage(7, 6, "easy"), _Stage(4, 6, "starter"), _Stage(0, 5, "starter"))


def rush_spec(kind: str, solved: int) -> PuzzleSpec:
    stage = next(stage for stage in _STAGES if solved >= stage.solves_needed)
    return PuzzleSpec(kind, stage.side, stage.side, stage.tier)


@dataclass(frozen=True)
class RushMode(Mode):
    """Its boards are not saved, only the score of the whole run."""

    name = "rush"
    is_saved = False

    @classmethod
    def tile(cls, kind: str) -> Tile:
        return Tile(_("Rush"), "rush", Place.RUSH_START)

    @property
    def caption(self) -> Words:
        return _("Rush")


@dataclass
class Rush:
    """This is a run while it is being played."""

    started_at: str
    id: str = field(default_factory=lambda: os.urandom(4).hex())
    seconds_left: float = START_SECONDS
    solved: int = 0
    shape_points: int = 0  # Of the boards that are over.
    board_points: int = 0
    combo: Combo = Combo()

    @property
    def is_over(self) -> bool:
        return self.seconds_left <= 0

    @property
    def points(self) -> int:
        return self.shape_points + self.board_points

    def game_on(self, puzzle: Puzzle) -> Game:
        return Game(puzzle, RushMode(), ledger=Ledger("", self.combo))

    def count_solve(self, game: Game, shapes: Collection[CellSet]) -> int:
        """Returns the seconds that the solve earned. They shrink as the run goes on, so that every run ends."""
        cells = game.puzzle.grid.size
        bonus = max(_LEAST_BONUS_SECONDS, round(cells * 0.8 * 0.95**self.solved))
        self.solved += 1
        self.seconds_left += bonus
        self.combo = game.ledger.combo
        self.shape_points += game.ledger.points(shapes)
        self.board_points += POINTS_A_CELL * cells * 2
        return bonus

    def count_skip(self, game: Game) -> None:
        """A skipped board pays nothing, or shapes could be closed at random."""
        self.seconds_left -= SKIP_SECONDS
        self.combo = game.ledger.combo.ended()

    def result(self) -> RushRun:
        """Returns the score of the boards that are over."""
        return RushRun(self.started_at, self.points, self.solved, self.combo.longest, self.id)

    def result_during(self, game: Game, shapes: Collection[CellSet], solution: str) -> RushRun:
        """Returns the score if the run ended now. Of the board in hand, only the shapes that are right pay."""

        def is_right(shape: CellSet) -> bool:
            return all(game.marks[cell] in (UNDECIDED, solution[cell]) for cell in cells_in(shape))

        points = self.points + game.ledger.points(filter(is_right, shapes))
        return RushRun(self.started_at, points, self.solved, game.ledger.combo.longest, self.id)
