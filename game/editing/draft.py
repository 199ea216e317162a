"""A puzzle that is being set, with its earlier states."""

from dataclasses import dataclass, field

from game.rules.puzzle import Puzzle


@dataclass(eq=False)
class Draft:
    name: str  # Its file's. The puzzle's key changes with every edit.
    states: list[Puzzle]
    at: int = 0  # States after this one have been undone.
    changed_at: str = ""
    is_removed: bool = False
    seen: set[str] = field(init=False)  # The key of every state that it has had here.

    def __post_init__(self) -> None:
        self.seen = {state.key for state in self.states}

    @property
    def puzzle(self) -> Puzzle:
        return self.states[self.at]

    def change(self, puzzle: Puzzle) -> bool:
        """False if that changes nothing."""
        if (puzzle, puzzle.title, puzzle.author) == (self.puzzle, self.puzzle.title, self.puzzle.author):
            return False
        self.seen.add(puzzle.key)
        # Each letter of a title is no step of its own.
        self.at += not (self.at and puzzle == self.puzzle == self.states[self.at - 1])
        self.states[self.at :] = [puzzle]
        return True

    def can_step(self, way: int) -> bool:
        return 0 <= self.at + way < len(self.states)

    def step(self, way: int) -> None:
        """-1 undoes, and 1 redoes."""
        self.at += way * self.can_step(way)
