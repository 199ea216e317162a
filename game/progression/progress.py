"""What the player has achieved and kept. Puzzles are named by their key, so levels can be re-sorted."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from game.progression.earlier import Earlier
from game.progression.streak import is_late, streak_days
from game.progression.wins import Wins


@dataclass(frozen=True)
class RushRun:
    """Versions 2 and 3 had Rush in the place of the night run."""

    when: str = ""
    points: int = 0
    boards: int = 0
    combo: int = 0
    id: str = ""  # Runs of version 2 have none.


@dataclass(frozen=True, order=True)
class NightResult:
    when: str = ""
    kind: str = ""
    night: int = 1
    is_timed: bool = True
    is_won: bool = False
    boards: int = 0
    points: int = 0
    chain: int = 0
    stars: int = 0
    bosses: list[str] = field(default_factory=list)


@dataclass(frozen=True, order=True)
class Renaming:
    """Of two, the later one counts."""

    when: str = ""
    title: str = ""
    author: str = ""


def _best_first(runs: Iterable[RushRun]) -> list[RushRun]:
    """Of the records of one run, the last counts."""
    latest = {run.id or run: run for run in runs}
    return sorted((run for run in latest.values() if run.points), key=lambda run: (-run.points, run.when, run.id))


@dataclass(frozen=True)
class Progress:
    """It never changes, so any thread may read it. A change makes a new one."""

    wins: Wins = field(default_factory=Wins)
    current: str = ""  # The puzzle that was on screen last.
    unfinished: list[str] = field(default_factory=list)  # The one that was played last comes last.
    counted: frozenset[str] = frozenset()  # The saved games whose wins are all in here.
    lessons_offered: list[str] = field(default_factory=list)
    rush_runs: dict[str, list[RushRun]] = field(default_factory=dict)  # By kind, the best first.
    night_results: dict[str, NightResult] = field(default_factory=dict)  # By the run's seed.
    my_puzzles: dict[str, str] = field(default_factory=dict)  # By key, when it was first opened.
    removed_puzzles: dict[str, str] = field(default_factory=dict)  # Likewise, those that were taken off that list.
    forgot_removed: bool = False  # Before version 3, a removed puzzle was on neither list.
    names: dict[str, Renaming] = field(default_factory=dict)  # By key.
    earlier: Earlier = field(default_factory=Earlier)

    @property
    def stars(self) -> dict[str, int]:
        return self.wins.stars

    @property
    def best_seconds(self) -> dict[str, float]:
        return self.wins.best_seconds

    @property
    def daily_labels(self) -> set[str]:
        return {label for _kind, label in self.wins.dailies}.union(*self.earlier.daily.values())

    @cached_property
    def streak_days(self) -> set[str]:
        """A newcomer may begin with an earlier and smaller picture, which then counts for the day of the win."""
        days = streak_days(self.daily_labels)
        first = next((win for win in self.wins if win.daily and win.stars), None)
        if first and first.when and is_late(first.daily) and not self.earlier.daily:
            days.add(datetime.fromisoformat(first.when).astimezone().date().isoformat())
        return days

    def nights_won(self, kind: str) -> int:
        return max((each.night for each in self.night_results.values() if each.is_won and each.kind == kind), default=0)

    def night_stars(self, kind: str, night: int) -> int:
        alike = (each for each in self.night_results.values() if (each.kind, each.night) == (kind, night))
        return max((each.stars for each in alike), default=0)

    def best_night(self, kind: str, night: int, is_timed: bool) -> int:
        alike = (each for each in self.night_results.values() if (each.kind, each.night) == (kind, night))
        return max((each.points for each in alike if each.is_timed == is_timed), default=0)

    def with_played(self, key: str) -> "Progress":
        return replace(self, unfinished=sorted(self.unfinished, key=lambda each: each == key))

    def with_on_screen(self, key: str) -> "Progress":
        return replace(self.with_played(key), current=key)

    def with_listed(self, keys: Iterable[str], when: str) -> "Progress":
        """Puts them in the workshop. One that was there before keeps its date."""
        removed = self.removed_puzzles.copy()
        listed = {key: self.my_puzzles.get(key, removed.pop(key, when)) for key in keys}
        return replace(self, my_puzzles=self.my_puzzles | listed, removed_puzzles=removed)

    def with_removed(self, keys: Iterable[str]) -> "Progress":
        listed = self.my_puzzles.copy()
        removed = {key: listed.pop(key) for key in keys if key in listed}
        return replace(self, my_puzzles=listed, removed_puzzles=self.removed_puzzles | removed)

    def with_name(self, key: str, name: Renaming) -> "Progress":
        return replace(self, names=self.names | {key: name})

    def with_lessons(self, *kinds: str) -> "Progress":
        return replace(self, lessons_offered=sorted({*self.lessons_offered, *kinds}))

    def with_night(self, seed: str, result: NightResult) -> "Progress":
        return replace(self, night_results=self.night_results | {seed: result})

    def merged(self, theirs: "Progress") -> "Progress":
        """All that either has earned is kept. Where the two only differ, ours counts."""
        known_puzzles = self.my_puzzles.keys() | self.removed_puzzles.keys()
        begun_or_seen = self.counted.union(self.unfinished)

        def new_to_us(puzzles: dict[str, str]) -> dict[str, str]:
            return {key: when for key, when in puzzles.items() if key not in known_puzzles}

        def all_runs(kind: str) -> list[RushRun]:
            runs = [*self.rush_runs.get(kind, ()), *theirs.rush_runs.get(kind, ())]
            return _best_first(sorted(runs, key=lambda run: (run.boards, run.points, run.combo)))

        return replace(
            self.with_lessons(*theirs.lessons_offered),
            wins=self.wins | theirs.wins,
            current=self.current or theirs.current,
            unfinished=[key for key in theirs.unfinished if key not in begun_or_seen] + self.unfinished,
            rush_runs={kind: all_runs(kind) for kind in self.rush_runs | theirs.rush_runs},
            night_results=theirs.night_results | self.night_results,
            my_puzzles=self.my_puzzles | new_to_us(theirs.my_puzzles),
            removed_puzzles=self.removed_puzzles | new_to_us(theirs.removed_puzzles),
            names=self.names | {key: max(name, self.names.get(key, name)) for key, name in theirs.names.items()},
            earlier=self.earlier.merged(theirs.earlier),
        )
