"""A board's rooms while its puzzle is being set. They keep their theme however often they are cut anew."""

from random import Random

from game.generate.mirrors import random_mirror
from game.generate.rooms import layouts
from game.generate.themes import GRAND_ROOM_SIDE, PuzzleTheme
from game.rules import rooms
from game.rules.grid import Grid, first_cell
from game.rules.kinds import Kind

_CELLS_A_LONG_ROOM = 130
_LONG_ROOM_CHANCE = 0.3
_CUTS_TRIED = 3
_LEEWAY_FOR_A_LONG_ROOM = 3  # With less, one that was planted stays.


class FloorPlan:
    def __init__(self, kind: Kind, grid: Grid, random: Random, theme: PuzzleTheme | None, room_size: float) -> None:
        self._kind = kind
        self._grid = grid
        self._random = random
        self._room_size = room_size
        self.mirror = random_mirror(grid, random) if theme is PuzzleTheme.SYMMETRIC else None
        self._is_grand = theme is PuzzleTheme.GRAND
        wants_long = max(grid.rows, grid.cols) >= GRAND_ROOM_SIDE + 2 and random.random() < _LONG_ROOM_CHANCE
        self._long_rooms = self._planted() if self._is_grand or (wants_long and not theme) else []
        self.rooms = self._long_rooms + self._cut(grid.everything ^ sum(self._long_rooms))
        # A cut in reading order leaves its scraps at the bottom.
        for _ in range(len(self.rooms)):
            smallest = min(random.choices(self.rooms, k=3), key=int.bit_count)
            self.recut(grid.beside(smallest) & layouts.window(grid, first_cell(smallest), 4, random) | smallest, 0)

    def _planted(self) -> list[int]:
        grid = self._grid
        planted = list[int]()
        while not planted:
            for _ in range(1 + grid.size // _CELLS_A_LONG_ROOM):
                room = layouts.long_box(grid, self._random)
                if room and not (room | grid.around(grid.around(room))) & sum(planted):
                    planted.append(room)
        return planted

    def _cut(self, cells: int) -> list[int]:
        grid = self._grid
        mirror = self.mirror
        boxes = layouts.boxes(grid, cells, self._random, self._room_size, mirror)
        if not self._kind.odd_rooms:
            return boxes
        central = [box for box in boxes if mirror and mirror.image(box) == box]
        half = [box for box in boxes if not mirror or first_cell(box) < first_cell(mirror.image(box))]
        half = layouts.bent(grid, half, self._random, self._kind.uses(rooms.room_letters))
        return central + half + (list(map(mirror.image, half)) if mirror else [])

    def _clutter(self, masks: list[int]) -> float:
        """Counted in rooms; those of one cell count for more."""
        sizes = [mask.bit_count() for mask in masks]
        return len(sizes) + 0.2 * sizes.count(1)

    def recut(self, window: int, leeway: float) -> int:
        """Cut the rooms in a window anew, unless that adds more clutter than `leeway`. Returns the changed cells."""
        mirror = self.mirror
        long_rooms = self._long_rooms
        if leeway < _LEEWAY_FOR_A_LONG_ROOM or (self._is_grand and all(room & window for room in long_rooms)):
            window &= ~sum(long_rooms)
        old = [room for room in self.rooms if room & (mirror.both(window) if mirror else window)]
        patch = sum(old)
        most = max(self._clutter(old), patch.bit_count() / self._room_size + leeway)
        for _ in range(_CUTS_TRIED):
            new = self._cut(patch)
            if self._clutter(new) <= most and (changed := sum(set(new) - set(old))):
                self.rooms = [room for room in self.rooms if not room & patch] + new
                self._long_rooms = [room for room in long_rooms if not room & patch]
                return changed
        return 0
