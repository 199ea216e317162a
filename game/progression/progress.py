"""What the player has achieved. Puzzles are named by their key, so levels can be re-sorted."""

from collections.abc import Iterable, Mapping
from copy import copy, deepcopy
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from game.play.daily import Daily, day_of, is_date
from game.play.game import Game, Mode

RUSH_PLACES = 7
# What has yet to be read off the games' own files.
NOTHING = ""
UNFINISHED = "unfinished"
EVERYTHING = "everything"


class Result(NamedTuple):
    key: str
    kind: str
    mode: Mode
    label: str
    stars: int
    seconds: float
    is_own_work: bool = True
    score: int = 0

    @staticmethod
    def of(game: Game) -> "Result":
        puzzle = game.puzzle
        seconds = round(game.seconds, 1)
        return Result(
            puzzle.key, puzzle.kind, game.mode, game.label, game.stars or 0, seconds, game.is_own_work, game.score
        )


@dataclass
class RushRun:
    when: str = ""
    points: int = 0
    boards: int = 0
    combo: int = 0


@dataclass
class Week:
    boards: int = 0
    seconds: float = 0.0
    par: float = 0.0  # Of the same boards together.


def monday_of(day: date) -> str:
    return (day - timedelta(day.weekday())).isoformat()


@dataclass
class Progress:
    current: str = ""  # The puzzle on screen.
    to_rebuild: str = NOTHING
    unfinished: list[str] = field(default_factory=list)  # The one that was on screen last comes last.
    lessons_offered: list[str] = field(default_factory=list)
    techniques_met: list[str] = field(default_factory=list)
    last_level: dict[str, str] = field(default_factory=dict)  # By kind.
    totals: dict[str, float] = field(default_factory=dict)
    daily: dict[str, list[str]] = field(default_factory=dict)  # By kind, the labels of those solved.
    rush: dict[str, dict[str, int]] = field(
        default_factory=dict
    )  # By kind and time, the boards of runs without points.
    rush_runs: dict[str, list[RushRun]] = field(default_factory=dict)  # By kind, the best first.
    endless_run: int = 0
    last_chapter: int = 0
    rewards_told: list[str] = field(default_factory=list)
    skills: dict[str, int] = field(default_factory=dict)  # By technique, how often the player used it unaided.
    weeks: dict[str, Week] = field(default_factory=dict)  # By their Monday.
    my_puzzles: dict[str, str] = field(default_factory=dict)  # By key, when it was first opened.
    stars: dict[str, int] = field(default_factory=dict)
    best_seconds: dict[str, float] = field(default_factory=dict)
    best_scores: dict[str, int] = field(default_factory=dict)

    def note_opened(self, key: str, kind: str, mode: Mode, now: str, is_classic: bool) -> None:
        self.current = key
        self.note_unfinished(key, key in self.unfinished)
        if mode is Mode.LEVEL and is_classic:
            self.last_level[kind] = key
        elif mode is Mode.IMPORTED:
            self.my_puzzles.setdefault(key, now)

    def note_unfinished(self, key: str, is_unfinished: bool) -> None:
        self.unfinished = [other for other in self.unfinished if other != key] + [key] * is_unfinished

    def note_result(self, result: Result) -> None:
        self.note_best(result)
        self.count(f"{result.mode}_wins")
        self.count("seconds", result.seconds)

    def note_best(self, result: Result) -> None:
        """All that a result changes but the totals, so it can be noted again."""
        self.stars[result.key] = max(result.stars, self.stars.get(result.key, 0))
        if result.stars and result.is_own_work:
            self.best_seconds[result.key] = min(result.seconds, self.best_seconds.get(result.key, result.seconds))
        if result.score > self.best_scores.get(result.key, 0):
            self.best_scores[result.key] = result.score
        if result.stars and result.mode is Mode.DAILY and result.label not in self.daily.setdefault(result.kind, []):
            self.daily[result.kind].append(result.label)

    def note_pace(self, day: date, seconds: float, par: float) -> None:
        week = self.weeks.get(monday_of(day), Week())
        self.weeks[monday_of(day)] = Week(week.boards + 1, round(week.seconds + seconds, 1), week.par + par)

    def note_endless_run(self, length: int) -> None:
        self.endless_run = length
        self.note_record("endless_run", length)

    def note_record(self, name: str, figure: int) -> None:
        if figure > self.totals.get(name, 0):
            self.totals[name] = figure

    def note_skills(self, uses: Mapping[str, int]) -> None:
        self.skills |= {name: self.skills.get(name, 0) + count for name, count in uses.items()}

    def note_chapter(self, number: int) -> None:
        self.last_chapter = number

    def note_told(self, rewards: Iterable[str]) -> None:
        self.rewards_told = sorted({*self.rewards_told, *rewards})

    def snapshot(self) -> "Progress":
        """For another thread to read while this one changes."""
        twin = Progress(**{name: copy(value) for name, value in vars(self).items()})
        twin.daily = deepcopy(self.daily)
        return twin

    def note_rush(self, kind: str, run: RushRun) -> None:
        runs = [*self.rush_runs.get(kind, ()), run]
        self.rush_runs[kind] = sorted(runs, key=lambda each: (-each.points, each.when))[:RUSH_PLACES]
        self.note_record("rush_boards", run.boards)
        self.note_record("combo", run.combo)

    def best_rush(self, kind: str) -> int:
        return max((run.points for run in self.rush_runs.get(kind, ())), default=0)

    def note_lesson(self, kind: str) -> None:
        self.lessons_offered = sorted({*self.lessons_offered, kind})

    def note_technique(self, name: str) -> None:
        self.techniques_met = sorted({*self.techniques_met, name})

    def count(self, name: str, amount: float = 1) -> None:
        self.totals[name] = round(self.totals.get(name, 0) + amount, 1)

    def take_results(self, other: "Progress") -> None:
        """Keep the better of each, so that doing it twice changes nothing."""
        self.stars |= {key: max(stars, self.stars.get(key, 0)) for key, stars in other.stars.items()}
        self.best_seconds |= {
            key: min(best, self.best_seconds.get(key, best)) for key, best in other.best_seconds.items()
        }
        self.best_scores |= {key: max(best, self.best_scores.get(key, 0)) for key, best in other.best_scores.items()}
        self.totals |= {name: max(total, self.totals.get(name, 0)) for name, total in other.totals.items()}
        for kind, days in other.daily.items():
            self.daily[kind] = sorted({*days, *self.daily.get(kind, ())})
        self.my_puzzles = other.my_puzzles | self.my_puzzles

    def take_rebuilt(self, rebuilt: "Progress") -> None:
        if self.to_rebuild == EVERYTHING:
            self.take_results(rebuilt)
            self.last_level = rebuilt.last_level | self.last_level
        if self.to_rebuild:
            known = set(self.unfinished)
            self.unfinished = [key for key in rebuilt.unfinished if key not in known] + self.unfinished
        self.to_rebuild = NOTHING

    def has_solved(self, daily: Daily) -> bool:
        return daily.label in self.daily.get(daily.kind, ())

    def daily_dates(self) -> set[str]:
        return {day_of(label) for labels in self.daily.values() for label in labels if is_date(day_of(label))}
