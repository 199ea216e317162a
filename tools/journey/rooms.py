"""This designer makes the room kinds."""

from dataclasses import replace
from random import Random

from game.generate.drafter import Candidate
from game.generate.rooms.layouts import bent, cut_into_boxes, with_rooms
from game.generate.rooms.shading import random_shading, solution_with, wiped
from game.generate.stars import grown_rooms, with_a_border_moved
from game.generate.themes import GRAND_ROOM_SIDE, PuzzleTheme, is_grand_room
from game.hints.rooms.areas import AREA_REACH
from game.hints.rooms.room_ways import EDGE_BLOCK
from game.rules import rooms
from game.rules.grid import Cell, CellSet, first_cell, only_first, union
from game.rules.level import Level
from game.rules.marks import SHADED, cells_with
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle, is_rectangle
from tools.journey.designer import Design, Designer, excess
from tools.journey.plan import WISHED_ROOMS, BoardPlan

_PLANTINGS = 60  # Tries to place the wished rooms on a new board.
_MOST_PLANTED = 2  # With more, a legal shading is seldom found.

Numbers = tuple[tuple[Cell, int], ...]


class RoomDesigner(Designer):
    def __init__(self, plan: BoardPlan, random: Random) -> None:
        super().__init__(plan, random)
        is_exact = AREA_REACH.id in plan.chapter.taught
        stars = 1 if self.has_stars else 0
        self._without_rooms = Puzzle(self.kind.name, plan.rows, plan.cols, exact=is_exact, stars=stars)
        self._wishes = WISHED_ROOMS.get(plan.chapter.technique, ())

    def adopt(self, level: Level) -> Design | None:
        has_our_rules = replace(level.puzzle, numbers=(), letters=(), room_ids=()) == self._without_rooms
        return super().adopt(level) if has_our_rules else None

    def _twins(self, room: CellSet, taken: CellSet) -> list[CellSet]:
        """Returns a room with its mirror image, if they overlap neither each other nor the cells taken."""
        image = self.mirror.image(self.grid, room)
        if (room | image) & taken or (image != room and image & room):
            return []
        return sorted({room, image})

    def _is_grand(self, room: CellSet) -> bool:
        return self.plan.theme is PuzzleTheme.GRAND and is_grand_room(self.grid, room)

    def _filled_up(self, kept: list[CellSet]) -> tuple[CellSet, ...]:
        """Returns these rooms, and new ones for the rest of the board."""
        others = cut_into_boxes(self.grid, self.grid.everything & ~union(kept), self.random, mirror=self.mirror)
        if self.kind.odd_rooms and self.mirror is Mirror.NONE:
            others = bent(self.grid, others, self.random, self.has_letters)
        return *kept, *others

    def start(self) -> Design | None:
        grid = self.grid
        random = self.random
        if self.has_stars:
            grown = grown_rooms(grid, random.randint(3, 6), random, self.mirror)
            return self._shaded_anew(Design(rooms=tuple(grown)), grid.everything)
        planted: list[CellSet] = []
        numbers: list[tuple[Cell, int]] = []
        if self.plan.theme is PuzzleTheme.GRAND:
            sides = random.sample((random.randint(1, 2), GRAND_ROOM_SIDE), 2)
            planted.append(self.window(random.randrange(grid.size), *sides))
        for _try in range(_PLANTINGS if self._wishes else 0):
            *sides, number = random.choice(self._wishes)
            box = self.window(random.randrange(grid.size), *random.sample(sides, 2))
            # An edge block has just its long side on the edge.
            is_well_placed = self.plan.chapter.technique != EDGE_BLOCK.id or (box & grid.rim).bit_count() == 3
            if is_well_placed and len(numbers) < min(self.plan.stalls, _MOST_PLANTED):
                twins = self._twins(box, taken=union(planted))
                planted += twins
                numbers += [(first_cell(room), number) for room in twins]
        return self._shaded_anew(Design(rooms=self._filled_up(planted)), grid.everything, tuple(sorted(numbers)))

    def clue_near(self, design: Design, cell: Cell) -> CellSet:
        return next(only_first(room) for room in design.rooms if room >> cell & 1)

    def _stars_redrawn(self, design: Design, near: Cell) -> Design | None:
        moved = with_a_border_moved(self.grid, list(design.rooms), near, self.random, self.mirror) or design.rooms
        moves_the_stars = self.random.random() < 0.2
        return self._shaded_anew(design._replace(rooms=tuple(moved)), self.grid.everything if moves_the_stars else 0)

    def redrawn(self, design: Design, window: CellSet) -> Design | None:
        if self.has_stars:
            return self._stars_redrawn(design, first_cell(window))
        random = self.random
        wished: list[CellSet] = []
        numbers: Numbers = ()
        if self._wishes and random.random() < 0.3:
            *sides, number = random.choice(self._wishes)
            window = self.window(first_cell(window), *random.sample(sides, 2))
            wished = self._twins(window, taken=union(filter(self._is_grand, design.rooms)))
            numbers = ((first_cell(window), number),) if wished else ()
        patch = union(room for room in design.rooms if room & self.with_image(window))
        if wished or random.random() < 0.8:
            kept = [room for room in design.rooms if not room & patch or self._is_grand(room)]
            design = design._replace(rooms=self._filled_up(wished + kept))
        design = design._replace(
            unnumbered=(design.unnumbered & ~patch) | self.some_of(patch & ~union(wished), 0.15),
            unlettered=(design.unlettered & ~patch) | self.some_of(patch, 0.25),
        )
        cells = random.choice((patch, patch | self.grid.around(patch), patch if wished else window))
        return self._shaded_anew(design, cells, numbers)

    def _shaded_anew(self, design: Design, cells: CellSet, numbers: Numbers = ()) -> Design | None:
        """Shades these cells anew, so that these numbers hold."""
        puzzle = with_rooms(self._without_rooms, design.rooms)
        turnable = (room for room in puzzle.rooms if self.has_letters and room.opposite_sum and not room.cells & ~cells)
        letters = tuple((room.clue_cell, "S") for room in turnable if self.random.random() < 0.4)
        marks = wiped(solution_with(self.grid, design.dark), cells)
        solution = random_shading(replace(puzzle, numbers=numbers, letters=letters), marks, self.random)
        return design._replace(dark=cells_with(solution, SHADED)) if solution else None

    def solved(self, design: Design) -> Candidate:
        puzzle = with_rooms(self._without_rooms, design.rooms)
        has_counts = self.kind.uses(rooms.room_counts)
        numbers = {room.clue_cell: rooms.number_for(puzzle, room, design.dark, has_counts) for room in puzzle.rooms}
        letters = tuple(
            (room.clue_cell, rooms.letter_for(room, design.dark))
            for room in puzzle.rooms
            if self.has_letters and room.opposite_sum and room.cells.bit_count() > 2
            if not design.unlettered >> room.clue_cell & 1
        )
        puzzle = replace(puzzle, numbers=self.written_numbers(design, numbers), letters=letters)
        return Candidate(puzzle, solution_with(self.grid, design.dark))

    def flaws(self, design: Design, puzzle: Puzzle) -> float:
        """The generator judges rooms clue by clue as it sets them, so this is the only measure of a whole board."""
        size = self.grid.size
        room_count = len(design.rooms)
        numbers = list(puzzle.number_at.values())
        areas = [room.bit_count() for room in design.rooms]
        if self.has_stars:
            return 0.5 * excess(max(areas), 0.4 * size) + areas.count(2) + 0.6 * excess(numbers.count(0), 1)
        cells_of_zeros = union(room.cells for room in puzzle.rooms if room.number == 0).bit_count()
        most_numbered = 0.5 if self.has_letters else 0.8
        flaws = (
            1.0 * excess(areas.count(1), 0.04 * room_count)
            + 0.8 * excess(room_count, size / 5.2 + 1)
            + 0.6 * excess(0.28 * size - 0.5, design.dark.bit_count())
            + 0.6 * excess(numbers.count(0), 0.15 * len(numbers))
            + 0.4 * excess(cells_of_zeros, 0.12 * size + 1)
            + 0.3 * excess(numbers.count(1), 0.3 * len(numbers))
            + 0.4 * excess(len(numbers), most_numbered * room_count + 0.5)
            + 0.6 * excess(0.4 * room_count, len(numbers) + len(puzzle.letters))
        )
        if self.kind.odd_rooms and not self.has_letters:
            bent_rooms = [room for room in design.rooms if not is_rectangle(self.grid, room)]
            flaws += 1.5 * excess(max(2, 0.6 * room_count), len(bent_rooms))
        return flaws
