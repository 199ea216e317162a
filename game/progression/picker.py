"""Picks a board for the player: near their level, and with at most one technique that they do not know."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from game.content.curriculum import curriculum
from game.content.packs import Entry, levels
from game.generate.quick_choices import sizes_for, tiers_for
from game.progression.knowledge import known_techniques
from game.progression.progress import Progress
from game.rules.kinds import KINDS
from game.rules.technique_id import TechniqueId
from game.rules.tiers import TIERS

# What a new technique adds to a board's distance from the level, by how many wins in a row went well.
_COST_OF_NEWS = (12, 0, -6, -6)
# Likewise, for each unknown technique that comes before the new one in the curriculum.
_COST_OF_SKIPPING = (2, 2, 2, 1)
_LUCKY_CHOICES = 8


def _by_fit(kind: str, entries: Iterable[Entry], progress: Progress) -> list[Entry]:
    """Sorts the boards that the player can solve, the most fitting first."""
    known = known_techniques(kind, progress)
    rating = progress.rating(kind)
    to_learn = [technique for technique in curriculum(kind) if technique not in known]
    good_run = min(rating.good_run, len(_COST_OF_NEWS) - 1)
    costs: dict[frozenset[TechniqueId], float] = {frozenset(): 0}
    for place, technique in enumerate(to_learn):
        costs[frozenset([technique])] = _COST_OF_NEWS[good_run] + _COST_OF_SKIPPING[good_run] * place

    def distance(entry: Entry) -> float:
        return abs(entry.grade.difficulty - rating.level) + costs[entry.needs - known]

    # The stricter Akichiwake is another rule, so it is played only by choice.
    solvable = (entry for entry in entries if entry.needs - known in costs and not entry.is_exact)
    return sorted(solvable, key=distance)


def _unsolved(entries: Iterable[Entry], progress: Progress) -> list[Entry]:
    return [entry for entry in entries if not progress.stars.get(entry.key) and entry.key != progress.current]


def _fitting_levels(kind: str, progress: Progress) -> list[Entry]:
    """Once all that fit are solved, they come round again. First come those that could show something new."""
    fitting = _by_fit(kind, levels(kind), progress)
    known = known_techniques(kind, progress)
    others = (entry for entry in fitting if entry.key != progress.current)
    return _unsolved(fitting, progress) or sorted(others, key=lambda entry: entry.needs <= known)


def fitting_level(kind: str, progress: Progress, rather: Iterable[Entry] = ()) -> Entry:
    """Returns the best classic level, unless the player can solve one of the boards that they would `rather` have."""
    return (_unsolved(_by_fit(kind, rather, progress), progress) or _fitting_levels(kind, progress))[0]


def lucky_level(kind: str, progress: Progress, random: Random) -> Entry:
    return random.choice(_fitting_levels(kind, progress)[:_LUCKY_CHOICES])


class Shape(NamedTuple):
    cols: int
    rows: int
    tier: str
    techniques: frozenset[TechniqueId]
    difficulty: float | None


def fitting_shape(kind: str, progress: Progress) -> Shape:
    """Describes a board to generate. It is modelled on a fitting level."""
    known = known_techniques(kind, progress)
    model = next(iter(_by_fit(kind, levels(kind), progress)), None)
    if model is None:
        return Shape(*sizes_for(KINDS[kind])[0], TIERS[0], known, None)
    sizes = [size for size in sizes_for(KINDS[kind]) if model.tier in tiers_for(KINDS[kind], *size)]
    cols, rows = min(sizes, key=lambda size: abs(size[0] * size[1] - model.puzzle.grid.size))
    return Shape(cols, rows, model.tier, known | model.needs, model.grade.difficulty)
