"""Play is a list of moves: undo is an index into it, and a save is the list."""

import os
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from game.play.mode import Mode
from game.play.notes import Note
from game.progression.wins import Credit, Win
from game.rules.grid import Cell, CellSet, cell_set
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, Change, cells_with, changed, completed
from game.rules.puzzle import Puzzle

TICK_SECONDS = 5
_MOST_UNDONE_KEPT = 12


class Move(NamedTuple):
    """A move is all that one gesture changed."""

    changes: tuple[Change, ...]
    by_hand: bool = True
    notes: tuple[Note, ...] = ()
    seconds: float | None = None  # On the game's clock. Saves up to version 2 have no times.
    undone: tuple["Move", ...] = ()  # The moves that were undone just before it, which the review looks at.


def _with_notes(notes: dict[Cell, str], changes: Iterable[Note]) -> dict[Cell, str]:
    return {cell: note for cell, note in (notes | dict(changes)).items() if note}


def _is_most_of(part: CellSet, whole: CellSet) -> bool:
    return 2 * (part & whole).bit_count() > whole.bit_count()


@dataclass(eq=False)
class Game:
    """A game is one attempt at a puzzle."""

    puzzle: Puzzle
    mode: Mode
    start: str = ""  # The marks before the first move.
    moves: list[Move] = field(default_factory=list)
    done: int = 0  # Moves after these have been undone.
    seconds: float = 0.0
    helped: bool = False
    saw_solution: bool = False
    trials: tuple[int, ...] = ()  # The first move of each trial that is on, from the outermost in.
    hinted: CellSet = 0  # The cells whose answer a hint has shown.
    given: str = ""  # The marks that were pasted along with the puzzle, if any were.
    was_told: bool = False  # Whether the player had help with this puzzle before they began again.
    id: str = field(default_factory=lambda: os.urandom(4).hex())
    changed_at: str = ""  # The time of its last move, in UTC. Saves of versions 1 to 3 have neither this nor an id.
    # The win sets these.
    stars: int | None = None
    tier: str = ""

    def __post_init__(self) -> None:
        self.start = self.start or self.puzzle.blank
        self._has_discarded = False  # Whether the undone moves were a trial, in which a wrong mark is no mistake.
        self._replay()

    @property
    def is_won(self) -> bool:
        return self.stars is not None

    @property
    def is_unfinished(self) -> bool:
        return bool(self.moves) and not self.is_won

    @property
    def _pieces(self) -> CellSet:
        return cells_with(self.marks, kind_of(self.puzzle).pieces) & ~self.puzzle.blocks

    @property
    def _given_cells(self) -> CellSet:
        """These are the cells whose pasted mark still holds."""
        pairs = enumerate(zip(self.given, completed(self.marks)))
        return cell_set(cell for cell, (given, mark) in pairs if given == mark) & ~self.puzzle.blocks

    @property
    def came_mostly_solved(self) -> bool:
        """Empty marks count too, as all of them together show where the pieces go."""
        given = self._given_cells
        open_cells = self.puzzle.grid.everything & ~self.puzzle.blocks
        return _is_most_of(given, self._pieces) or _is_most_of(given, open_cells)

    @property
    def is_own_work(self) -> bool:
        """A time counts only if the player found at least half of the pieces."""
        if self.saw_solution or self.came_mostly_solved:
            return False
        return not _is_most_of(self.hinted | self._given_cells, self._pieces)

    def is_given_away(self, solution: str, more: CellSet = 0) -> bool:
        """Says whether a win would not be the player's own work, once hints have shown these further cells."""
        pieces = cells_with(solution, kind_of(self.puzzle).pieces) & ~self.puzzle.blocks
        given = cell_set(cell for cell, mark in enumerate(self.given) if mark == solution[cell])
        return self.saw_solution or _is_most_of(self.hinted | given | more, pieces)

    @property
    def had_help(self) -> bool:
        return self.helped or self.saw_solution or bool(self.hinted)

    @property
    def win(self) -> Win:
        """This is what the attempt has earned, once it is won."""
        credit = Credit.NONE
        if self.is_own_work and self.was_told:
            credit = Credit.SECOND_TRY
        elif self.is_own_work:
            credit = Credit.OWN_WORK if self.had_help else Credit.CLEAN
        win = Win(self.changed_at, self.puzzle.key, round(self.seconds, 1), stars=self.stars or 0, credit=credit)
        return self.mode.described(win._replace(kind=self.puzzle.kind, tier=self.tier))

    @property
    def shown_seconds(self) -> int:
        whole = int(self.seconds)
        return whole if self.is_won else whole - whole % TICK_SECONDS

    @property
    def last_cell(self) -> Cell:
        if not self.done:
            return 0
        move = self.moves[self.done - 1]
        cell, _mark = (move.changes or move.notes)[-1]
        return cell

    def snapshot(self) -> "Game":
        """Returns a copy that later moves leave alone."""
        twin = copy(self)
        twin.moves = self.moves.copy()
        return twin

    def marks_after(self, count: int) -> str:
        return changed(self.start, (change for move in self.moves[:count] for change in move.changes))

    def _replay(self) -> None:
        self.marks = self.marks_after(self.done)
        self.notes = _with_notes({}, (note for move in self.moves[: self.done] for note in move.notes))

    def play(
        self, changes: Iterable[Change], *, by_hand: bool = True, extends: bool = False, notes: Iterable[Note] = ()
    ) -> bool:
        """Makes a move, or with `extends` adds to the last one. Returns whether that changed anything."""
        blank = self.puzzle.blank
        marked = tuple((cell, mark) for cell, mark in changes if blank[cell] == UNDECIDED and self.marks[cell] != mark)
        noted = tuple(
            (cell, note) for cell, note in notes if blank[cell] == UNDECIDED and self.notes.get(cell, "") != note
        )
        if not marked and not noted:
            return False
        undone = self._take_undone()
        earlier = self.moves.pop() if extends else Move((), seconds=round(self.seconds, 1), undone=undone)
        self.moves.append(
            earlier._replace(changes=earlier.changes + marked, by_hand=by_hand, notes=earlier.notes + noted)
        )
        self.done = len(self.moves)
        self.marks = changed(self.marks, marked)
        self.notes = _with_notes(self.notes, noted)
        return True

    def _take_undone(self) -> tuple[Move, ...]:
        undone = [move._replace(undone=()) for move in self.moves[self.done :] if move.changes]
        was_a_trial = self._has_discarded or bool(self.trials)
        del self.moves[self.done :]
        self._has_discarded = False
        kept = undone[:_MOST_UNDONE_KEPT]
        # A wrong mark in a trial is no mistake, so it does not count as the player's own.
        return tuple(move._replace(by_hand=False) for move in kept) if was_a_trial else tuple(kept)

    def discard_from(self, start: int) -> bool:
        """Undoes a trial."""
        self._has_discarded = True
        return self.go_to(start)

    def start_from(self, marks: str) -> None:
        """Puts a position on the board, without a history. That is for games that are not saved."""
        self.start = marks
        self.moves = []
        self.done = 0
        self.stars = None
        self._replay()

    def take_given(self, marks: str) -> None:
        """Puts pasted marks on the board as a move, so that undo brings back what was there before."""
        new = [(cell, mark) for cell, mark in enumerate(marks) if mark not in (UNDECIDED, self.marks[cell])]
        if new:
            self.given = changed(self.given or self.puzzle.blank, new)
            self.helped = True
        self.play(enumerate(marks), by_hand=False)

    def go_to(self, done: int) -> bool:
        """Undoes or redoes until `done` moves are made. Returns whether that changed anything."""
        if done == self.done or not 0 <= done <= len(self.moves):
            return False
        self.done = done
        self.trials = tuple(min(start, done) for start in self.trials)
        self._replay()
        return True

    def moves_before(self, cells: Iterable[Cell]) -> int | None:
        """Counts the moves that were made before any of these cells got its present mark."""
        pending = set(cells)
        first = self.done
        for index in reversed(range(self.done)):
            if touched := pending.intersection(cell for cell, _mark in self.moves[index].changes):
                pending -= touched
                first = index
        return None if pending else first

    def own_empties(self) -> int:
        """Counts the cells that the player, and not a hint, has marked as empty."""
        by_hand = {cell: move.by_hand for move in self.moves[: self.done] for cell, _mark in move.changes}
        return len([cell for cell, mark in enumerate(self.marks) if mark == EMPTY and by_hand.get(cell, True)])

    def trial_cells(self) -> tuple[CellSet, ...]:
        """Returns for each trial, from the outermost in, the cells whose present mark was made in it."""
        found = []
        in_deeper_trials = 0
        for start in reversed(self.trials):
            before = self.marks_after(start)
            cells = cell_set(cell for cell, mark in enumerate(self.marks) if mark != before[cell])
            found.append(cells & ~in_deeper_trials)
            in_deeper_trials |= cells
        return tuple(reversed(found))

    def guesses(self) -> dict[int, Cell]:
        """Gives for each trial, counted from 1, the cell of its first mark that still stands."""
        found = {}
        for depth, (start, end) in enumerate(pairwise((*self.trials, self.done)), 1):
            made = (change for move in self.moves[start:end] for change in _pieces_first(move.changes))
            if standing := [cell for cell, mark in made if self.marks[cell] == mark != UNDECIDED]:
                found[depth] = standing[0]
        return found


def _pieces_first(changes: Iterable[Change]) -> list[Change]:
    return sorted(changes, key=lambda change: change[1] == EMPTY)
