"""Sets a shading puzzle as a person does: solve as far as it goes, then write the clue that carries it on.

No solution is known until the last cell is decided. At a dead end the clues nearby are taken back, and the rooms
there are cut anew.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from game.generate.drafter import Candidate, Order, Report
from game.generate.goal import up_to
from game.generate.rooms import layouts
from game.generate.rooms.drafter import RoomDrafter
from game.generate.rooms.solving_path import SolvingPath, Step
from game.rules import rooms
from game.rules.grid import cells_in
from game.rules.puzzle import Puzzle, Room
from game.rules.tiers import EASY, MEDIUM

_PATIENCE = 100  # Dead ends in a row.
_ROOMS_COMPARED = 3
_AREAS_TRIED = 4
_HARD_STEP_CHANCE = 0.3  # Of trying one before a new clue.
_FEWEST_NUMBERED = 0.45  # Of the rooms.
_LIKE_PUBLISHED = (0.05, 0.17)  # The shares of numbers that are 0, and 1.
_SPARSE = 0.22  # A room with fewer shaded cells for each of its cells looks empty.
# What each dead end in a row allows.
_CLUTTER_A_STALL = 0.1
_UGLINESS_A_STALL = 0.3


class ClueSetter(RoomDrafter):
    room_size = 6.5

    def __init__(self, order: Order, random: Random, plainness: float) -> None:
        super().__init__(order, random, plainness)
        self._quick, self._hard = up_to(EASY, self.goal), up_to(MEDIUM, self.goal)
        self._path = SolvingPath(self.unclued(), self._quick)

    def _working_order(self) -> list[int]:
        """Outwards from a corner, and from its mirror image, whose rooms change with it."""
        grid = self.grid
        mirror = self.plan.mirror
        corner = 1 << self.random.choice((0, grid.cols - 1, grid.size - grid.cols, grid.size - 1))
        starts = list(cells_in(mirror.both(corner) if mirror else corner))
        return sorted(range(grid.size), key=lambda cell: min(grid.distance(start, cell) for start in starts))

    def draft(self, report: Report) -> Candidate | None:
        path = self._path
        order = self._working_order()
        furthest = 0
        stalls = 0
        while path.undecided and stalls < _PATIENCE:
            reached, cell = next(place for place in enumerate(order) if path.undecided >> place[1] & 1)
            if reached > furthest:
                furthest = reached
                stalls = 0
                report(reached / len(order))
            if not self._advance(cell, stalls):
                stalls += 1
                self._take_back(cell, stalls)
        self.spent += path.boards_tried // 3
        if path.undecided:
            return None
        is_bare = not self.has_letters and len(path.puzzle.numbers) < _FEWEST_NUMBERED * len(path.puzzle.rooms)
        is_done = self.only_number is None and not is_bare and self.goal.is_needed(path.puzzle, path.solution)
        return Candidate(path.puzzle if is_done else self._with_every_number(), path.solution)

    def _take_back(self, cell: int, stalls: int) -> None:
        plan = self.plan
        window = layouts.window(self.grid, cell, min(7, 3 + stalls // 5), self.random)
        recut = plan.recut(window, _CLUTTER_A_STALL * stalls + 4 * self.plainness) if self.random.random() < 0.9 else 0
        self._path.redo(recut or sum(room for room in plan.rooms if room & window), plan.rooms)

    def _advance(self, cell: int, stalls: int) -> bool:
        """Decide something near a cell, by a new clue or by a hard step, which makes a bottleneck."""
        path = self._path
        is_begun = self._path.undecided != self.grid.everything
        has_hard_steps = is_begun and self._quick is not self.goal
        if is_hard_first := has_hard_steps and self.random.random() < _HARD_STEP_CHANCE:
            step = path.tried(None, self._hard, 1 << cell)
            if step is None or path.take(step):
                return step is not None
        most_ugliness = 2 + _UGLINESS_A_STALL * stalls + 30 * self.plainness
        if steps := self._clue_steps(cell, 2 if is_begun else 4, most_ugliness):
            return path.take(max(steps, key=self._merit))
        return has_hard_steps and not is_hard_first and path.take(path.tried(None, self._hard, 1 << cell))

    def _clue_steps(self, cell: int, reach: int, most_ugliness: float) -> list[Step]:
        """The clues that decide something and break no rule, in the nearest rooms that have any."""
        grid = self.grid
        path = self._path
        row, col = self.grid.place(cell)
        near = grid.box(row - reach, col - reach, 2 * reach + 1, 2 * reach + 1) & path.undecided
        nearest = sorted(cells_in(near), key=lambda other: grid.distance(cell, other))

        def steps_in(room: Room) -> list[Step]:
            clued = (each for each in self._clued(room) if self._ugliness(each) <= most_ugliness)
            tried = (path.tried(each, self._quick, room.cells) for each in clued)
            return [step for step in tried if step and step.undecided != path.undecided]

        by_room = filter(None, map(steps_in, dict.fromkeys(map(path.puzzle.room_of, nearest))))
        return [step for steps in islice(by_room, _ROOMS_COMPARED) for step in steps]

    def _numbers(self, room: Room) -> range:
        puzzle = self._path.puzzle
        shaded = room.cells & self._path.shaded
        free = room.cells & self._path.undecided
        if self.has_counts:
            return range(shaded.bit_count(), shaded.bit_count() + min(free.bit_count(), free.bit_count() // 2 + 1) + 1)
        least = rooms.largest_area(puzzle, room.cells ^ shaded ^ free)
        return range(least, min(least + _AREAS_TRIED, rooms.largest_area(puzzle, room.cells ^ shaded)))

    def _clued(self, room: Room) -> Iterator[Room]:
        """The room with each clue that it might get."""
        if room.number is None:
            yield from (
                replace(room, number=number) for number in self._numbers(room) if self.only_number in (None, number)
            )
        if room.letter is None and self.takes_a_letter(room):
            yield from (replace(room, letter=letter) for letter in "SA")

    def _ugliness(self, room: Room) -> float:
        """Low numbers decide the most, so unchecked they would take over."""
        if room.number is None or self.only_number is not None:
            return 0
        ugliness = 2 * max(0, _SPARSE * room.cells.bit_count() - room.number) if self.has_counts else 0
        if room.number < len(_LIKE_PUBLISHED):
            numbers = [number for _, number in self._path.puzzle.numbers]
            too_many = numbers.count(room.number) + 1 - _LIKE_PUBLISHED[room.number] * (len(numbers) + 4)
            ugliness += 1 / (1 + room.number) + 2 * max(0, too_many)
        return ugliness

    def _merit(self, step: Step) -> float:
        """Best is a clue that decides much, shades densely, and leaves few cells that no further number can reach."""
        assert step.room
        path = self._path
        gain = (path.undecided ^ step.undecided).bit_count()
        shaded = (path.shaded ^ step.shaded).bit_count()
        numbered = step.room.cells | sum(room.cells for room in path.puzzle.rooms if room.number is not None)
        stranded = (numbered & step.undecided).bit_count()
        density = 2 * (shaded - 0.3 * gain)
        return min(gain, 12) + density - 0.4 * stranded - 1.5 * self._ugliness(step.room) + 3 * self.random.random()

    def _with_every_number(self) -> Puzzle:
        """Hard steps need clues ahead of the solver, which then take the place of some that led the way."""
        puzzle = self._path.puzzle
        numbers = self.every_number(puzzle, self._path.shaded)
        kept = (clue for clue in numbers if clue[1] >= len(_LIKE_PUBLISHED) or clue in puzzle.numbers)
        return replace(puzzle, numbers=tuple(kept))

    def worth(self, cell: int, puzzle: Puzzle) -> float:
        """A clue that was chosen because it decides much makes a puzzle easy."""
        return super().worth(cell, puzzle) - 1.5 * (cell in self._path.puzzle.number_at)
