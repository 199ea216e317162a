"""Positions in which the player stalled, erred or took a hint, and the days on which they come back."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta

_DAYS_APART = (1, 3, 7)  # After each quick answer in a row. One more, and the drill is done.
_MOST_KEPT = 80


@dataclass(frozen=True, order=True)
class Drill:
    rounds: int = 0  # How often it was asked. Of two copies, the one that was asked more often counts.
    key: str = ""  # Of its puzzle, which the saved game holds.
    kind: str = ""
    marks: str = ""
    cell: int = 0
    technique: str = ""
    due: str = ""
    quick_run: int = 0  # How often in a row it was found at once.

    @property
    def name(self) -> str:
        return f"{self.key}-{self.cell}"

    @property
    def is_done(self) -> bool:
        return self.quick_run > len(_DAYS_APART)

    def answered(self, is_quick: bool, today: date) -> "Drill":
        quick_run = self.quick_run + 1 if is_quick else 0
        days = _DAYS_APART[min(max(quick_run, 1), len(_DAYS_APART)) - 1]
        return replace(self, rounds=self.rounds + 1, quick_run=quick_run, due=str(today + timedelta(days)))


def due_drills(drills: Mapping[str, Drill], today: date) -> list[Drill]:
    """The one that has waited longest comes first. A board gives one at a time, as one would give the next away."""
    due = (drill for drill in drills.values() if not drill.is_done and drill.due <= today.isoformat())
    by_board: dict[str, Drill] = {}
    for drill in sorted(due, key=lambda drill: drill.due):
        by_board.setdefault(drill.key, drill)
    return list(by_board.values())


def with_drills(drills: Mapping[str, Drill], new: list[Drill]) -> dict[str, Drill]:
    """A known drill keeps its days. If there are too many, those that are done go first, and then the oldest."""
    together = {**drills} | {drill.name: drills.get(drill.name, drill) for drill in new}
    first_to_go = sorted(together, key=lambda name: not together[name].is_done)
    return {name: together[name] for name in first_to_go[-_MOST_KEPT:]}
