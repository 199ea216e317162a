"""Sketches of the room kinds."""

from dataclasses import replace
from random import Random

from game.generate.reworker import random_shading
from game.generate.rooms import layouts
from game.generate.themes import GRAND_ROOM_SIDE, PuzzleTheme
from game.rules import rooms
from game.rules.grid import cells_in, first_cell
from game.rules.level import Level
from game.rules.marks import EMPTY, SHADED, UNDECIDED, cells_with, changed
from game.rules.puzzle import Puzzle, is_rectangle
from tools.journey.designer import Design, Designer, above
from tools.journey.plan import WISHED_ROOMS, BoardPlan

_PLANTINGS = 60  # Tries to place the wished rooms on a new board.
_MOST_PLANTED = 2  # With more, a legal shading is seldom found.


class RoomDesigner(Designer):
    def __init__(self, order: BoardPlan, random: Random) -> None:
        super().__init__(order, random)
        self._has_stars, self._has_letters = self.kind.uses(rooms.stars_per_line), self.kind.uses(rooms.room_letters)
        self._plain = Puzzle(
            self.kind.name, order.rows, order.cols,
            exact="area-reach" in order.chapter.taught, stars=int(self._has_stars),
        )  # fmt: skip
        self._wishes = WISHED_ROOMS.get(order.chapter.technique, ())

    def adopt(self, level: Level) -> Design | None:
        has_our_rules = replace(level.puzzle, numbers=(), letters=(), room_ids=()) == self._plain
        return super().adopt(level) if has_our_rules else None

    def _twins(self, part: int, free: int) -> set[int]:
        """A part with its mirror image, if they fit side by side in the free cells."""
        image = self.mirror.image(part) if self.mirror else part
        return {part, image} if not (part | image) & ~free and (image == part or not image & part) else set()

    def _is_long(self, part: int) -> bool:
        return self.order.theme is PuzzleTheme.GRAND and max(self.grid.bounds(part)[2:]) >= GRAND_ROOM_SIDE

    def _cut(self, cells: int) -> list[int]:
        parts = layouts.boxes(self.grid, cells, self.random, mirror=self.mirror)
        is_bent = self.kind.odd_rooms and parts and not self.mirror
        return layouts.bent(self.grid, parts, self.random, self._has_letters) if is_bent else parts

    def start(self) -> Design | None:
        grid = self.grid
        random = self.random
        if self._has_stars:
            parts = layouts.grown(grid, random.randint(3, 6), random, self.mirror)
            return self._shaded(Design(parts=tuple(parts)), grid.everything)
        planted: list[int] = []
        numbers: list[tuple[int, int]] = []
        if self.order.theme is PuzzleTheme.GRAND:
            sides = random.sample((random.randint(1, 2), GRAND_ROOM_SIDE), 2)
            planted = [self.window(random.randrange(grid.size), *sides)]
        for _ in range(_PLANTINGS if self._wishes else 0):
            *sides, number = random.choice(self._wishes)
            box = self.window(random.randrange(grid.size), *random.sample(sides, 2))
            # An edge block has just its long side on the edge.
            is_placed = self.order.chapter.technique != "edge-block" or (box & grid.rim).bit_count() == 3
            if is_placed and len(numbers) < min(self.order.stalls, _MOST_PLANTED):
                twins = sorted(self._twins(box, ~sum(planted)))
                planted += twins
                numbers += [(first_cell(each), number) for each in twins]
        design = Design(parts=(*planted, *self._cut(grid.everything & ~sum(planted))))
        return self._shaded(design, grid.everything, tuple(sorted(numbers)))

    def clue_near(self, design: Design, cell: int) -> int:
        return next(part & -part for part in design.parts if part >> cell & 1)

    def redrawn(self, design: Design, window: int) -> Design | None:
        grid = self.grid
        random = self.random
        if self._has_stars:
            nudged = layouts.nudged(grid, list(design.parts), first_cell(window), random, self.mirror) or design.parts
            return self._shaded(design._replace(parts=tuple(nudged)), grid.everything * (random.random() < 0.2))
        wished = set()
        number = 0
        if self._wishes and random.random() < 0.3:
            *sides, number = random.choice(self._wishes)
            window = self.window(first_cell(window), *random.sample(sides, 2))
            wished = self._twins(window, ~sum(filter(self._is_long, design.parts)))
        patch = sum(part for part in design.parts if part & self.both(window))
        if wished or random.random() < 0.8:
            kept = [*sorted(wished), *(part for part in design.parts if not part & patch or self._is_long(part))]
            design = design._replace(parts=(*kept, *self._cut(grid.everything & ~sum(kept))))
        design = design._replace(
            bare=design.bare & ~patch | self.some_of(patch & ~sum(wished), 0.15),
            unlettered=design.unlettered & ~patch | self.some_of(patch, 0.25),
        )
        wiped = random.choice((patch, patch | grid.around(patch), patch if wished else window))
        return self._shaded(design, wiped, ((first_cell(window), number),) if wished else ())

    def _shaded(self, design: Design, wiped: int, numbers: tuple[tuple[int, int], ...] = ()) -> Design | None:
        """With the cells `wiped` shaded anew, so that these numbers hold."""
        puzzle = layouts.with_rooms(self._plain, list(design.parts))
        turning = (room for room in puzzle.rooms if self._has_letters and room.opposite_sum and not room.cells & ~wiped)
        letters = tuple((room.clue_cell, "S") for room in turning if self.random.random() < 0.4)
        marks = changed(self._marks(design), ((cell, UNDECIDED) for cell in cells_in(wiped)))
        solution = random_shading(replace(puzzle, numbers=numbers, letters=letters), marks, self.random)
        return design._replace(dark=cells_with(solution, SHADED)) if solution else None

    def _marks(self, design: Design) -> str:
        return changed(EMPTY * self.grid.size, ((cell, SHADED) for cell in cells_in(design.dark)))

    def solved(self, design: Design) -> tuple[Puzzle, str]:
        puzzle = layouts.with_rooms(self._plain, list(design.parts))
        counts = self.kind.uses(rooms.room_counts)
        numbers = {room.clue_cell: rooms.number_for(puzzle, room, design.dark, counts) for room in puzzle.rooms}
        letters = tuple(
            (room.clue_cell, rooms.letter_for(room, design.dark))
            for room in puzzle.rooms
            if self._has_letters and room.opposite_sum and room.cells.bit_count() > 2
            if not design.unlettered >> room.clue_cell & 1
        )
        return replace(puzzle, numbers=self.shown(design, numbers), letters=letters), self._marks(design)

    def flaws(self, design: Design, puzzle: Puzzle, solution: str) -> float:
        size = self.grid.size
        count = len(design.parts)
        numbers = list(puzzle.number_at.values())
        areas = [part.bit_count() for part in design.parts]
        if self._has_stars:
            return 0.5 * above(max(areas), 0.4 * size) + areas.count(2) + 0.6 * above(numbers.count(0), 1)
        odd = sum(not is_rectangle(self.grid, part) for part in design.parts)
        must_bend = self.kind.odd_rooms and not self._has_letters
        return (
            1.0 * above(areas.count(1), 0.04 * count)
            + 0.8 * above(count, size / 5.2 + 1)
            + 0.6 * above(0.28 * size - 0.5, design.dark.bit_count())
            + 0.6 * above(numbers.count(0), 0.15 * len(numbers))
            + 0.4 * above(sum(room.cells.bit_count() for room in puzzle.rooms if room.number == 0), 0.12 * size + 1)
            + 0.3 * above(numbers.count(1), 0.3 * len(numbers))
            + 0.4 * above(len(numbers), (0.5 if self._has_letters else 0.8) * count + 0.5)
            + 0.6 * above(0.4 * count, len(numbers) + len(puzzle.letters))
            + 1.5 * must_bend * above(max(2, 0.6 * count), odd)
        )
