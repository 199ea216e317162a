"""Play is a list of moves: undo is an index into it, and a save is the list."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from game.play.ledger import UNRATED, Ledger
from game.rules.grid import cell_set
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, Change, cells_with, changed
from game.rules.puzzle import Puzzle

TICK_SECONDS = 5
_LANDMARK_EVERY = 256
SOME_PIECE = "t"  # As a note: a triangle goes here. Any other note lists the triangles that could.

Note = tuple[int, str]  # A cell and its note; an empty one takes the note away.


class Mode(StrEnum):
    LEVEL = "level"
    DAILY = "daily"
    ENDLESS = "endless"
    IMPORTED = "imported"
    PRACTICE = "practice"  # Lessons, practice boards and Rush, which are not saved.


class Move(NamedTuple):
    """All that one gesture changed."""

    changes: tuple[Change, ...]
    by_hand: bool = True
    notes: tuple[Note, ...] = ()


def _noted(notes: dict[int, str], changes: Iterable[Note]) -> dict[int, str]:
    return {cell: note for cell, note in (notes | dict(changes)).items() if note}


def _after(marks: str, notes: dict[int, str], moves: list[Move]) -> tuple[str, dict[int, str]]:
    changes = (each for move in moves for each in move.changes)
    noted = (each for move in moves for each in move.notes)
    return changed(marks, changes), _noted(notes, noted)


def _is_empty(change: Change) -> bool:
    return change[1] == EMPTY


@dataclass(eq=False)
class Game:
    puzzle: Puzzle
    mode: Mode
    label: str = ""  # The name of a daily puzzle, or the tier of an endless one.
    start: str = ""
    moves: list[Move] = field(default_factory=list)
    done: int = 0  # Moves after these have been undone.
    seconds: float = 0.0
    helped: bool = False
    saw_solution: bool = False
    stars: int | None = None  # Set by the win.
    trials: tuple[int, ...] = ()  # The first move of each trial that is on, from the outermost in.
    hinted: int = 0  # The cells whose answer a hint has shown.
    ledger: Ledger = Ledger("")
    score: int = 0  # Set by the win.

    def __post_init__(self) -> None:
        self.start = self.start or self.puzzle.blank
        self.ledger = self.ledger._replace(rates=self.ledger.rates or UNRATED * len(self.start))
        self._landmarks: tuple[tuple[str, dict[int, str]], ...] = ((self.start, {}),)
        self._replay()

    @property
    def is_won(self) -> bool:
        return self.stars is not None

    @property
    def is_unfinished(self) -> bool:
        return bool(self.moves) and not self.is_won

    @property
    def is_own_work(self) -> bool:
        """Whether the player found at least half of the pieces. Only then do time and score count."""
        pieces = cells_with(self.marks, kind_of(self.puzzle).pieces) & ~self.puzzle.blocks
        return not self.saw_solution and 2 * (pieces & self.hinted).bit_count() <= pieces.bit_count()

    @property
    def shown_seconds(self) -> int:
        return int(self.seconds) if self.is_won else int(self.seconds) // TICK_SECONDS * TICK_SECONDS

    @property
    def last_cell(self) -> int:
        move = self.moves[self.done - 1] if self.done else None
        return (move.changes or move.notes)[-1][0] if move else 0

    def snapshot(self) -> "Game":
        """A copy that later moves leave alone."""
        twin = copy(self)
        twin.moves = self.moves.copy()
        return twin

    def _position_after(self, count: int) -> tuple[str, dict[int, str]]:
        """The marks and notes, replayed from the last landmark before them, so that a long game undoes as quickly."""
        while (known := len(self._landmarks) - 1) < count // _LANDMARK_EVERY:
            stretch = self.moves[known * _LANDMARK_EVERY : (known + 1) * _LANDMARK_EVERY]
            self._landmarks += (_after(*self._landmarks[-1], stretch),)
        last = count // _LANDMARK_EVERY
        return _after(*self._landmarks[last], self.moves[last * _LANDMARK_EVERY : count])

    def marks_after(self, count: int) -> str:
        return self._position_after(count)[0]

    def _replay(self) -> None:
        self.marks, self.notes = self._position_after(self.done)

    def play(
        self, changes: Iterable[Change], *, by_hand: bool = True, extends: bool = False, notes: Iterable[Note] = ()
    ) -> bool:
        """Make a move, or with `extends` add to the last one. False if it changes nothing."""
        blank = self.puzzle.blank
        real = tuple((cell, mark) for cell, mark in changes if blank[cell] == UNDECIDED and self.marks[cell] != mark)
        noted = tuple(
            (cell, note) for cell, note in notes if blank[cell] == UNDECIDED and self.notes.get(cell, "") != note
        )
        if not real and not noted:
            return False
        earlier = self.moves[self.done - 1] if extends else Move(())
        self._landmarks = self._landmarks[: (self.done - extends) // _LANDMARK_EVERY + 1]
        self.moves[self.done - extends :] = [Move(earlier.changes + real, by_hand, earlier.notes + noted)]
        self.done, self.marks, self.notes = len(self.moves), changed(self.marks, real), _noted(self.notes, noted)
        return True

    def go_to(self, done: int) -> bool:
        """Undo or redo until `done` moves are made."""
        if done == self.done or not 0 <= done <= len(self.moves):
            return False
        self.done, self.trials = done, tuple(min(start, done) for start in self.trials)
        self._replay()
        return True

    def before_first(self, cells: Iterable[int]) -> int | None:
        """How many moves were made before any of these cells got its present mark."""
        pending = set(cells)
        first = self.done
        for at in reversed(range(self.done)):
            if touched := pending.intersection(cell for cell, _ in self.moves[at].changes):
                pending = pending - touched
                first = at
        return None if pending else first

    def own_empties(self) -> int:
        by_hand = {cell: move.by_hand for move in self.moves[: self.done] for cell, _ in move.changes}
        return sum(mark == EMPTY and by_hand.get(cell, True) for cell, mark in enumerate(self.marks))

    def trial_cells(self) -> int:
        if not self.trials:
            return 0
        before = self.marks_after(self.trials[0])
        return cell_set(cell for cell, mark in enumerate(self.marks) if mark != before[cell])

    def guesses(self) -> dict[int, int]:
        """For each trial, counted from 1, the cell of its first mark that still stands."""
        found = {}
        for depth, (start, end) in enumerate(pairwise((*self.trials, self.done)), 1):
            # A piece counts before the empty cells that were marked along with it.
            made = (change for move in self.moves[start:end] for change in sorted(move.changes, key=_is_empty))
            if standing := [cell for cell, mark in made if self.marks[cell] == mark != UNDECIDED]:
                found[depth] = standing[0]
        return found
