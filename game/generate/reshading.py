"""Drafts a shading puzzle from its solution. That is slow on a large board, but finds hard ones among the small."""

from dataclasses import replace

from game.generate import layouts
from game.generate.draft import Draft
from game.generate.reworking import Reworker, random_shading
from game.generate.rooms import RoomDrafter
from game.rules.grid import cells_in
from game.rules.marks import SHADED, UNDECIDED, cells_with, changed
from game.rules.rooms import letter_for

_TURNING_CHANCE = 0.45  # Chance seldom shades a room symmetrically, so some are made to be.


class Reshader(RoomDrafter, Reworker):
    room_size = 4.8
    patience = 30

    def start(self) -> Draft | None:
        return self._shaded(UNDECIDED * self.grid.size, self.grid.everything)

    def rework(self, draft: Draft, cell: int, stalls: int) -> tuple[Draft, int] | None:
        window = layouts.window(self.grid, cell, 3, self.random)
        self.plan.rooms = [room.cells for room in draft.puzzle.rooms]
        patch = self.plan.recut(window, 0.5) | sum(room for room in self.plan.rooms if room & window)
        wiped = patch | self.grid.around(patch)
        reworked = self._shaded(draft.solution, wiped)
        return reworked and (reworked, wiped)

    def _shaded(self, marks: str, wiped: int) -> Draft | None:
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
        return Draft(replace(puzzle, numbers=self.every_number(puzzle, shaded), letters=letters), solution)
