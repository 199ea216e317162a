"""The clue setter works as a person does: it solves as far as it can, then writes the clue that carries the solving on.

No solution is known until the last cell is decided. At a dead end, called a stall, the clues nearby are taken back
and the rooms there are cut anew.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from random import Random

from game.generate.drafter import Candidate, Order, ProgressReport, random_window
from game.generate.rooms.drafter import RoomDrafter
from game.generate.rooms.solving_path import PathStep, SolvingPath
from game.rules import rooms
from game.rules.grid import Cell, CellSet, cells_in, union
from game.rules.puzzle import Puzzle, Room
from game.rules.tiers import EASY, MEDIUM

_PATIENCE = 100  # Stalls in a row.
_BEARABLE_LOSS = 25  # Decided cells.
_ROOMS_COMPARED = 3
_AREAS_TRIED = 4
_HARD_STEP_CHANCE = 0.3  # Of trying one before a new clue.
_RECUT_CHANCE = 0.9  # At a stall.
_FEWEST_NUMBERED = 0.45  # Of the rooms.
_PUBLISHED_SHARE_OF_LOW = {0: 0.05, 1: 0.17}  # Of all numbers.
_SPARSE = 0.22  # A room with fewer shaded cells for each of its cells looks empty.
# Each stall in a row allows so much more.
_CLUTTER_A_STALL = 0.1
_UGLINESS_A_STALL = 0.3


class ClueSetter(RoomDrafter):
    room_size = 6.5

    def __init__(self, order: Order, random: Random, plainness: float) -> None:
        super().__init__(order, random, plainness)
        self._quick_goal = self.goal.up_to(EASY)
        self._hard_goal = self.goal.up_to(MEDIUM)
        self._path = SolvingPath(self.without_clues(), self._quick_goal)

    def _working_order(self) -> list[Cell]:
        """The work spreads from a corner, and from its mirror image, whose rooms change with it."""
        grid = self.grid
        corner = self.random.choice((0, grid.cols - 1, grid.size - grid.cols, grid.size - 1))
        starts = list(cells_in(self.plan.mirror.with_image(grid, 1 << corner)))
        return sorted(range(grid.size), key=lambda cell: min(grid.distance(start, cell) for start in starts))

    def draft(self, report: ProgressReport) -> Candidate | None:
        order = self._working_order()
        furthest = 0
        stalls = 0
        while self._path.undecided and stalls < _PATIENCE:
            reached = next(index for index, cell in enumerate(order) if self._path.undecided >> cell & 1)
            if reached > furthest:
                furthest = reached
                stalls = 0
                report(reached / len(order))
            if not self._advance(order[reached], stalls):
                stalls += 1
                self._take_back(order[reached], stalls)
        path = self._path
        self.spent += path.boards_tried // 3
        if path.undecided:
            return None
        return Candidate(path.puzzle if self._is_fine_as_it_is() else self._with_every_number(), path.solution)

    def _is_fine_as_it_is(self) -> bool:
        puzzle = self._path.puzzle
        is_bare = not self.has_letters and len(puzzle.numbers) < _FEWEST_NUMBERED * len(puzzle.rooms)
        solution = self._path.solution
        is_ready = self.only_number is None and not is_bare and self.goal.is_hard_enough(puzzle, solution)
        return is_ready and self.opens_well(puzzle, solution)

    def _take_back(self, cell: Cell, stalls: int) -> None:
        """A far part of the board may rest on the clues here. Rather than lose that too, it leaves all as it was."""
        path_before = copy(self._path)
        plan_before = copy(self.plan)
        window = random_window(self.grid, cell, min(7, 3 + stalls // 5), self.random)
        recut: CellSet = 0
        if self.random.random() < _RECUT_CHANCE:
            recut = self.plan.recut(window, leeway=_CLUTTER_A_STALL * stalls + 4 * self.plainness)
        self._path.redo(recut or self.plan.cells_of_rooms_in(window), self.plan.rooms)
        lost = self._path.undecided.bit_count() - path_before.undecided.bit_count()
        if lost > _BEARABLE_LOSS + stalls // 2:
            path_before.boards_tried = self._path.boards_tried
            self._path = path_before
            self.plan = plan_before

    def _advance(self, cell: Cell, stalls: int) -> bool:
        """Decides something near a cell, by a new clue or by a hard step, and tells whether that worked."""
        path = self._path
        is_begun = path.undecided != self.grid.everything
        may_try_a_hard_step = is_begun and self._quick_goal is not self.goal
        if may_try_a_hard_step and self.random.random() < _HARD_STEP_CHANCE:
            may_try_a_hard_step = False
            step = path.tried(None, self._hard_goal, 1 << cell)
            if step is None:  # The clues so far have no solution.
                return False
            if path.take(step):
                return True
        steps = self._steps_by_a_clue(cell, 2 if is_begun else 4, self._most_ugliness(stalls))
        if steps:
            return path.take(max(steps, key=self._merit))
        return may_try_a_hard_step and path.take(path.tried(None, self._hard_goal, 1 << cell))

    def _most_ugliness(self, stalls: int) -> float:
        return 2 + _UGLINESS_A_STALL * stalls + 30 * self.plainness

    def _rooms_near(self, cell: Cell, reach: int) -> Iterable[Room]:
        """Returns the rooms that have an undecided cell within reach, the nearest first."""
        row, col = self.grid.place(cell)
        near = self.grid.box(row - reach, col - reach, 2 * reach + 1, 2 * reach + 1) & self._path.undecided
        nearest_first = sorted(cells_in(near), key=lambda other: self.grid.distance(cell, other))
        return dict.fromkeys(map(self._path.puzzle.room_of, nearest_first))

    def _bearable_clues(self, room: Room, most_ugliness: float) -> Iterator[Room]:
        return (clued for clued in self._with_each_clue(room) if self._ugliness(clued) <= most_ugliness)

    def _steps_by_a_clue(self, cell: Cell, reach: int, most_ugliness: float) -> list[PathStep]:
        """Returns the clues that decide something and break no rule, in the nearest rooms that have any."""
        path = self._path
        steps = []
        rooms_with_steps = 0
        for room in self._rooms_near(cell, reach):
            bearable = self._bearable_clues(room, most_ugliness)
            tried = (path.tried(clued, self._quick_goal, room.cells) for clued in bearable)
            if useful := [step for step in tried if step and step.undecided != path.undecided]:
                steps += useful
                rooms_with_steps += 1
                if rooms_with_steps == _ROOMS_COMPARED:
                    break
        return steps

    def _possible_numbers(self, room: Room) -> range:
        shaded = room.cells & self._path.shaded
        free = room.cells & self._path.undecided
        if self.has_counts:
            most_added = min(free.bit_count(), free.bit_count() // 2 + 1)
            return range(shaded.bit_count(), shaded.bit_count() + most_added + 1)
        # A limit as large as the room's largest possible area would say nothing.
        largest_so_far = rooms.largest_area(self._path.puzzle, room.cells & ~shaded & ~free)
        largest_possible = rooms.largest_area(self._path.puzzle, room.cells & ~shaded)
        return range(largest_so_far, min(largest_so_far + _AREAS_TRIED, largest_possible))

    def _with_each_clue(self, room: Room) -> Iterator[Room]:
        if room.number is None:
            for number in filter(self.allows_number, self._possible_numbers(room)):
                yield replace(room, number=number)
        if room.letter is None and self.takes_a_letter(room):
            for letter in "SA":
                yield replace(room, letter=letter)

    def _ugliness(self, room: Room) -> float:
        """Low numbers decide the most, so unchecked they would take over."""
        if room.number is None or self.only_number is not None:
            return 0
        ugliness = 2 * max(0, _SPARSE * room.cells.bit_count() - room.number) if self.has_counts else 0
        if room.number in _PUBLISHED_SHARE_OF_LOW:
            numbers = list(self._path.puzzle.number_at.values())
            surplus = numbers.count(room.number) + 1 - _PUBLISHED_SHARE_OF_LOW[room.number] * (len(numbers) + 4)
            ugliness += 1 / (1 + room.number) + 2 * max(0, surplus)
        return ugliness

    def _merit(self, step: PathStep) -> float:
        """The best clue decides much, shades densely, and leaves few cells that no further number can reach."""
        assert step.room
        path = self._path
        decided = (path.undecided & ~step.undecided).bit_count()
        shaded = (step.shaded & ~path.shaded).bit_count()
        numbered = step.room.cells | union(room.cells for room in path.puzzle.rooms if room.number is not None)
        stranded = (numbered & step.undecided).bit_count()
        density = 2 * (shaded - 0.3 * decided)
        return min(decided, 12) + density - 0.4 * stranded - 1.5 * self._ugliness(step.room) + 3 * self.random.random()

    def _with_every_number(self) -> Puzzle:
        """Hard steps need clues ahead of the solver, which then take the place of some that led the way."""
        puzzle = self._path.puzzle
        further = self.every_number(puzzle, self._path.shaded)
        numbers = {cell: number for cell, number in further if number not in _PUBLISHED_SHARE_OF_LOW}
        return replace(puzzle, numbers=tuple(sorted((numbers | dict(puzzle.numbers)).items())))

    def worth_of_number(self, cell: Cell, puzzle: Puzzle) -> float:
        """A clue that was chosen because it decides much makes a puzzle easy."""
        worth = super().worth_of_number(cell, puzzle)
        return worth - 1.5 if cell in self._path.puzzle.number_at else worth
