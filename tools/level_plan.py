"""The plan says which levels each classic pack must hold, and so which it still lacks."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.content.curriculum import stages
from game.content.packs import Entry
from game.hints.needs import tier_of
from game.hints.rooms.areas import AREA_REACH
from game.rules.kinds import KINDS
from game.rules.technique_id import TechniqueId
from game.rules.tiers import MEDIUM, TIERS

Sides = tuple[int, int]  # The shortest and the longest.

LARGEST_SMALL_SIDE = 9


class PackPlan(NamedTuple):
    levels_a_tier: int
    small_levels_a_stage: tuple[int, int, int]  # For a stage of the starter, the easy and the medium tier.
    sides: tuple[Sides, ...]  # For each tier.


_VARIANT = PackPlan(15, (4, 4, 4), ((5, 7), (6, 9), (6, 10), (7, 8), (8, 9)))
PLANS = {
    "shakashaka": PackPlan(80, (12, 15, 8), ((5, 8), (6, 13), (6, 16), (9, 16), (10, 16))),
    "heyawake": PackPlan(50, (8, 8, 8), ((5, 7), (6, 10), (6, 12), (8, 17), (8, 17))),
    "heyawacky": _VARIANT,
    "akichiwake": _VARIANT._replace(levels_a_tier=20),
    "symmetry": _VARIANT,
    "starwacky": PackPlan(15, (4, 4, 4), ((5, 7), (5, 8), (6, 10), (7, 10), (7, 10))),
}


class Gap(NamedTuple):
    """A pack lacks so many levels of a tier, or so many small ones that introduce a stage of the curriculum."""

    kind: str
    tier: int
    stage: int | None
    missing: int
    sides: Sides

    def __str__(self) -> str:
        what = TIERS[self.tier] if self.stage is None else stages(self.kind)[self.stage][0]
        return f"{self.kind}, {what}"


def introduces(kind: str, stage: int, needs: Iterable[TechniqueId]) -> bool:
    """Tells whether a player who has just come to a stage can solve a board, and will use that stage on it."""
    *earlier, latest = stages(kind)[: stage + 1]
    new = set(needs).difference(*earlier)
    return new <= set(latest) and (len(new) == 1 or not earlier)


def _is_small(entry: Entry) -> bool:
    return max(entry.puzzle.rows, entry.puzzle.cols) <= LARGEST_SMALL_SIDE


def _stage_gaps(kind: str, entries: Sequence[Entry]) -> Iterator[Gap]:
    plan = PLANS[kind]
    small = [entry for entry in entries if _is_small(entry)]
    for stage, (technique, *_relatives) in enumerate(stages(kind)):
        tier = tier_of(KINDS[kind], technique)
        if tier > MEDIUM:
            return
        if technique != AREA_REACH.id:  # Only Exact Akichiwake has a use for that one.
            missing = plan.small_levels_a_stage[tier] - sum(introduces(kind, stage, entry.needs) for entry in small)
            shortest, longest = plan.sides[tier]
            yield Gap(kind, tier, stage, missing, (shortest, min(longest, LARGEST_SMALL_SIDE)))


def _tier_gaps(kind: str, entries: Sequence[Entry]) -> Iterator[Gap]:
    plan = PLANS[kind]
    for tier, name in enumerate(TIERS):
        missing = plan.levels_a_tier - sum(entry.tier == name for entry in entries)
        yield Gap(kind, tier, None, missing, plan.sides[tier])


def gaps(kind: str, entries: Sequence[Entry]) -> list[Gap]:
    """The stages come first, as their levels count towards a tier too. Exact Akichiwake fills no gap."""
    entries = [entry for entry in entries if not entry.is_exact]
    return [gap for gap in (*_stage_gaps(kind, entries), *_tier_gaps(kind, entries)) if gap.missing > 0]
