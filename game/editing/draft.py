"""A puzzle that is being set, with its earlier states."""

import os
from dataclasses import dataclass, field

from game.rules.puzzle import Puzzle


@dataclass(eq=False)
class Draft:
    name: str  # Its file's. The puzzle's key changes with every edit.
    states: list[Puzzle]
    at: int = 0  # States after this one have been undone.
    changed_at: str = ""
    is_removed: bool = False
    saves: dict[str, int] = field(default_factory=dict)  # By editor. It tells which version grew from which.
    editor: str = field(init=False, default_factory=lambda: os.urandom(4).hex())  # A new one whenever it is loaded.

    @staticmethod
    def of(puzzle: Puzzle) -> "Draft":
        return Draft(f"draft{os.urandom(6).hex()}", [puzzle])

    @property
    def puzzle(self) -> Puzzle:
        return self.states[self.at]

    def change(self, puzzle: Puzzle) -> bool:
        """Returns whether that changes anything."""
        if (puzzle, puzzle.title, puzzle.author) == (self.puzzle, self.puzzle.title, self.puzzle.author):
            return False
        # Puzzles compare equal whatever their titles, and each letter of a title is no step of its own.
        goes_on_typing = self.at > 0 and puzzle == self.puzzle == self.states[self.at - 1]
        if not goes_on_typing:
            self.at += 1
        self.states[self.at :] = [puzzle]
        return True

    def count_save(self) -> None:
        self.saves = self.saves | {self.editor: self.saves.get(self.editor, 0) + 1}

    def can_step(self, way: int) -> bool:
        return 0 <= self.at + way < len(self.states)

    def step(self, way: int) -> None:
        """A way of -1 undoes, and one of 1 redoes."""
        if self.can_step(way):
            self.at += way
