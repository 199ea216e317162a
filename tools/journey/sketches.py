"""Solved boards that can be changed a little at a time, and how far each is from a pleasant look."""

from abc import ABC, abstractmethod
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.generate import layouts
from game.generate.mirrors import mirrors_of
from game.generate.themes import GRAND_ROOM_SIDE, GRAND_TILTED_SIDE, Theme
from game.generate.tilted import outline
from game.hints.board import Board
from game.hints.ladder import board_for
from game.hints.what_if import TO_THE_END, supposing
from game.rules import rooms
from game.rules.grid import bits, first_bit, grid_of, mask_of
from game.rules.kinds import KINDS, Family
from game.rules.marks import EMPTY, SHADED, TRIANGLES, cells_with, changed
from game.rules.puzzle import Puzzle, in_reading_order, is_rectangle
from tools.journey.plan import WISHED_ROOMS, Order


class Sketch(NamedTuple):
    parts: tuple[int, ...]  # The rooms, or the tilted rectangles.
    dark: int  # The shaded cells, or the black ones.
    bare: int = 0  # The cells in which no number is written.
    unlettered: int = 0


def _above(value: float, limit: float) -> float:
    return max(0, value - limit)


class Sketcher(ABC):
    def __init__(self, order: Order, random: Random) -> None:
        self.order, self.random, self.grid = order, random, grid_of(order.rows, order.cols)
        self.kind = KINDS[order.chapter.kind]
        self.mirror = mirrors_of(self.grid)[random.random() < 0.4] if order.theme is Theme.SYMMETRIC else None

    def both(self, cells: int) -> int:
        return self.mirror.both(cells) if self.mirror else cells

    def twins(self, part: int, free: int) -> set[int]:
        """A part with its mirror image, if they fit side by side in the free cells."""
        image = self.mirror.image(part) if self.mirror else part
        return {part, image} if not (part | image) & ~free and (image == part or not image & part) else set()

    def window(self, cell: int, height: int, width: int) -> int:
        row, col = self.grid.place(cell)
        top = max(0, min(row - self.random.randrange(height), self.grid.rows - height))
        left = max(0, min(col - self.random.randrange(width), self.grid.cols - width))
        return self.grid.box(top, left, height, width)

    def some_of(self, cells: int, share: float) -> int:
        return mask_of(cell for cell in bits(cells) if self.random.random() < share)

    def changed(self, sketch: Sketch, cell: int) -> Sketch | None:
        """With one clue more or less near a cell, or with that part made anew."""
        if self.random.random() < 0.25:
            clue = self.clue_near(sketch, cell)
            if self.kind.uses(rooms.room_letters) and self.random.random() < 0.5:
                return sketch._replace(unlettered=sketch.unlettered ^ clue)
            return sketch._replace(bare=sketch.bare ^ clue)
        return self.redrawn(sketch, self.window(cell, self.random.randint(1, 3), self.random.randint(1, 3)))

    def shown(self, sketch: Sketch, numbers: dict[int, int], only: int) -> tuple[tuple[int, int], ...]:
        kept = ((cell, number) for cell, number in sorted(numbers.items()) if not sketch.bare >> cell & 1)
        return tuple(clue for clue in kept if self.order.theme is not Theme.ONE_NUMBER or clue[1] == only)

    @abstractmethod
    def start(self) -> Sketch | None: ...

    @abstractmethod
    def clue_near(self, sketch: Sketch, cell: int) -> int: ...

    @abstractmethod
    def redrawn(self, sketch: Sketch, window: int) -> Sketch | None: ...

    @abstractmethod
    def solved(self, sketch: Sketch) -> tuple[Puzzle, str]: ...

    @abstractmethod
    def flaws(self, sketch: Sketch, puzzle: Puzzle, solution: str) -> float:
        """Roughly, in cells."""


class TriangleSketcher(Sketcher):
    _LARGEST_UPRIGHT = 6

    def _tilted(self, top: int, sides: tuple[int, int]) -> int:
        row, col = self.grid.place(top)
        cells = [self.grid.cell_at(row + down, col + right) for down, right, _ in outline(*sides)]
        return 0 if None in cells else mask_of(cell for cell in cells if cell is not None)

    def start(self) -> Sketch | None:
        parts: tuple[int, ...] = ()
        while self.order.theme is Theme.GRAND and not any(parts):
            sides = self.random.sample((self.random.randint(5, 6), self.random.randint(2, 3)), 2)
            parts = (self._tilted(self.random.randrange(self.grid.size), (sides[0], sides[1])),)
        return self.redrawn(Sketch(parts, 0), self.grid.everything & ~sum(parts))

    def clue_near(self, sketch: Sketch, cell: int) -> int:
        near = sorted(bits(sketch.dark), key=lambda other: self.grid.distance(cell, other))[:3]
        return 1 << self.random.choice(near) if near else 0

    def redrawn(self, sketch: Sketch, window: int) -> Sketch:
        grid, random, window = self.grid, self.random, self.both(window)
        parts = [
            part
            for part in sketch.parts
            if not part & window or (self.order.theme is Theme.GRAND and self._longest(part) >= GRAND_TILTED_SIDE)
        ]
        window |= sum(sketch.parts) ^ sum(parts)
        black = sketch.dark & ~window & ~self.both(self.some_of(grid.beside(window), 0.5))
        tops = list(bits(window | grid.around(window)))
        for top in random.choices(tops, k=random.randint(0, 3 * len(tops))):
            one, other = random.choices((1, 2, 3, 4), (8, 6, 3, 1), k=2)
            if shape := self._tilted(top, (one, other)):
                parts += sorted(self.twins(shape, ~black & ~sum(parts)))
        white = grid.everything & ~sum(parts)
        black |= self.both(self.some_of(white & window, 0.1))
        while area := next(filter(self._is_no_small_box, grid.areas(white & ~black)), 0):
            middle = max(bits(area), key=lambda at: (grid.beside(1 << at) & area).bit_count() + 2 * random.random())
            black |= self.both(1 << middle)
        return Sketch(tuple(parts), black, sketch.bare & sketch.dark | self.some_of(black & ~sketch.dark, 0.15))

    def _is_no_small_box(self, area: int) -> bool:
        return area.bit_count() > self._LARGEST_UPRIGHT or not is_rectangle(self.grid, area)

    def _sides(self, part: int) -> tuple[int, int, int, int]:
        """A tilted rectangle's triangles, in the order of their marks."""
        grid = self.grid
        top, bottom = part & ~(part << grid.cols), part & ~(part >> grid.cols)
        left, right = part & ~(part << 1 & ~grid.column_masks[0]), part & ~(part >> 1 & ~grid.column_masks[-1])
        return top & right, top & left, bottom & left, bottom & right

    def _longest(self, part: int) -> int:
        return max(side.bit_count() for side in self._sides(part))

    def solved(self, sketch: Sketch) -> tuple[Puzzle, str]:
        grid = self.grid
        fills = [(sketch.dark, SHADED), *(fill for part in sketch.parts for fill in zip(self._sides(part), TRIANGLES))]
        solution = changed(EMPTY * grid.size, ((cell, mark) for cells, mark in fills for cell in bits(cells)))
        triangles = cells_with(solution, TRIANGLES)
        numbers = {cell: (grid.beside(1 << cell) & triangles).bit_count() for cell in bits(sketch.dark)}
        only = 1 if self.order.chapter.technique == "one-trick" else 2
        return Puzzle(self.kind.name, grid.rows, grid.cols, self.shown(sketch, numbers, only), sketch.dark), solution

    def flaws(self, sketch: Sketch, puzzle: Puzzle, solution: str) -> float:
        size, black = self.grid.size, sketch.dark.bit_count()
        numbers, areas = list(puzzle.number_at.values()), [part.bit_count() for part in sketch.parts]
        return (
            _above(black, 0.14 * size + 1)
            + 0.25 * (sketch.dark & self.grid.beside(sketch.dark)).bit_count()
            + 0.4 * _above(0.55 * (size - black), cells_with(solution, TRIANGLES).bit_count())
            + 1.0 * _above(areas.count(4), 0.5 * len(areas) + 0.5)
            + 0.2 * _above(min(0.3 * size, 20), max(areas, default=0))
            + 0.6 * _above(numbers.count(0), 0.1 * len(numbers))
            + 0.6 * _above(0.55 * black, len(numbers))
        )


class RoomSketcher(Sketcher):
    def __init__(self, order: Order, random: Random) -> None:
        super().__init__(order, random)
        self._has_stars, self._has_letters = self.kind.uses(rooms.stars_per_line), self.kind.uses(rooms.room_letters)
        self._plain = Puzzle(
            self.kind.name, order.rows, order.cols,
            exact="area-reach" in order.chapter.taught, stars=int(self._has_stars),
        )  # fmt: skip
        self._wishes = WISHED_ROOMS.get(order.chapter.technique, ())
        self._only = 1 if self._has_stars else 3 if order.chapter.technique in ("zigzag", "area-reach") else 2

    def _with_rooms(self, parts: tuple[int, ...]) -> Puzzle:
        labels = {cell: part for part in parts for cell in bits(part)}
        return replace(self._plain, room_ids=in_reading_order(labels[cell] for cell in range(self.grid.size)))

    def _is_long(self, part: int) -> bool:
        return self.order.theme is Theme.GRAND and max(self.grid.bounds(part)[2:]) >= GRAND_ROOM_SIDE

    def _cut(self, cells: int) -> list[int]:
        parts: list[int] = []
        while cells:
            for box in layouts.boxes(self.grid, cells, self.random):
                parts += sorted(self.twins(box, cells))
                cells &= ~sum(parts)
        is_bent = self.kind.odd_rooms and parts and not self.mirror
        return layouts.bent(self.grid, parts, self.random, self._has_letters) if is_bent else parts

    def start(self) -> Sketch | None:
        grid, random = self.grid, self.random
        if self._has_stars:
            return self._shaded(Sketch(tuple(layouts.grown(grid, random.randint(3, 6), random)), 0), grid.everything)
        hall = []
        if self.order.theme is Theme.GRAND:
            sides = random.sample((random.randint(1, 2), GRAND_ROOM_SIDE), 2)
            hall = [self.window(random.randrange(grid.size), *sides)]
        return self._shaded(Sketch((*hall, *self._cut(grid.everything & ~sum(hall))), 0), grid.everything)

    def clue_near(self, sketch: Sketch, cell: int) -> int:
        return next(part & -part for part in sketch.parts if part >> cell & 1)

    def redrawn(self, sketch: Sketch, window: int) -> Sketch | None:
        grid, random = self.grid, self.random
        if self._has_stars:
            nudged = layouts.nudged(grid, list(sketch.parts), first_bit(window), random) or sketch.parts
            return self._shaded(sketch._replace(parts=tuple(nudged)), grid.everything * (random.random() < 0.2))
        wished, number = set(), 0
        if self._wishes and random.random() < 0.3:
            *sides, number = random.choice(self._wishes)
            window = self.window(first_bit(window), *random.sample(sides, 2))
            wished = self.twins(window, ~sum(filter(self._is_long, sketch.parts)))
        patch = sum(part for part in sketch.parts if part & self.both(window))
        if wished or random.random() < 0.8:
            kept = [*sorted(wished), *(part for part in sketch.parts if not part & patch or self._is_long(part))]
            sketch = sketch._replace(parts=(*kept, *self._cut(grid.everything & ~sum(kept))))
        sketch = sketch._replace(
            bare=sketch.bare & ~patch | self.some_of(patch & ~sum(wished), 0.25),
            unlettered=sketch.unlettered & ~patch | self.some_of(patch, 0.25),
        )
        return self._shaded(sketch, patch | grid.around(patch), ((first_bit(window), number),) if wished else ())

    def _shaded(self, sketch: Sketch, wiped: int, numbers: tuple[tuple[int, int], ...] = ()) -> Sketch | None:
        """With the cells `wiped` shaded anew, so that these numbers hold."""
        puzzle = self._with_rooms(sketch.parts)
        turning = (room for room in puzzle.rooms if self._has_letters and room.turn and not room.cells & ~wiped)
        letters = tuple((room.clue_cell, "S") for room in turning if self.random.random() < 0.4)
        board = board_for(replace(puzzle, numbers=numbers, letters=letters), puzzle.blank)
        board.play(sketch.dark & ~wiped, SHADED)
        board.play(~sketch.dark & ~wiped, EMPTY)
        board.follow(TO_THE_END)
        filled = self._filled(board)
        return sketch._replace(dark=filled.marked(SHADED)) if filled else None

    def _filled(self, board: Board) -> Board | None:
        """A random legal filling. It takes back only the last mark, as another sketch costs less than a search."""
        while board.undecided and not board.broken:
            cell = 1 << self.random.choice(list(bits(board.undecided))[: self.grid.cols])
            marks = (SHADED, EMPTY) if self.random.random() < 0.75 else (EMPTY, SHADED)
            trials = (supposing(board, ((cell, mark),), TO_THE_END) for mark in marks)
            if (legal := next((trial for trial in trials if not trial.broken), None)) is None:
                return None
            board = legal
        return None if board.broken else board

    def solved(self, sketch: Sketch) -> tuple[Puzzle, str]:
        puzzle, counts = self._with_rooms(sketch.parts), self.kind.uses(rooms.room_counts)
        numbers = {room.clue_cell: rooms.number_for(puzzle, room, sketch.dark, counts) for room in puzzle.rooms}
        letters = tuple(
            (room.clue_cell, rooms.letter_for(room, sketch.dark))
            for room in puzzle.rooms
            if self._has_letters and room.turn and room.cells.bit_count() > 2
            if not sketch.unlettered >> room.clue_cell & 1
        )
        solution = changed(EMPTY * self.grid.size, ((cell, SHADED) for cell in bits(sketch.dark)))
        return replace(puzzle, numbers=self.shown(sketch, numbers, self._only), letters=letters), solution

    def flaws(self, sketch: Sketch, puzzle: Puzzle, solution: str) -> float:
        size, count = self.grid.size, len(sketch.parts)
        numbers, areas = list(puzzle.number_at.values()), [part.bit_count() for part in sketch.parts]
        if self._has_stars:
            return 0.5 * _above(max(areas), 0.4 * size) + areas.count(2) + 0.6 * _above(numbers.count(0), 1)
        odd = sum(not is_rectangle(self.grid, part) for part in sketch.parts)
        must_bend = self.kind.odd_rooms and not self._has_letters
        return (
            1.0 * _above(areas.count(1), 0.04 * count)
            + 0.8 * _above(count, size / 5.2 + 1)
            + 0.6 * _above(0.28 * size - 0.5, sketch.dark.bit_count())
            + 0.6 * _above(numbers.count(0), 0.15 * len(numbers))
            + 0.4 * _above(sum(room.cells.bit_count() for room in puzzle.rooms if room.number == 0), 0.12 * size + 1)
            + 0.3 * _above(numbers.count(1), 0.3 * len(numbers))
            + 0.4 * _above(len(numbers), (0.5 if self._has_letters else 0.8) * count + 0.5)
            + 0.6 * _above(0.4 * count, len(numbers) + len(puzzle.letters))
            + 1.5 * must_bend * _above(max(2, 0.6 * count), odd)
        )


def sketcher_for(order: Order, random: Random) -> Sketcher:
    is_triangles = KINDS[order.chapter.kind].family is Family.TRIANGLES
    return TriangleSketcher(order, random) if is_triangles else RoomSketcher(order, random)
