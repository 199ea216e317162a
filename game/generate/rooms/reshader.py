"""Drafts a shading puzzle from its solution. That is slow on a large board, but finds hard ones among the small."""

from dataclasses import replace

from game.generate.drafter import Candidate
from game.generate.reworker import Reworker, random_shading
from game.generate.rooms import layouts
from game.generate.rooms.drafter import RoomDrafter
from game.rules.grid import cells_in
from game.rules.marks import SHADED, UNDECIDED, cells_with, changed
from game.rules.rooms import letter_for

_TURNING_CHANCE = 0.45  # Chance seldom shades a room symmetrically, so some are made to be.


class Reshader(RoomDrafter, Reworker):
    room_size = 4.8
    patience = 30

    def start(self) -> Candidate | None:
        return self._shaded(UNDECIDED * self.grid.size, self.grid.everything)

    def rework(self, draft: Candidate, cell: int, stalls: int) -> tuple[Candidate, int] | None:
        window = layouts.window(self.grid, cell, 3, self.random)
        self.plan.rooms = [room.cells for room in draft.puzzle.rooms]
        patch = self.plan.recut(window, 0.5) | sum(room for room in self.plan.rooms if room & window)
        wiped = patch | self.grid.around(patch)
        reworked = self._shaded(draft.solution, wiped)
        return reworked and (reworked, wiped)

    def _shaded(self, marks: str, wiped: int) -> Candidate | None:
        """Shade the cells `wiped` anew, and read off the clues."""
        puzzle = self.unclued()
        turning = list(filter(self.takes_a_letter, puzzle.rooms))
        wished = [room for room in turning if not room.cells & ~wiped and self.random.random() < _TURNING_CHANCE]
        solution = random_shading(
            replace(puzzle, letters=tuple((room.clue_cell, "S") for room in wished)),
            changed(marks, ((cell, UNDECIDED) for cell in cells_in(wiped))),
            self.random,
        )
        if solution is None:
            return None
        shaded = cells_with(solution, SHADED)
        letters = tuple((room.clue_cell, letter_for(room, shaded)) for room in turning)
        return Candidate(replace(puzzle, numbers=self.every_number(puzzle, shaded), letters=letters), solution)
