"""What is solved in a pack, and which level comes next."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from game.storage.packs import Entry, levels
from game.storage.progress import Progress

_NEAR_ENOUGH = 20  # A random level is one of this many, so that a beginner never meets an expert board.


class Tally(NamedTuple):
    levels: int
    solved: int
    stars: int

    @property
    def share(self) -> float:
        return self.solved / max(1, self.levels)


def tally(entries: Iterable[Entry], progress: Progress) -> Tally:
    stars = [progress.stars.get(entry.key, 0) for entry in entries]
    return Tally(len(stars), sum(map(bool, stars)), sum(stars))


def tier_levels(kind: str, tier: str) -> list[Entry]:
    return [entry for entry in levels(kind) if entry.grade.tier == tier]


def _unsolved_from(kind: str, at: int, progress: Progress) -> list[Entry]:
    """Going up from index `at`, and then round. All levels, once all are solved."""
    onward = levels(kind)[at:] + levels(kind)[:at]
    return [entry for entry in onward if not progress.stars.get(entry.key)] or onward


def _last_index(kind: str, progress: Progress) -> int:
    return next((entry.number - 1 for entry in levels(kind) if entry.key == progress.last_level.get(kind)), 0)


def easiest_unsolved(kind: str, progress: Progress) -> Entry:
    return _unsolved_from(kind, 0, progress)[0]


def level_to_continue(kind: str, progress: Progress) -> Entry:
    return _unsolved_from(kind, _last_index(kind, progress), progress)[0]


def unsolved_after(entry: Entry, progress: Progress) -> Entry:
    return _unsolved_from(entry.kind, entry.number, progress)[0]


def random_unsolved(kind: str, progress: Progress, random: Random) -> Entry:
    """Near the level that was played last, and not the one on screen."""
    near = _unsolved_from(kind, max(0, _last_index(kind, progress) - _NEAR_ENOUGH // 2), progress)[:_NEAR_ENOUGH]
    return random.choice([entry for entry in near if entry.key != progress.current] or levels(kind))
