"""A floor plan holds a board's rooms while its puzzle is set. They keep their theme however often they are cut anew."""

from random import Random

from game.generate.reworker import random_window
from game.generate.rooms.layouts import bent, cut_into_boxes, long_box
from game.generate.themes import GRAND_ROOM_SIDE, PuzzleTheme
from game.rules import rooms
from game.rules.grid import CellSet, Grid, first_cell, union
from game.rules.kinds import Kind
from game.rules.mirror import Mirror

_CELLS_A_LONG_ROOM = 130
_LONG_ROOM_CHANCE = 0.3
_CUTS_TRIED = 3
_LEEWAY_FOR_A_LONG_ROOM = 3  # With less, one that was planted stays.


def _clutter(rooms: list[CellSet]) -> float:
    """Clutter is counted in rooms, and those of one cell count for more."""
    sizes = [room.bit_count() for room in rooms]
    return len(sizes) + 0.2 * sizes.count(1)


class FloorPlan:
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
