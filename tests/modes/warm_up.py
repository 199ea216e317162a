"""A saved way to play that the game does not have: three boards, each larger than the last."""

from dataclasses import dataclass

from game.play.mode import GeneratedBoard, Mode
from game.play.puzzle_pool import PuzzleSpec
from game.words import verbatim

ROUNDS = 3


@dataclass(frozen=True)
class WarmUpMode(Mode):
    round: int

    name = "warm-up"

    @property
    def label(self):
        return str(self.round)

    @classmethod
    def from_label(cls, label, puzzle):
        return cls(int(label))

    @property
    def caption(self):
        return verbatim(f"Warm-up {self.round}")

    def board_of(self, kind):
        side = 4 + self.round
        return GeneratedBoard(self, PuzzleSpec(kind, side, side, "starter"))

    def next_board(self, situation):
        return WarmUpMode(self.round + 1).board_of(situation.puzzle.kind) if self.round < ROUNDS else None
