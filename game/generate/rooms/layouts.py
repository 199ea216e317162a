"""These are random ways to cut a board, or a part of it, into rooms."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.generate.drafter import random_window
from game.generate.themes import GRAND_ROOM_SIDE, PuzzleTheme
from game.rules import rooms
from game.rules.grid import CellSet, Grid, cells_in, first_cell, only_first, union
from game.rules.kinds import Kind
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle, in_reading_order, opposite_sum_of

USUAL_ROOM_SIZE = 6
# The sides of a room, in either order, and how often each is tried.
_BOXES = {
    (1, 1): 1.2, (1, 2): 1.8, (1, 3): 5, (1, 4): 2.5, (1, 5): 3, (1, 6): 1, (1, 7): 0.5, (1, 8): 0.3,
    (2, 2): 9, (2, 3): 14, (2, 4): 9, (2, 5): 4, (2, 6): 1.2, (2, 7): 0.4,
    (3, 3): 14, (3, 4): 12, (3, 5): 3, (3, 6): 0.5, (4, 4): 2, (4, 5): 0.5,
}  # fmt: skip
_LONG_BOXES = {(1, 7): 5, (1, 8): 5, (1, 9): 3, (1, 10): 2, (2, 7): 8, (2, 8): 4, (2, 9): 2, (3, 7): 3, (3, 8): 1}
# A setter lines walls up and repeats a shape, and leaves no sliver beside a room. These are factors of a weight.
_IN_LINE = 2.5
_REPEATED = 1.5
_SLIVER = 0.15
_LARGEST_JOINED = 8  # Two rooms of more cells are not joined, but trade a cell.
_SMALLEST_BENT = 3
_REFUSAL_OF_LOPSIDED = 0.96  # Letters need rooms that survive a half turn, so few others are let through.


class _Box(NamedTuple):
    cells: CellSet
    height: int
    width: int
    weight: float


@lru_cache(maxsize=8)
def _boxes_at(grid: Grid, room_size: float) -> list[list[_Box]]:
    """Lists for each cell the boxes whose top left cell it is."""
    found: list[list[_Box]] = [[] for _ in range(grid.size)]
    for sides, usual_weight in _BOXES.items():
        for height, width in sorted({sides, sides[::-1]}):
            weight = usual_weight * (height * width) ** (room_size - USUAL_ROOM_SIZE)
            in_the_corner = grid.box(0, 0, height, width)
            for cell in cells_in(grid.box(0, 0, grid.rows - height + 1, grid.cols - width + 1)):
                found[cell].append(_Box(in_the_corner << cell, height, width, weight))
    return found


def _weights(grid: Grid, options: list[_Box], free: CellSet, previous: _Box | None) -> list[float]:
    """Weighs the boxes that start at the first free cell."""
    start = first_cell(free)
    # These cells would be left in a strip one cell wide, if a box ended just before them.
    last_across = free & ~(free >> 1 & ~grid.column_masks[-1])
    last_down = free & ~(free >> grid.cols)
    weights = []
    for box in options:
        weight = box.weight
        next_across = 1 << (start + box.width)
        next_down = 1 << (start + box.height * grid.cols)
        if next_across & last_across and not next_across >> 1 & last_across:
            weight *= _SLIVER
        if next_down & last_down:
            weight *= _SLIVER
        if previous and box.height == previous.height:
            weight *= _IN_LINE * _REPEATED if box.width == previous.width else _IN_LINE
        weights.append(weight)
    return weights


def cut_into_boxes(
    grid: Grid, cells: CellSet, random: Random, room_size: float = USUAL_ROOM_SIZE, mirror: Mirror = Mirror.NONE
) -> list[CellSet]:
    """Returns rectangles that fill the cells. None overlaps its own mirror image, unless it is that image."""
    rooms: list[CellSet] = []
    box = None
    while cells:
        options = [
            option
            for option in _boxes_at(grid, room_size)[first_cell(cells)]
            if not option.cells & ~cells and mirror.image(grid, option.cells) & option.cells in (0, option.cells)
        ]
        (box,) = random.choices(options, _weights(grid, options, cells, previous=box))
        twins = sorted({box.cells, mirror.image(grid, box.cells)})
        rooms += twins
        cells &= ~union(twins)
    return rooms


def long_box(grid: Grid, random: Random) -> CellSet:
    """Returns a room with a side of 7 or more, somewhere on the board, or nothing if the one drawn does not fit."""
    (sides,) = random.choices(list(_LONG_BOXES), list(_LONG_BOXES.values()))
    height, width = random.sample(sides, 2)
    if height > grid.rows or width > grid.cols or height * width > max(GRAND_ROOM_SIDE, grid.size // 4):
        return 0

    def random_offset(spare: int) -> int:
        """One cell from the edge the room would leave a sliver."""
        return random.choice([before for before in range(spare + 1) if 1 not in (before, spare - before) or spare == 1])

    return grid.box(random_offset(grid.rows - height), random_offset(grid.cols - width), height, width)


def is_room_of_at_least(grid: Grid, cells: CellSet, size: int) -> bool:
    return cells.bit_count() >= size and grid.flood(only_first(cells), cells) == cells


def bent(grid: Grid, rooms: list[CellSet], random: Random, for_letters: bool) -> list[CellSet]:
    """Returns the rooms with some joined, and some cells handed to a neighbour."""
    rooms = rooms.copy()
    for _try in range(len(rooms) * (3 if for_letters else 1)):
        taker = random.randrange(len(rooms))
        ring = grid.beside(rooms[taker]) & ~rooms[taker]
        givers = [index for index, room in enumerate(rooms) if room & ring]
        if not givers:
            continue
        giver = random.choice(givers)
        if (rooms[taker] | rooms[giver]).bit_count() <= _LARGEST_JOINED:
            handed = rooms[giver]
        else:
            handed = 1 << random.choice(list(cells_in(rooms[giver] & ring)))
        grown = rooms[taker] | handed
        shrunk = rooms[giver] & ~handed
        if shrunk and not is_room_of_at_least(grid, shrunk, _SMALLEST_BENT):
            continue
        is_lopsided = for_letters and any(room and opposite_sum_of(room, grid.cols) is None for room in (grown, shrunk))
        if is_lopsided and random.random() < _REFUSAL_OF_LOPSIDED:
            continue
        rooms[taker] = grown
        rooms[giver] = shrunk
        rooms = [room for room in rooms if room]
    return rooms


def with_rooms(puzzle: Puzzle, rooms: Iterable[CellSet]) -> Puzzle:
    labels = [0] * puzzle.grid.size
    for label, room in enumerate(rooms):
        for cell in cells_in(room):
            labels[cell] = label
    return replace(puzzle, room_ids=in_reading_order(labels))


_CELLS_A_LONG_ROOM = 130
_LONG_ROOM_CHANCE = 0.3
_CUTS_TRIED = 3
_LEEWAY_FOR_A_LONG_ROOM = 3  # With less, one that was planted stays.


def _clutter(rooms: list[CellSet]) -> float:
    """Clutter is counted in rooms, and those of one cell count for more."""
    sizes = [room.bit_count() for room in rooms]
    return len(sizes) + 0.2 * sizes.count(1)


class FloorPlan:
    """A board's rooms while its puzzle is set. They keep their theme however often they are cut anew."""

    def __init__(
        self, kind: Kind, grid: Grid, random: Random, theme: PuzzleTheme | None, mirror: Mirror, room_size: float
    ) -> None:
        self._kind = kind
        self._grid = grid
        self._random = random
        self._room_size = room_size
        self._is_grand = theme is PuzzleTheme.GRAND
        self.mirror = mirror
        wants_long_rooms = max(grid.rows, grid.cols) >= GRAND_ROOM_SIDE + 2 and random.random() < _LONG_ROOM_CHANCE
        self._long_rooms = self._planted() if self._is_grand or (wants_long_rooms and not theme) else []
        self.rooms = self._long_rooms + self._cut(grid.everything & ~union(self._long_rooms))
        self._merge_scraps()

    def _planted(self) -> list[CellSet]:
        """Places at least one long room, and keeps the long rooms two cells apart."""
        grid = self._grid
        planted: list[CellSet] = []
        while not planted:
            for _try in range(1 + grid.size // _CELLS_A_LONG_ROOM):
                room = long_box(grid, self._random)
                if room and not (room | grid.around(grid.around(room))) & union(planted):
                    planted.append(room)
        return planted

    def _merge_scraps(self) -> None:
        """A cut in reading order leaves its scraps at the bottom, so the surroundings of small rooms are cut anew."""
        for _try in range(len(self.rooms)):
            small = min(self._random.choices(self.rooms, k=3), key=int.bit_count)
            window = random_window(self._grid, first_cell(small), 4, self._random)
            self.recut(small | (self._grid.beside(small) & window), leeway=0)

    def _cut(self, cells: CellSet) -> list[CellSet]:
        grid = self._grid
        boxes = cut_into_boxes(grid, cells, self._random, self._room_size, self.mirror)
        if not self._kind.odd_rooms:
            return boxes
        for_letters = self._kind.uses(rooms.room_letters)
        if self.mirror is Mirror.NONE:
            return bent(grid, boxes, self._random, for_letters)
        central = [box for box in boxes if self.mirror.image(grid, box) == box]
        first_half = [box for box in boxes if first_cell(box) < first_cell(self.mirror.image(grid, box))]
        first_half = bent(grid, first_half, self._random, for_letters)
        return central + first_half + [self.mirror.image(grid, room) for room in first_half]

    def cells_of_rooms_in(self, window: CellSet) -> CellSet:
        return union(room for room in self.rooms if room & window)

    def recut(self, window: CellSet, leeway: float) -> CellSet:
        """Cuts the rooms in a window anew, unless that adds more clutter than `leeway`. Returns the changed cells."""
        would_lose_its_theme = self._is_grand and all(room & window for room in self._long_rooms)
        if leeway < _LEEWAY_FOR_A_LONG_ROOM or would_lose_its_theme:
            window &= ~union(self._long_rooms)
        window = self.mirror.with_image(self._grid, window)
        old_rooms = [room for room in self.rooms if room & window]
        patch = union(old_rooms)
        most_clutter = max(_clutter(old_rooms), patch.bit_count() / self._room_size + leeway)
        for _try in range(_CUTS_TRIED):
            new_rooms = self._cut(patch)
            changed = union(set(new_rooms) - set(old_rooms))
            if changed and _clutter(new_rooms) <= most_clutter:
                self.rooms = [room for room in self.rooms if not room & patch] + new_rooms
                self._long_rooms = [room for room in self._long_rooms if not room & patch]
                return changed
        return 0
