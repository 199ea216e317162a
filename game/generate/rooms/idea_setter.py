"""A hard board opens with its idea: a step that only its tier finds, and that no later clue may make needless."""

from random import Random

from game.generate.drafter import Order
from game.generate.rooms.clue_setter import ClueSetter
from game.generate.rooms.drafter import LONGEST_OPENING
from game.generate.rooms.solving_path import PathStep
from game.rules.grid import Cell, CellSet

_IDEA_DUE = (0.12, 0.3)  # The idea is looked for once this share of the board is decided.
_IDEA_REACH = 3


class IdeaSetter(ClueSetter):
    def __init__(self, order: Order, random: Random, plainness: float) -> None:
        super().__init__(order, random, plainness)
        self._lower_goal = self.goal.up_to(self.goal.tier - 1)
        self._idea_due = random.uniform(*_IDEA_DUE)

    def _share_decided(self, undecided: CellSet) -> float:
        return 1 - undecided.bit_count() / self.grid.size

    def _advance(self, cell: Cell, stalls: int) -> bool:
        path = self._path
        if path.step_before(self.goal) is None:
            decided = self._share_decided(path.undecided)
            if decided > LONGEST_OPENING:
                return False
            if decided >= self._idea_due and self._set_the_idea(cell, self._most_ugliness(stalls)):
                return True
        return super()._advance(cell, stalls)

    def _set_the_idea(self, cell: Cell, most_ugliness: float) -> bool:
        """Writes a clue near a cell from which something follows, but only by the goal's own tier."""
        path = self._path
        for room in self._rooms_near(cell, _IDEA_REACH):
            for clued in self._bearable_clues(room, most_ugliness):
                is_idle = path.is_idle(clued, self._quick_goal) and path.is_idle(clued, self._lower_goal)
                if is_idle and path.take(path.tried(clued, self.goal, room.cells)):
                    return True
        return False

    def _may_take(self, step: PathStep) -> bool:
        """The board must still stall early for a player who lacks the idea."""
        path = self._path
        stall = path.step_before(self.goal)
        if stall is None:
            return self._share_decided(step.undecided) <= LONGEST_OPENING
        assert step.room
        plain = path.tried(step.room, self._quick_goal, stall.undecided, after=stall)
        if plain is None or self._share_decided(plain.undecided) > LONGEST_OPENING:
            return False
        lower = path.tried(step.room, self._lower_goal, step.room.cells, after=plain)
        return lower is not None and self._share_decided(lower.undecided) <= LONGEST_OPENING
