"""What is solved in a pack, and where the player left off in it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.packs import CLASSIC, Entry, levels, levels_in
from game.progression.progress import Progress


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


def tier_levels(kind: str, section: str, pack: str = CLASSIC) -> list[Entry]:
    """`section` is a tier, or the set that follows the tiers."""
    return [entry for entry in levels_in(pack, (kind,)) if entry.section == section]


def _unsolved_from(pack: list[Entry], at: int, progress: Progress) -> list[Entry]:
    """The list starts at index `at` and goes round. Once all levels are solved, it has them all."""
    onward = pack[at:] + pack[:at]
    return [entry for entry in onward if not progress.stars.get(entry.key)] or onward


def _last_index(kind: str, progress: Progress) -> int:
    return next((entry.number - 1 for entry in levels(kind) if entry.key == progress.last_level.get(kind)), 0)


def level_to_continue(kind: str, progress: Progress, pack: str = CLASSIC) -> Entry:
    start = _last_index(kind, progress) if pack == CLASSIC else 0
    return _unsolved_from(levels_in(pack, (kind,)), start, progress)[0]


def next_in_its_section(entry: Entry, progress: Progress) -> Entry:
    section = tier_levels(entry.kind, entry.section)
    return _unsolved_from(section, section.index(entry) + 1, progress)[0]
