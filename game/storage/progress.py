"""What the player has achieved. Puzzles are named by their key, so levels can be re-sorted."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.play.game import Game, Mode
from game.storage.fields import checked
from game.storage.folder import DamagedError, Table

RUSH_PLACES = 5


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
        if mode is Mode.LEVEL:
            self.last_level[kind] = key
        elif mode is Mode.IMPORTED:
            self.my_puzzles.setdefault(key, now)

    def note_result(self, result: Result) -> None:
        self.stars[result.key] = max(result.stars, self.stars.get(result.key, 0))
        if result.stars:
            self.best_seconds[result.key] = min(result.seconds, self.best_seconds.get(result.key, result.seconds))
            if result.mode is Mode.DAILY and result.label not in self.daily.setdefault(result.kind, []):
                self.daily[result.kind].append(result.label)
        self.count(f"{result.mode}_wins")
        self.count("seconds", result.seconds)

    def note_rush(self, kind: str, when: str, solved: int) -> None:
        scores = self.rush.get(kind, {}) | {when: solved}
        self.rush[kind] = dict(sorted(scores.items(), key=lambda score: (-score[1], score[0]))[:RUSH_PLACES])

    def note_lesson(self, kind: str) -> None:
        self.lessons_offered = sorted({*self.lessons_offered, kind})

    def note_technique(self, name: str) -> None:
        self.techniques_met = sorted({*self.techniques_met, name})

    def forget_puzzle(self, key: str) -> None:
        self.my_puzzles.pop(key, None)

    def count(self, name: str, amount: float = 1) -> None:
        self.totals[name] = round(self.totals.get(name, 0) + amount, 1)

    def daily_dates(self) -> set[str]:
        return {day for days in self.daily.values() for day in days}


def read_progress(table: Table) -> Progress:
    progress = checked(Progress, table)
    # Keys name files, so they must be nothing but keys.
    keys = [*progress.my_puzzles, *progress.last_level.values(), *filter(None, [progress.current])]
    if max(progress.stars.values(), default=0) > 3 or not all(key.isascii() and key.isalnum() for key in keys):
        raise DamagedError
    return progress
