"""These are the Journey's designers, made to keep to a drawing."""

from abc import abstractmethod
from random import Random

from game.generate.drafter import Order
from game.generate.generator import attempt
from game.generate.goal import TierGoal
from game.generate.triangles.packing import Packing
from game.rules.grid import CellSet, cells_in, union
from game.rules.puzzle import Puzzle
from game.rules.tiers import MEDIUM
from tools.journey.designer import Design, Designer, excess
from tools.journey.plan import BoardPlan
from tools.journey.rooms import RoomDesigner
from tools.journey.triangles import TriangleDesigner
from tools.pictures.glass import Glass, is_wide
from tools.pictures.rooms import LEAST_PURITY, MOST_SINGLE_CELLS, SMALLEST_MEAN_ROOM, GlassClueSetter, GlassCutter
from tools.pictures.triangles import MOST_BLACK, GlassPacker

_LEAST_NUMBERED, _MOST_NUMBERED = 0.6, 0.9  # Of the black cells.
_COST_OF_LACKING_THE_TRICKS_SHAPE = 3
_WEIGHT_OF_THE_CUT = 0.5
_WEIGHT_OF_A_STRAY_STAR_CELL = 0.3


class GlassDesigner(Designer):
    @abstractmethod
    def breaches(self, design: Design) -> float:
        """Returns how far a design is beyond the limits that no board may break, roughly in cells."""


class GlassTriangleDesigner(TriangleDesigner, GlassDesigner):
    def __init__(self, glass: Glass, plan: BoardPlan, random: Random) -> None:
        super().__init__(plan, random)
        self._packer = GlassPacker(glass, random, for_numbers_alone="bounce" not in plan.chapter.taught)

    def start(self) -> Design | None:
        packing = self._packer.annealed(steps_a_cell=60)
        return Design(packing.black, shapes=packing.shapes)

    def redrawn(self, design: Design, window: CellSet) -> Design | None:
        cell = self.random.choice(list(cells_in(window)))
        packing = self._packer.repacked(Packing(design.shapes, design.dark), cell)
        return Design(packing.black, shapes=packing.shapes, unnumbered=design.unnumbered & packing.black)

    def flaws(self, design: Design, puzzle: Puzzle) -> float:
        black = design.dark.bit_count()
        numbers = len(puzzle.numbers)
        numbering = excess(_LEAST_NUMBERED * black, numbers) + excess(numbers, _MOST_NUMBERED * black)
        return self._packer.flaws(Packing(design.shapes, design.dark)) / 2 + 0.6 * numbering

    def breaches(self, design: Design) -> float:
        lacks_its_shape = self.plan.chapter.technique == "matching-sides" and not any(map(is_wide, design.shapes))
        return (
            excess(design.dark.bit_count(), int(MOST_BLACK * self.grid.size))
            + _COST_OF_LACKING_THE_TRICKS_SHAPE * lacks_its_shape
        )


class GlassRoomDesigner(RoomDesigner, GlassDesigner):
    def __init__(self, glass: Glass, plan: BoardPlan, random: Random) -> None:
        super().__init__(plan, random)
        self._glass = glass
        self._cutter = GlassCutter(glass, self.kind, random)

    def _filled_up(self, kept: list[CellSet]) -> tuple[CellSet, ...]:
        return *kept, *self._cutter.cut(self.grid.everything & ~union(kept))

    def start(self) -> Design | None:
        if self.has_stars:
            return super().start()
        order = Order(self.kind, self.grid, TierGoal(MEDIUM, techniques=frozenset(self.plan.chapter.taught)), None)
        drafter = GlassClueSetter(self._cutter, order, self.random, numbered_share=0.7)
        level = attempt(drafter, order, leeway=0)
        design = self.adopt(level) if level else None
        return design or self._shaded_anew(Design(rooms=tuple(drafter.plan.rooms)), self.grid.everything)

    def flaws(self, design: Design, puzzle: Puzzle) -> float:
        if self.has_stars:
            stray = sum(map(self._glass.stray, design.rooms))
            return super().flaws(design, puzzle) + _WEIGHT_OF_A_STRAY_STAR_CELL * stray
        return super().flaws(design, puzzle) + _WEIGHT_OF_THE_CUT * self._cutter.flaws(list(design.rooms))

    def breaches(self, design: Design) -> float:
        if self.kind.name != "heyawake":
            return 0
        sizes = [room.bit_count() for room in design.rooms]
        too_stray = excess(LEAST_PURITY, self._glass.purity(design.rooms)) * self.grid.size
        return (
            too_stray
            + excess(len(sizes), int(self.grid.size / SMALLEST_MEAN_ROOM))
            + excess(sizes.count(1), int(MOST_SINGLE_CELLS * len(sizes)))
            + _COST_OF_LACKING_THE_TRICKS_SHAPE * self._lacks_its_edge_block(design)
        )

    def _lacks_its_edge_block(self, design: Design) -> bool:
        """Chance seldom makes this room, so it must not be lost again."""
        counts = (
            (room.bit_count(), (room & self.grid.rim).bit_count(), (room & design.dark).bit_count())
            for room in design.rooms
        )
        return self.plan.chapter.technique == "edge-block" and (6, 3, 3) not in counts
