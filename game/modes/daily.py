"""The daily puzzles, which are made from the date alone."""

from dataclasses import dataclass
from datetime import date

from game.generate.offers import sizes_for
from game.generate.themes import PuzzleTheme
from game.play.mode import GeneratedBoard, Mode, Offer, Place, Situation, Tile
from game.play.puzzle_pool import PuzzleSpec
from game.progression.progress import Progress, Result
from game.progression.streak import is_date, streak, streak_caption
from game.rules.kinds import KINDS
from game.rules.puzzle import Puzzle
from game.words import Words, _

_EASY_SUFFIX = " easy"
_EASY_BOARD = (6, 6, "easy", None)
# From Monday to Sunday: columns, rows, tier and theme. A kind that cannot have one of them takes the nearest.
_WEEK = (
    (7, 7, "medium", None),
    (8, 8, "medium", PuzzleTheme.ONE_NUMBER),
    (8, 8, "medium", PuzzleTheme.SYMMETRIC),
    (10, 10, "medium", PuzzleTheme.GRAND),
    (8, 8, "hard", None),
    (10, 10, "hard", PuzzleTheme.SYMMETRIC),
    (18, 10, "medium", PuzzleTheme.GRAND),
)


@dataclass(frozen=True)
class DailyMode(Mode):
    day: date
    is_easy: bool  # Each day has an easy one beside its main one.

    name = "daily"
    shows_the_week = True

    @property
    def label(self) -> str:
        return self.day.isoformat() + (_EASY_SUFFIX if self.is_easy else "")

    @classmethod
    def from_label(cls, label: str, puzzle: Puzzle) -> Mode:
        day = label.removesuffix(_EASY_SUFFIX)
        if not is_date(day):
            raise ValueError(label)
        return cls(date.fromisoformat(day), is_easy=day != label)

    @classmethod
    def tile(cls, kind: str) -> Tile:
        return Tile(_("Daily"), "daily", Place.DAILIES)

    @property
    def caption(self) -> Words:
        return _("Daily, {date}", date=self.day.isoformat())

    def board_of(self, kind: str) -> GeneratedBoard:
        cols, rows, tier, theme = _EASY_BOARD if self.is_easy else _WEEK[self.day.weekday()]
        if (cols, rows) not in sizes_for(KINDS[kind]):
            cols = rows
        return GeneratedBoard(self, PuzzleSpec(kind, cols, rows, tier, seed=f"daily {self.label}").with_theme(theme))

    def is_solved(self, kind: str, progress: Progress) -> bool:
        return self.label in progress.daily.get(kind, ())

    def note_win(self, progress: Progress, result: Result) -> None:
        super().note_win(progress, result)
        if result.stars and not self.is_solved(result.kind, progress):
            progress.daily[result.kind] = [*progress.daily.get(result.kind, ()), self.label]

    def win_remark(self, situation: Situation) -> Words:
        return streak_caption(streak(situation.progress.daily_dates(), situation.today))

    def next_offer(self, situation: Situation, is_first_win: bool) -> Offer:
        return Offer(_("More dailies"), Place.DAILIES)
