"""These boards are for a player who knows only some techniques."""

from random import Random

from game.generate.drafter import ProgressReport
from game.generate.generator import SMALLEST_SIDE, make
from game.generate.goal import TierGoal
from game.generate.themes import PuzzleTheme
from game.hints.ladder import ladder, may_give_moves
from game.hints.rooms.runs import LONG_RUN
from game.hints.techniques import techniques_of
from game.rules.kinds import Kind
from game.rules.level import Level
from game.rules.tiers import STARTER, TIERS

# A tier of which few techniques are known may be out of reach, so each gets less than the generator's own budget.
_BUDGET = 1500
_BUDGET_A_CELL = 12
_FURTHER_STARTER_TRIES = 8
_LARGEST_WITHOUT_RUNS = 5  # On a longer side, rooms that counting alone settles hardly ever keep the line rule.


def _known_tiers(kind: Kind, techniques: frozenset[str], top_tier: int) -> list[int]:
    """Returns the tiers above starter in which one of the techniques gives moves, the highest first."""
    rungs = ladder(kind, top_tier)
    tiers = {rung.tier for rung in rungs for find in rung.finders if may_give_moves(find, techniques)}
    return sorted(tiers - {STARTER}, reverse=True)


def generate_for(
    kind: Kind,
    rows: int,
    cols: int,
    tier: str,
    techniques: frozenset[str],
    seed: str,
    report: ProgressReport,
    theme: PuzzleTheme | None = None,
) -> Level:
    """Makes a board that the techniques finish, which must hold the kind's basics.

    If none is found soon, the theme gives way, then the tier, and in the end the size.
    """
    techniques = techniques.intersection(techniques_of(kind))
    random = Random(f"{kind.name} {cols}x{rows} {tier} {' '.join(sorted(techniques))} {seed}")
    if LONG_RUN.applies_to(kind) and LONG_RUN.id not in techniques:
        theme = None
        rows = min(rows, _LARGEST_WITHOUT_RUNS)
        cols = min(cols, _LARGEST_WITHOUT_RUNS)
    tiers = [*_known_tiers(kind, techniques, TIERS.index(tier)), STARTER]
    tries: list[tuple[int, PuzzleTheme | None]] = [(tiers[0], theme)] if theme else []
    tries += [(lower_tier, None) for lower_tier in tiers]
    while True:
        for tried_tier, tried_theme in [*tries, *[(STARTER, None)] * _FURTHER_STARTER_TRIES]:
            goal = TierGoal(tried_tier, techniques=techniques)
            budget = _BUDGET + _BUDGET_A_CELL * rows * cols
            if level := make(kind, rows, cols, goal, random, tried_theme, report, budget):
                return level
        tries = []
        side = max(SMALLEST_SIDE, max(rows, cols) * 3 // 4)
        rows = min(rows, side)
        cols = min(cols, side)
