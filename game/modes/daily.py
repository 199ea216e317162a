"""Today's puzzle. It is made from the date, so it is the same for everyone who chooses the same board."""

import re
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from game.play.mode import GeneratedBoard, Mode, Situation
from game.play.puzzle_pool import PuzzleSpec
from game.play.scoring import clock_text
from game.progression.progress import Progress
from game.progression.streak import LATE, is_date, streak, streak_caption
from game.progression.wins import MOST_STARS, Win
from game.rules.kinds import KINDS
from game.rules.puzzle import Puzzle
from game.settings import Settings
from game.words import Words, verbatim

# The earlier versions had a main and an easy daily, and then seven rungs.
_WHICH = re.compile(f"(easy|(gentle|tough|rung-[0-9])( {LATE})?)?")
_SHAPES = {"gentle": (6, "starter"), "tough": (9, "medium")}  # A side and a tier.
# From Monday to Sunday, the columns and rows that a day adds.
_GROWTH = ((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (2, 1), (2, 2))


class Daily(NamedTuple):
    day: date
    kind: str
    is_tough: bool

    @staticmethod
    def chosen(day: date, settings: Settings) -> "Daily":
        return Daily(day, settings.daily_kind, settings.tough_daily)

    @property
    def _which(self) -> str:
        return "tough" if self.is_tough else "gentle"

    def is_solved(self, progress: Progress) -> bool:
        label = f"{self.day} {self._which}"
        return not progress.wins.dailies.isdisjoint({(self.kind, label), (self.kind, f"{label} {LATE}")})

    def board(self, today: date) -> GeneratedBoard:
        side, tier = _SHAPES[self._which]
        cols, rows = (side + more for more in _GROWTH[self.day.weekday()])
        mode = DailyMode(self.day, f"{self._which} {LATE}" if self.day < today else self._which)
        return GeneratedBoard(mode, PuzzleSpec(self.kind, cols, rows, tier, f"daily {self.day} {self._which}"))


@dataclass(frozen=True)
class DailyMode(Mode):
    day: date
    which: str  # Which of the day's boards, and whether it was begun after its day.

    name = "daily"

    @property
    def label(self) -> str:
        return f"{self.day} {self.which}".strip()

    @classmethod
    def from_label(cls, label: str, puzzle: Puzzle) -> Mode:
        day, _space, which = label.partition(" ")
        if not (is_date(day) and _WHICH.fullmatch(which)):
            raise ValueError(label)
        return cls(date.fromisoformat(day), which)

    @property
    def caption(self) -> Words:
        return verbatim(self.day.isoformat())

    def described(self, win: Win) -> Win:
        return win._replace(daily=self.label)

    def result_to_share(self, situation: Situation) -> str:
        """It tells nothing of the board but its size."""
        puzzle = situation.puzzle
        progress = situation.progress
        stars = progress.stars.get(puzzle.key, 0)
        seconds = progress.best_seconds.get(puzzle.key)
        parts = [
            f"Shakawake {self.day}",
            f"{KINDS[puzzle.kind].title} {puzzle.cols}×{puzzle.rows}",
            "★" * stars + "☆" * (MOST_STARS - stars) + ("" if seconds is None else f" {clock_text(seconds)}"),
            str(streak_caption(streak(progress.streak_days, situation.today))),
        ]
        return " · ".join(parts)

    def next_board(self, situation: Situation) -> None:
        return None
