"""What the modes with boards from the packs share."""

from dataclasses import dataclass

from game.content.packs import Entry, level_of
from game.play.mode import Mode
from game.rules.puzzle import Puzzle


@dataclass(frozen=True)
class ShippedMode(Mode):
    board: Entry

    @classmethod
    def from_label(cls, label: str, puzzle: Puzzle) -> Mode:
        """The puzzle itself tells which board it is, so the packs can be numbered anew."""
        entry = level_of(puzzle)
        if label or entry is None:
            raise ValueError(label)
        return cls(entry)

    @property
    def entry(self) -> Entry:
        return self.board
