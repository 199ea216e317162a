"""A room puzzle is set on a drawing by cutting rooms along its outlines, and then writing clues as the game does."""

import math
from random import Random

from game.generate.drafter import Order, random_window
from game.generate.rooms.clue_setter import ClueSetter
from game.generate.rooms.layouts import FloorPlan, bent
from game.generate.rooms.solving_path import SolvingPath
from game.rules import rooms
from game.rules.grid import CellSet, cells_in, first_cell, union
from game.rules.kinds import Kind
from game.rules.mirror import Mirror
from tools.pictures.glass import Glass

LEAST_PURITY = 0.8
# Nine in ten published Heyawake have rooms of at least this mean size, and no greater share of single cells.
SMALLEST_MEAN_ROOM = 4.2
MOST_SINGLE_CELLS = 0.15
# The sides of a room, in either order, and what it costs, as if so many cells were in a wrong colour.
_BOX_COSTS = {
    (1, 1): 1.5, (1, 2): 1.3, (1, 3): 1.0, (1, 4): 1.2, (1, 5): 1.25, (1, 6): 1.6, (1, 7): 1.8,
    (2, 2): 0.85, (2, 3): 0.8, (2, 4): 1.0, (2, 5): 1.35, (2, 6): 1.8, (2, 7): 2.1,
    (3, 3): 0.9, (3, 4): 1.2, (3, 5): 1.9, (4, 4): 2.1,
}  # fmt: skip
_COST_OF_A_BENT_ROOM = 0.7
_SAFE_PURITY = 0.82
_SAFE_MEAN_ROOM = 5.2
_HOTTEST, _COLDEST = 0.7, 0.15
_CUTS_TRIED = 6


class GlassCutter:
    def __init__(self, glass: Glass, kind: Kind, random: Random) -> None:
        self.glass = glass
        self._kind = kind
        self._grid = grid = glass.grid
        self._random = random
        self._costs: dict[CellSet, float] = {}
        self._boxes_at: list[list[tuple[CellSet, float]]] = [[] for _ in range(grid.size)]
        for sides, cost in _BOX_COSTS.items():
            for height, width in sorted({sides, sides[::-1]}):
                in_the_corner = grid.box(0, 0, height, width)
                for cell in cells_in(grid.box(0, 0, grid.rows - height + 1, grid.cols - width + 1)):
                    box = in_the_corner << cell
                    self._costs[box] = cost + glass.stray(box)
                    self._boxes_at[cell].append((box, math.exp(0.3 * height * width - 1.2 * self._costs[box])))

    def _cost(self, room: CellSet) -> float:
        if room not in self._costs:
            self._costs[room] = _COST_OF_A_BENT_ROOM + max(0, room.bit_count() - 8) / 4 + self.glass.stray(room)
        return self._costs[room]

    def flaws(self, plan: list[CellSet]) -> float:
        """Counts the cells in a wrong colour and the rooms, and either for more as it nears its limit."""
        size = self._grid.size
        too_stray = 2 * max(0, _SAFE_PURITY - self.glass.purity(plan)) * size
        return sum(map(self._cost, plan)) + too_stray + max(0, len(plan) - size / _SAFE_MEAN_ROOM)

    def cut(self, cells: CellSet) -> list[CellSet]:
        """Returns random rooms that fill the cells. The purer a room, the likelier it is."""
        boxes: list[CellSet] = []
        while cells:
            options, weights = zip(*(box for box in self._boxes_at[first_cell(cells)] if not box[0] & ~cells))
            boxes += self._random.choices(options, weights)
            cells &= ~boxes[-1]
        if self._kind.odd_rooms and self._random.random() < 0.5:
            return bent(self._grid, boxes, self._random, self._kind.uses(rooms.room_letters))
        return boxes

    def recut(self, plan: list[CellSet], window: CellSet) -> list[CellSet]:
        return [room for room in plan if not room & window] + self.cut(union(room for room in plan if room & window))

    def annealed(self, steps_a_cell: int) -> list[CellSet]:
        random = self._random
        grid = self._grid
        plan = self.cut(grid.everything)
        flaws = self.flaws(plan)
        steps = steps_a_cell * grid.size
        for step in range(steps):
            other = self.recut(plan, random_window(grid, random.randrange(grid.size), 4, random))
            other_flaws = self.flaws(other)
            heat = _HOTTEST + (_COLDEST - _HOTTEST) * step / steps
            if other_flaws <= flaws - heat * math.log(1 - random.random()):
                plan, flaws = other, other_flaws
        return plan


def has_published_rooms(plan: list[CellSet]) -> bool:
    sizes = [room.bit_count() for room in plan]
    return sum(sizes) >= SMALLEST_MEAN_ROOM * len(sizes) and sizes.count(1) <= MOST_SINGLE_CELLS * len(sizes)


_STEPS_A_CELL = 15


class _GlassPlan(FloorPlan):
    def __init__(self, cutter: GlassCutter) -> None:
        self._cutter = cutter
        self.mirror = Mirror.NONE
        self.rooms = cutter.annealed(_STEPS_A_CELL)
        self._first_flaws = cutter.flaws(self.rooms)

    def recut(self, window: CellSet, leeway: float) -> CellSet:
        cutter = self._cutter
        least_purity = min(LEAST_PURITY, cutter.glass.purity(self.rooms))
        most_flaws = max(cutter.flaws(self.rooms), self._first_flaws + 0.02 * cutter.glass.grid.size + leeway / 2)
        for _try in range(_CUTS_TRIED):
            plan = cutter.recut(self.rooms, window)
            changed = union(set(plan) - set(self.rooms))
            is_fit = cutter.glass.purity(plan) >= least_purity and has_published_rooms(plan)
            if changed and is_fit and cutter.flaws(plan) <= most_flaws:
                self.rooms = plan
                return changed
        return 0


class GlassClueSetter(ClueSetter):
    def __init__(self, cutter: GlassCutter, order: Order, random: Random, numbered_share: float) -> None:
        super().__init__(order, random, plainness=0)
        self._numbered_share = numbered_share
        self.plan = _GlassPlan(cutter)
        self._path = SolvingPath(self.without_clues(), self._quick_goal)
