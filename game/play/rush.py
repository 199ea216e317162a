"""Rush: small boards against a countdown, where each solve adds time and the combo runs on from board to board."""

from dataclasses import dataclass

from game.play.game import Game, Mode
from game.play.ledger import POINTS_A_CELL, Combo, Ledger
from game.play.puzzle_pool import PuzzleSpec
from game.play.session import Session
from game.rules.grid import cells_in
from game.rules.marks import UNDECIDED
from game.rules.puzzle import Puzzle

START_SECONDS = 90
SKIP_SECONDS = 10
_STAGES = ((12, 7, "easy"), (7, 6, "easy"), (4, 6, "starter"), (0, 5, "starter"))  # From how many solves on.


def rush_spec(kind: str, solved: int) -> PuzzleSpec:
    return next(PuzzleSpec(kind, side, side, tier) for first, side, tier in _STAGES if solved >= first)


@dataclass
class Rush:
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
        return Game(puzzle, Mode.PRACTICE, ledger=Ledger("", self.combo))

    def count_solve(self, session: Session) -> int:
        """The seconds that it earned: fewer as the run goes on, so that every run ends."""
        game = session.game
        cells = session.puzzle.grid.size
        bonus = max(5, round(cells * 0.8 * 0.95**self.solved))
        self.solved, self.seconds_left, self.combo = self.solved + 1, self.seconds_left + bonus, game.ledger.combo
        self.shape_points += game.ledger.points(session.finished)
        self.board_points += POINTS_A_CELL * cells * 2
        return bonus

    def count_skip(self, session: Session) -> None:
        """A skipped board pays nothing, or shapes could be closed at random."""
        self.seconds_left = self.seconds_left - SKIP_SECONDS
        self.combo = session.game.ledger.combo.ended()

    def count_last(self, session: Session) -> None:
        """Of the board that the end cuts short, the shapes that are right."""
        game = session.game
        solution = session.solution or ""
        right = (
            area
            for area in session.finished
            if all(game.marks[cell] in (UNDECIDED, solution[cell]) for cell in cells_in(area))
        )
        self.shape_points = self.shape_points + game.ledger.points(right)
        self.combo = game.ledger.combo
