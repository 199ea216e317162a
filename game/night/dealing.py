"""Makes a run's boards. The same deal always gives the same board."""

from itertools import islice
from random import Random
from typing import NamedTuple

from game.generate.generator import make
from game.generate.goal import TierGoal
from game.hints.difficulty import sweeps
from game.hints.ladder import board_for
from game.night.nights import NIGHTS, sizes_of, techniques_needed
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.marks import EMPTY, cells_with
from game.rules.tiers import STARTER

_COMPARED = 3
_BUDGET = 1500


class Deal(NamedTuple):
    kind: str
    night: int
    seed: str
    place: int


def _liveliness(level: Level, goal: TierGoal) -> float:
    """A board is lively if its easy steps give many pieces, and several at a time."""
    board = board_for(level.puzzle, level.puzzle.blank, level.solution).limited_to(goal.techniques or ())
    steps = [sweep for sweep in sweeps(board, goal.tier) if sweep.has_piece]
    pieces = ~cells_with(level.solution, EMPTY)
    easy = sum((sweep.decided & pieces).bit_count() for sweep in steps if sweep.rung.tier == STARTER)
    return easy**2 / len(steps)


def dealt(deal: Deal) -> Level:
    """A night warms up: it has two boards of each tier below its own."""
    rows, cols = sizes_of(deal.kind, deal.night)[deal.place]
    tier = min(NIGHTS[deal.night - 1].tier, deal.place // 2)
    goal = TierGoal(tier, techniques=techniques_needed(deal.kind, deal.night))
    random = Random(" ".join(map(str, deal)))

    def attempt() -> Level | None:
        return make(KINDS[deal.kind], rows, cols, goal, random, budget=_BUDGET)

    made = filter(None, iter(attempt, False))
    return max(islice(made, _COMPARED), key=lambda level: _liveliness(level, goal))
