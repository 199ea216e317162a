"""The reshader drafts from a solution. That is slow on a large board, but finds hard puzzles among the small."""

from dataclasses import replace

from game.generate.drafter import Candidate
from game.generate.reworker import Rework, Reworker, random_window
from game.generate.rooms.drafter import RoomDrafter
from game.generate.rooms.shading import random_shading, wiped
from game.rules.grid import Cell, CellSet
from game.rules.marks import SHADED, UNDECIDED, cells_with
from game.rules.rooms import letter_for

_S_ROOM_CHANCE = 0.45  # Chance seldom shades a room symmetrically, so some are made to be.


class Reshader(RoomDrafter, Reworker):
    room_size = 4.8
    patience = 30

    def start(self) -> Candidate | None:
        return self._shaded_anew(UNDECIDED * self.grid.size, self.grid.everything)

    def rework(self, candidate: Candidate, cell: Cell, stalls: int) -> Rework | None:
        window = random_window(self.grid, cell, 3, self.random)
        self.plan.rooms = [room.cells for room in candidate.puzzle.rooms]
        recut = self.plan.recut(window, leeway=0.5)
        patch = recut | self.plan.cells_of_rooms_in(window)
        affected = patch | self.grid.around(patch)
        reworked = self._shaded_anew(candidate.solution, affected)
        return Rework(reworked, affected) if reworked else None

    def _shaded_anew(self, marks: str, cells: CellSet) -> Candidate | None:
        """Shades these cells anew, and reads off the clues."""
        puzzle = self.without_clues()
        lettered = [room for room in puzzle.rooms if self.takes_a_letter(room)]
        wished = [room for room in lettered if not room.cells & ~cells and self.random.random() < _S_ROOM_CHANCE]
        with_wishes = replace(puzzle, letters=tuple((room.clue_cell, "S") for room in wished))
        solution = random_shading(with_wishes, wiped(marks, cells), self.random)
        if solution is None:
            return None
        shaded = cells_with(solution, SHADED)
        letters = tuple((room.clue_cell, letter_for(room, shaded)) for room in lettered)
        return Candidate(replace(puzzle, numbers=self.every_number(puzzle, shaded), letters=letters), solution)
