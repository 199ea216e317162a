"""What the player has achieved. Puzzles are named by their key, so levels can be re-sorted."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.play.game import Game, Mode
from game.storage.fields import Table, checked, require
from game.storage.folder import FileType

RUSH_PLACES = 5
# What has yet to be read off the games' own files.
NOTHING, UNFINISHED, EVERYTHING = "", "unfinished", "everything"


class Result(NamedTuple):
    key: str
    kind: str
    mode: Mode
    label: str
    stars: int
    seconds: float

    @staticmethod
    def of(game: Game) -> "Result":
        return Result(game.puzzle.key, game.puzzle.kind, game.mode, game.label, game.stars or 0, round(game.seconds, 1))


@dataclass
class Progress:
    current: str = ""  # The puzzle on screen.
    to_rebuild: str = NOTHING
    unfinished: list[str] = field(default_factory=list)  # The one that was on screen last comes last.
    lessons_offered: list[str] = field(default_factory=list)
    techniques_met: list[str] = field(default_factory=list)
    last_level: dict[str, str] = field(default_factory=dict)  # By kind.
    totals: dict[str, float] = field(default_factory=dict)
    daily: dict[str, list[str]] = field(default_factory=dict)  # By kind, the dates solved.
    rush: dict[str, dict[str, int]] = field(default_factory=dict)  # By kind and time, the boards solved.
    my_puzzles: dict[str, str] = field(default_factory=dict)  # By key, when it was first opened.
    stars: dict[str, int] = field(default_factory=dict)
    best_seconds: dict[str, float] = field(default_factory=dict)

    def note_opened(self, key: str, kind: str, mode: Mode, now: str) -> None:
        self.current = key
        self.note_unfinished(key, key in self.unfinished)
        if mode is Mode.LEVEL:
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
        if result.stars:
            self.best_seconds[result.key] = min(result.seconds, self.best_seconds.get(result.key, result.seconds))
            if result.mode is Mode.DAILY and result.label not in self.daily.setdefault(result.kind, []):
                self.daily[result.kind].append(result.label)

    def note_rush(self, kind: str, when: str, solved: int) -> None:
        scores = self.rush.get(kind, {}) | {when: solved}
        self.rush[kind] = dict(sorted(scores.items(), key=lambda score: (-score[1], score[0]))[:RUSH_PLACES])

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

    def daily_dates(self) -> set[str]:
        return {day for days in self.daily.values() for day in days}


def _are_keys(keys: Iterable[str]) -> bool:
    """Keys name files, so they must be nothing but keys."""
    return all(key.isascii() and key.isalnum() for key in keys)


def _read_progress(table: Table, version: int) -> Progress:
    progress = checked(Progress, table)
    require(
        current=_are_keys(filter(None, [progress.current])),
        to_rebuild=progress.to_rebuild in (NOTHING, UNFINISHED, EVERYTHING),
        unfinished=_are_keys(progress.unfinished),
        last_level=_are_keys(progress.last_level.values()),
        my_puzzles=_are_keys(progress.my_puzzles),
        stars=max(progress.stars.values(), default=0) <= 3,
    )
    if version == 1:
        progress.to_rebuild = UNFINISHED
    return progress


PROGRESS_FILE, PROGRESS_TYPE = "progress.toml", FileType(_read_progress, vars)
