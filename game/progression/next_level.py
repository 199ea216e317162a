"""What is solved in a pack, and which level comes next."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from game.content.packs import CLASSIC, Entry, levels, levels_in
from game.progression.progress import MOST_STARS, Progress
from game.rules.tiers import TIERS

_NEAR_ENOUGH = 20  # A random level is one of this many, so that a beginner never meets an expert board.
_QUICK_WINS = 3


class Standing(NamedTuple):
    levels: int
    solved: int
    stars: int

    @property
    def share(self) -> float:
        return self.solved / max(1, self.levels)


def standing(entries: Iterable[Entry], progress: Progress) -> Standing:
    stars = [progress.stars.get(entry.key, 0) for entry in entries]
    return Standing(len(stars), len(stars) - stars.count(0), sum(stars))


def tier_levels(kind: str, tier: str, pack: str = CLASSIC) -> list[Entry]:
    return [entry for entry in levels_in(pack, (kind,)) if entry.tier == tier]


def _unsolved_from(pack: list[Entry], at: int, progress: Progress) -> list[Entry]:
    """The list starts at index `at` and goes round. Once all levels are solved, it has them all."""
    onward = pack[at:] + pack[:at]
    return [entry for entry in onward if not progress.stars.get(entry.key)] or onward


def _last_index(kind: str, progress: Progress) -> int:
    return next((entry.number - 1 for entry in levels(kind) if entry.key == progress.last_level.get(kind)), 0)


def easiest_unsolved(kind: str, progress: Progress) -> Entry:
    return _unsolved_from(levels(kind), 0, progress)[0]


def level_to_continue(kind: str, progress: Progress, pack: str = CLASSIC) -> Entry:
    start = _last_index(kind, progress) if pack == CLASSIC else 0
    return _unsolved_from(levels_in(pack, (kind,)), start, progress)[0]


def unsolved_after(entry: Entry, progress: Progress) -> Entry:
    pack = levels_in(entry.pack, (entry.kind,))
    return _unsolved_from(pack, pack.index(entry) + 1, progress)[0]


def step_up_from(entry: Entry, progress: Progress) -> Entry | None:
    """After a few quick wins in a tier, this finds the first unsolved level of the next."""
    tier = entry.tier
    stars = progress.stars
    quick = sum(stars.get(each.key) == MOST_STARS for each in tier_levels(entry.kind, tier, entry.pack))
    if tier == TIERS[-1] or stars.get(entry.key) != MOST_STARS or quick < _QUICK_WINS:
        return None
    harder = tier_levels(entry.kind, TIERS[TIERS.index(tier) + 1], entry.pack)
    return next((each for each in harder if not stars.get(each.key)), None)


def random_unsolved(kind: str, progress: Progress, random: Random) -> Entry:
    """Picks one near the level that was played last, but not the one on screen."""
    start = max(0, _last_index(kind, progress) - _NEAR_ENOUGH // 2)
    near = _unsolved_from(levels(kind), start, progress)[:_NEAR_ENOUGH]
    return random.choice([entry for entry in near if entry.key != progress.current] or levels(kind))
