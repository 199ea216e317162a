"""What players earned in versions 1 to 3 with features that are gone. It is shown, but never added to."""

from dataclasses import dataclass, field, replace
from typing import Any

from game.rules.tiers import TIERS

_LEAST_SKILL = (0, 12, 36, 58, 75)  # For each tier.


@dataclass(frozen=True, order=True)
class Rating:
    boards: int = 0
    level: float = 0.0  # The skill number, from 0 to 100.
    good_run: int = 0


@dataclass(frozen=True, order=True)
class Drill:
    """A position in which the player was stuck."""

    rounds: int = 0
    key: str = ""
    kind: str = ""
    marks: str = ""
    cell: int = 0
    technique: str = ""
    due: str = ""
    quick_run: int = 0


@dataclass(frozen=True, order=True)
class Week:
    boards: int = 0
    seconds: float = 0.0
    par: float = 0.0


def _most_of(ours: Any, theirs: Any) -> Any:
    if isinstance(ours, dict):
        return theirs | {key: _most_of(value, theirs.get(key, value)) for key, value in ours.items()}
    return sorted({*ours, *theirs}) if isinstance(ours, list) else max(ours, theirs)


@dataclass(frozen=True)
class Earlier:
    totals: dict[str, float] = field(default_factory=dict)  # Sums and records, by name.
    daily: dict[str, list[str]] = field(default_factory=dict)  # By kind, the labels of those solved.
    rush: dict[str, dict[str, int]] = field(default_factory=dict)  # Version 1's runs: boards, by kind and time.
    rewards_told: list[str] = field(default_factory=list)
    skills: dict[str, int] = field(default_factory=dict)  # By technique, how often the player used it unaided.
    ratings: dict[str, Rating] = field(default_factory=dict)  # By kind.
    drills: dict[str, Drill] = field(default_factory=dict)
    ornaments: dict[str, int] = field(default_factory=dict)  # Those bought, with the chapter at whose house each is.
    weeks: dict[str, Week] = field(default_factory=dict)  # By their Monday.

    def merged(self, theirs: "Earlier") -> "Earlier":
        """Each figure becomes the larger one. Our ornaments stay where they are."""
        if theirs == self:
            return self
        elsewhere = {name: house for name, house in theirs.ornaments.items() if name not in self.ornaments}
        return replace(Earlier(**_most_of(vars(self), vars(theirs))), ornaments=elsewhere | self.ornaments)

    def starting_tier(self, kind: str) -> str:
        skill = self.ratings.get(kind, Rating()).level
        return [tier for tier, least in zip(TIERS, _LEAST_SKILL) if skill >= least][-1]
