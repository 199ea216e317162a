"""The dailies. Each day has one puzzle on each rung of each kind, made from the date, and a player gets their rung."""

import re
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from game.content.curriculum import stages
from game.generate.themes import PuzzleTheme
from game.play.mode import GeneratedBoard, Mode, Offer, Place, Situation, Tile
from game.play.puzzle_pool import PuzzleSpec
from game.play.scoring import clock_text
from game.progression.knowledge import known_techniques
from game.progression.progress import MOST_STARS, Progress, Result
from game.progression.streak import LATE, day_of, is_date, streak, streak_caption
from game.rules import rooms
from game.rules.kinds import KINDS
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.words import Words, _

# The dailies of saves up to version 2 have no rung: they were a day's main one, or its easy one.
_WHICH = re.compile(f"(easy|rung-[0-9]( {LATE})?)?")
_BOARDS_TO_JOIN_IN = 3  # A kind takes its turn once the player has won so many of its boards.
# From Monday to Sunday. A small board has none.
_THEMES = (None, PuzzleTheme.ONE_NUMBER, PuzzleTheme.SYMMETRIC, None, None, PuzzleTheme.SYMMETRIC, PuzzleTheme.GRAND)
# Likewise, the columns and rows that a day adds. Small boards of one shape have too few solutions to stay fresh.
_GROWTH = ((0, 0), (1, 0), (0, 1), (2, 0), (0, 2), (1, 1), (2, 1))


class _Rung(NamedTuple):
    least_level: float
    side: int  # Before the day adds to it.
    tier: str
    reach: float  # The share of the kind's curriculum that it may need.
    difficulty: float | None = None  # Small boards vary so much that it pays to choose among a few.


_RUNGS = (
    _Rung(0, 5, "starter", 0, difficulty=8.5),
    _Rung(12, 6, "easy", 0.15, difficulty=13),
    _Rung(20, 6, "easy", 0.3, difficulty=20),
    _Rung(28, 7, "easy", 0.45, difficulty=28),
    _Rung(36, 7, "medium", 0.65),
    _Rung(45, 9, "medium", 0.75),
    _Rung(58, 9, "hard", 0.85),
)


def _techniques_on(rung: _Rung, kind: str) -> frozenset[TechniqueId]:
    """Of a later stage only the main technique counts, as a player may never have met its rare relatives."""
    first, *later = stages(kind)[: max(1, round(rung.reach * len(stages(kind))))]
    return frozenset(first).union(stage[0] for stage in later)


def _rung_for(kind: str, progress: Progress) -> int:
    known = known_techniques(kind, progress)
    level = progress.rating(kind).level
    fits = (rung.least_level <= level and len(_techniques_on(rung, kind) - known) <= 1 for rung in _RUNGS)
    return max(number for number, does_fit in enumerate(fits) if does_fit)


class Daily(NamedTuple):
    """This is a day's puzzle of one kind, as it stands for the player."""

    day: date
    kind: str

    @property
    def name(self) -> str:
        return f"{self.day} {self.kind}"

    def is_solved(self, progress: Progress) -> bool:
        return self.day.isoformat() in map(day_of, progress.daily.get(self.kind, ()))

    def key(self, progress: Progress) -> str:
        """Returns the key of its puzzle, once that has been opened."""
        return progress.daily_games.get(self.name, "")

    def is_begun(self, progress: Progress) -> bool:
        return self.key(progress) in progress.unfinished and not self.is_solved(progress)

    def board(self, progress: Progress, today: date) -> GeneratedBoard:
        number = _rung_for(self.kind, progress)
        rung = _RUNGS[number]
        which = f"rung-{number}"
        cols, rows = (rung.side + more for more in _GROWTH[self.day.weekday()])
        if KINDS[self.kind].uses(rooms.stars_per_line):
            cols = rows = rung.side
        spec = PuzzleSpec(
            self.kind, cols, rows, rung.tier,
            seed=f"daily {self.day} {which}",
            techniques=_techniques_on(rung, self.kind), difficulty=rung.difficulty,
        )  # fmt: skip
        mode = DailyMode(self.day, f"{which} {LATE}" if self.day < today else which)
        return GeneratedBoard(mode, spec.with_theme(_THEMES[self.day.weekday()]))

    def result_to_share(self, puzzle: Puzzle, progress: Progress, today: date) -> str:
        """It tells nothing of the board but its size."""
        stars = progress.stars.get(puzzle.key, 0)
        seconds = progress.best_seconds.get(puzzle.key)
        parts = [
            f"Shakawake {self.day}",
            f"{KINDS[self.kind].title} {puzzle.cols}×{puzzle.rows}",
            "★" * stars + "☆" * (MOST_STARS - stars) + ("" if seconds is None else f" {clock_text(seconds)}"),
            str(streak_caption(streak(progress.daily_dates(), today))),
        ]
        return " · ".join(parts)


def daily_of(day: date, progress: Progress) -> Daily:
    """The kinds that the player plays take turns, but a daily that is solved or opened stays the day's."""
    dailies = [Daily(day, kind) for kind in KINDS]
    solved = [daily for daily in dailies if daily.is_solved(progress)]
    begun = [daily for daily in dailies if daily.is_begun(progress)]
    opened = [daily for daily in dailies if daily.key(progress)]
    if chosen := solved or begun or opened:
        return chosen[0]
    in_turn = [daily for daily in dailies if progress.rating(daily.kind).boards >= _BOARDS_TO_JOIN_IN] or dailies[:1]
    return in_turn[day.toordinal() % len(in_turn)]


@dataclass(frozen=True)
class DailyMode(Mode):
    day: date
    which: str  # Its rung, and whether it was begun after its day.

    name = "daily"
    shows_the_week = True

    @property
    def label(self) -> str:
        return f"{self.day} {self.which}".strip()

    @classmethod
    def from_label(cls, label: str, puzzle: Puzzle) -> Mode:
        day, _space, which = label.partition(" ")
        if not (is_date(day) and _WHICH.fullmatch(which)):
            raise ValueError(label)
        return cls(date.fromisoformat(day), which)

    @classmethod
    def tile(cls, kind: str) -> Tile:
        return Tile(_("Daily"), "daily", Place.DAILIES)

    @property
    def caption(self) -> Words:
        return _("Daily, {date}", date=self.day.isoformat())

    def note_opened(self, progress: Progress, puzzle: Puzzle, when: str) -> None:
        daily = Daily(self.day, puzzle.kind)
        if not daily.is_solved(progress):
            progress.daily_games[daily.name] = puzzle.key

    def note_win(self, progress: Progress, result: Result) -> None:
        super().note_win(progress, result)
        labels = progress.daily.get(result.kind, [])
        if result.stars and self.label not in labels:
            progress.daily[result.kind] = [*labels, self.label]

    def win_remark(self, situation: Situation) -> Words:
        return streak_caption(streak(situation.progress.daily_dates(), situation.today))

    def result_to_share(self, situation: Situation) -> str | None:
        puzzle = situation.puzzle
        daily = Daily(self.day, puzzle.kind)
        return daily.result_to_share(puzzle, situation.progress, situation.today) if situation.stars else None

    def next_offer(self, situation: Situation, is_first_win: bool) -> Offer:
        return Offer(_("See your lantern") if is_first_win and situation.stars else _("Home"), Place.HOME)

    def overview_offer(self, situation: Situation, is_first_win: bool) -> Offer:
        return Offer(_("Past days"), Place.DAILIES)
