"""A puzzle that is being set, with its earlier states."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.formats.building import fitting_marks
from game.formats.opened import Opened
from game.play import notes
from game.play.game import Game
from game.play.mode import Mode
from game.rules.grid import Cell
from game.rules.judge import is_won
from game.rules.kinds import kind_of
from game.rules.puzzle import Puzzle
from game.workshop.editing.edits import Shift, moved_cells
from game.workshop.editing.wishes import NO_WISHES, Wishes


def carried_over(game: Game, puzzle: Puzzle, shift: Shift) -> Game:
    """Plays a test's moves again on the changed draft, as far as they still have a cell, so that undo goes on."""
    carried = Game(puzzle, game.mode, seconds=game.seconds)
    if kind_of(puzzle).family is not kind_of(game.puzzle).family:
        return carried
    new_cells = moved_cells(game.puzzle.grid, puzzle.grid, shift)

    def moved(entries: Iterable[tuple[Cell, str]]) -> list[tuple[Cell, str]]:
        return [(new_cells[cell], sign) for cell, sign in entries if cell in new_cells]

    for count, move in enumerate(game.moves[: game.done]):
        carried.trials += (carried.done,) * game.trials.count(count)
        possible_notes = [note for note in moved(move.notes) if notes.is_possible(puzzle, *note)]
        carried.play(moved(move.changes), by_hand=move.by_hand, notes=possible_notes)
    carried.trials += (carried.done,) * game.trials.count(game.done)
    return carried


@dataclass(eq=False)
class Draft:
    name: str  # Its file's. The puzzle's key changes with every edit.
    states: list[Puzzle]
    at: int = 0  # States after this one have been undone.
    changed_at: str = ""
    is_removed: bool = False
    saves: dict[str, int] = field(default_factory=dict)  # By editor. It tells which version grew from which.
    wishes: Wishes = NO_WISHES
    test: Game | None = None  # The setter's own solving, of the state that was last tested.
    # Growing at the left or the top moves what is drawn. These say how far it has moved: by state, and in the test.
    _shifts: dict[int, Shift] = field(init=False, default_factory=dict)
    _shift_of_test: Shift = field(init=False, default=(0, 0))
    editor: str = field(init=False, default_factory=lambda: os.urandom(4).hex())  # A new one whenever it is loaded.

    @staticmethod
    def of(puzzle: Puzzle) -> "Draft":
        return Draft(f"draft{os.urandom(6).hex()}", [puzzle])

    @property
    def puzzle(self) -> Puzzle:
        return self.states[self.at]

    @property
    def _shift(self) -> Shift:
        return self._shifts.get(self.at, (0, 0))

    @property
    def present_test(self) -> Game | None:
        """This is a copy of the test on the present state, if one is under way."""
        if self.test is None or self.test.is_won:
            return None
        shift = (self._shift[0] - self._shift_of_test[0], self._shift[1] - self._shift_of_test[1])
        if self.test.puzzle == self.puzzle and shift == (0, 0):
            unchanged = self.test.snapshot()
            unchanged.puzzle = self.puzzle  # Its title may be new.
            return unchanged
        carried = carried_over(self.test, self.puzzle, shift)
        return None if carried.moves and is_won(self.puzzle, carried.marks) else carried

    def with_marks(self, marks: str) -> Opened:
        """Returns the present state, with as many of these marks on the first state as still fit."""
        new_cells = moved_cells(self.states[0].grid, self.puzzle.grid, self._shift)
        made = [(new_cells[cell], marks[cell]) for cell in new_cells if marks[cell] != self.states[0].blank[cell]]
        return Opened(self.puzzle, fitting_marks(self.puzzle, made))

    def resume_test(self, mode: Mode) -> Game:
        """A test that was won starts anew."""
        self.test = self.present_test or Game(self.puzzle, mode)
        self._shift_of_test = self._shift
        return self.test

    def change(self, puzzle: Puzzle, shift: Shift = (0, 0)) -> bool:
        """Returns whether that changes anything. `shift` is how far it moves what is drawn."""
        if (puzzle, puzzle.title, puzzle.author) == (self.puzzle, self.puzzle.title, self.puzzle.author):
            return False
        # Puzzles compare equal whatever their titles, and each letter of a title is no step of its own.
        goes_on_typing = self.at > 0 and puzzle == self.puzzle == self.states[self.at - 1]
        self.wishes = self.wishes.moved(moved_cells(self.puzzle.grid, puzzle.grid, shift))
        right, down = self._shift
        if not goes_on_typing:
            self.at += 1
        self._shifts[self.at] = (right + shift[0], down + shift[1])
        self.states[self.at :] = [puzzle]
        return True

    def count_save(self) -> None:
        self.saves = self.saves | {self.editor: self.saves.get(self.editor, 0) + 1}

    def can_step(self, way: int) -> bool:
        return 0 <= self.at + way < len(self.states)

    def step(self, way: int) -> None:
        """A way of -1 undoes, and one of 1 redoes."""
        if self.can_step(way):
            grid, (right, down) = self.puzzle.grid, self._shift
            self.at += way
            shift = self._shift[0] - right, self._shift[1] - down
            self.wishes = self.wishes.moved(moved_cells(grid, self.puzzle.grid, shift))
