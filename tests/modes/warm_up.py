"""A saved way to play that the game does not have: three boards, each larger than the last."""

from dataclasses import dataclass

from game.play.mode import GeneratedBoard, Mode, Offer, Tile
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

    @classmethod
    def tile(cls, kind):
        return Tile(verbatim("Warm-up"), "endless", cls(1).board_of(kind))

    @property
    def caption(self):
        return verbatim(f"Warm-up {self.round}")

    def board_of(self, kind):
        side = 4 + self.round
        return GeneratedBoard(self, PuzzleSpec(kind, side, side, "starter"))

    def note_win(self, progress, result):
        super().note_win(progress, result)
        progress.note_record("warm_up_round", self.round)

    def next_offer(self, situation, is_first_win):
        if self.round == ROUNDS:
            return super().next_offer(situation, is_first_win)
        return Offer(verbatim("Next round"), WarmUpMode(self.round + 1).board_of(situation.puzzle.kind))
