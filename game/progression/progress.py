"""What the player has achieved. Puzzles are named by their key, so levels can be re-sorted."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from game.progression.drills import Drill
from game.progression.rating import Rating, margin_of
from game.progression.streak import day_of, is_date, is_late

MOST_STARS = 3
_MOST_TO_STUDY = 60


class Result(NamedTuple):
    """This is what one win earned. The oldest saves know neither its score nor what follows it here."""

    key: str
    kind: str
    stars: int
    seconds: float
    is_own_work: bool = True
    score: int = 0
    combo: int = 0  # The longest.
    day: str = ""
    par: int = 0
    is_unaided: bool = False  # Whether no hint was seen, not even a free one.
    difficulty: float = 0.0  # It is 0 if the win came before the grade.


@dataclass(frozen=True)
class RushRun:
    when: str = ""
    points: int = 0
    boards: int = 0
    combo: int = 0
    id: str = ""  # A run is saved while its score still changes. Runs of version 2 were not, and have none.

    def is_same_run(self, other: "RushRun") -> bool:
        return self.id == other.id if self.id else self == other


@dataclass(frozen=True, order=True)
class Week:
    boards: int = 0
    seconds: float = 0.0
    par: float = 0.0  # Of the same boards together.


@dataclass(frozen=True, order=True)
class Name:
    """This is what the player has renamed a puzzle to. Of two, the later one counts."""

    when: str = ""
    title: str = ""
    author: str = ""


def monday_of(day: date) -> str:
    return (day - timedelta(days=day.weekday())).isoformat()


@dataclass
class Progress:
    """The lists inside its tables are replaced and never changed in place, which keeps a snapshot cheap."""

    current: str = ""  # The puzzle on screen.
    scanned: str = ""  # Names the state of the games' files whose wins are all counted here.
    unfinished: list[str] = field(default_factory=list)  # The one that was on screen last comes last.
    lessons_offered: list[str] = field(default_factory=list)
    techniques_met: list[str] = field(default_factory=list)
    last_level: dict[str, str] = field(default_factory=dict)  # By kind.
    totals: dict[str, float] = field(default_factory=dict)  # Sums and records, by name.
    daily: dict[str, list[str]] = field(default_factory=dict)  # By kind, the labels of those solved.
    rush: dict[str, dict[str, int]] = field(default_factory=dict)  # Version 1's runs: boards, by kind and time.
    rush_runs: dict[str, list[RushRun]] = field(default_factory=dict)  # By kind, the best first.
    endless_run: int = 0
    last_chapter: int = 0
    rewards_told: list[str] = field(default_factory=list)
    skills: dict[str, int] = field(default_factory=dict)  # By technique, how often the player used it unaided.
    ratings: dict[str, Rating] = field(default_factory=dict)  # By kind.
    needed: dict[str, list[str]] = field(default_factory=dict)  # By kind, the techniques that won boards needed.
    needed_unaided: dict[str, list[str]] = field(default_factory=dict)  # Likewise, of those won without help.
    to_study: dict[str, bool] = field(default_factory=dict)  # By key, whether a win that awaits its study was unaided.
    drills: dict[str, Drill] = field(default_factory=dict)  # By their name.
    daily_games: dict[str, str] = field(default_factory=dict)  # By day and kind, the key of the daily that was opened.
    ornaments: dict[str, int] = field(default_factory=dict)  # Those bought, with the chapter at whose house each is.
    weeks: dict[str, Week] = field(default_factory=dict)  # By their Monday.
    my_puzzles: dict[str, str] = field(default_factory=dict)  # By key, when it was first opened.
    removed_puzzles: dict[str, str] = field(default_factory=dict)  # Likewise, those that were taken off that list.
    names: dict[str, Name] = field(default_factory=dict)  # By key.
    stars: dict[str, int] = field(default_factory=dict)
    best_seconds: dict[str, float] = field(default_factory=dict)
    best_scores: dict[str, int] = field(default_factory=dict)

    def snapshot(self) -> "Progress":
        """Returns a copy that another thread can read while this one changes."""
        return Progress(**{name: copy(value) for name, value in vars(self).items()})

    def note_on_screen(self, key: str) -> None:
        self.current = key
        self.note_unfinished(key, key in self.unfinished)

    def note_unfinished(self, key: str, is_unfinished: bool) -> None:
        others = [other for other in self.unfinished if other != key]
        self.unfinished = [*others, key] if is_unfinished else others

    def list_puzzles(self, keys: Iterable[str], when: str) -> None:
        """Puts them in My puzzles. One that was there before keeps its date."""
        for key in keys:
            self.my_puzzles.setdefault(key, self.removed_puzzles.pop(key, when))

    def rename(self, key: str, name: Name) -> None:
        self.names[key] = name

    def remove_puzzles(self, keys: Iterable[str]) -> None:
        for key in keys:
            if key in self.my_puzzles:
                self.removed_puzzles[key] = self.my_puzzles.pop(key)

    def note_result(self, result: Result) -> None:
        self.note_best(result)
        self.count("seconds", result.seconds)
        if result.is_own_work:
            self.note_record("combo", result.combo)
        if result.is_own_work and result.day:
            self._note_pace(result)

    def note_best(self, result: Result) -> None:
        """Keeps the puzzle's best stars, time and score, so a result can be noted here again."""
        key = result.key
        self.stars[key] = max(result.stars, self.stars.get(key, 0))
        if result.stars and result.is_own_work:
            self.best_seconds[key] = min(result.seconds, self.best_seconds.get(key, result.seconds))
        if result.score > self.best_scores.get(key, 0):
            self.best_scores[key] = result.score

    def _note_pace(self, result: Result) -> None:
        monday = monday_of(date.fromisoformat(result.day))
        week = self.weeks.get(monday, Week())
        self.weeks[monday] = Week(week.boards + 1, round(week.seconds + result.seconds, 1), week.par + result.par)

    def rating(self, kind: str) -> Rating:
        return self.ratings.get(kind, Rating())

    def note_rating(self, result: Result) -> None:
        margin = margin_of(result.seconds, result.par, result.is_unaided, result.is_own_work)
        self.ratings[result.kind] = self.rating(result.kind).after(result.difficulty, margin)

    def note_needs(self, kind: str, techniques: Iterable[str], is_unaided: bool) -> None:
        names = set(techniques)
        self.needed[kind] = sorted(names.union(self.needed.get(kind, ())))
        if is_unaided:
            self.needed_unaided[kind] = sorted(names.union(self.needed_unaided.get(kind, ())))

    def note_to_study(self, result: Result) -> None:
        """Only the latest wins wait, as thousands of old ones would keep a worker busy for an hour."""
        was_unaided = self.to_study.pop(result.key, False)
        self.to_study[result.key] = was_unaided or result.is_unaided
        if len(self.to_study) > _MOST_TO_STUDY:
            del self.to_study[next(iter(self.to_study))]

    def count(self, name: str, amount: float = 1) -> None:
        self.totals[name] = round(self.totals.get(name, 0) + amount, 1)

    def note_record(self, name: str, figure: int) -> None:
        if figure > self.totals.get(name, 0):
            self.totals[name] = figure

    def note_skills(self, uses: Mapping[str, int]) -> None:
        self.skills |= {name: self.skills.get(name, 0) + count for name, count in uses.items()}

    def note_told(self, rewards: Iterable[str]) -> None:
        self.rewards_told = sorted({*self.rewards_told, *rewards})

    def note_lesson(self, kind: str) -> None:
        self.lessons_offered = sorted({*self.lessons_offered, kind})

    def note_technique(self, name: str) -> None:
        self.techniques_met = sorted({*self.techniques_met, name})

    def note_rush(self, kind: str, run: RushRun) -> None:
        """The run takes the place of its earlier score. One without points is not listed."""
        others = [other for other in self.rush_runs.get(kind, ()) if not run.is_same_run(other)]
        self.rush_runs[kind] = best_first([*others, run] if run.points else others)
        self.note_record("rush_boards", run.boards)
        self.note_record("combo", run.combo)

    def best_rush(self, kind: str) -> int:
        return max((run.points for run in self.rush_runs.get(kind, ())), default=0)

    def most_rush_boards(self, kind: str) -> int:
        return max([0, *(run.boards for run in self.rush_runs.get(kind, ())), *self.rush.get(kind, {}).values()])

    def daily_dates(self) -> set[str]:
        """Returns the days that count towards a streak."""
        days = {day_of(label) for labels in self.daily.values() for label in labels if not is_late(label)}
        return set(filter(is_date, days))


def best_first(runs: Iterable[RushRun]) -> list[RushRun]:
    return sorted(runs, key=lambda run: (-run.points, run.when, run.id))
