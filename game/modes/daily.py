"""Today's picture. Its four boards ship with the game, so the day is the same for everyone."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from game.content.drawings import week_title
from game.content.packs import Entry, daily_board, daily_with_key
from game.play.game import Game
from game.play.mode import Mode, Situation, board_subtitle
from game.progression.progress import Progress
from game.progression.streak import LATE, day_of, is_date, streak, streak_caption
from game.progression.wins import MOST_STARS, Win
from game.rules.grid import has_cell
from game.rules.kinds import kind_title_of
from game.rules.level import Grade
from game.rules.marks import UNDECIDED, completed
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIER_TITLES
from game.settings import DAILY_KINDS, Settings
from game.words import Words, _, clock_text, verbatim

FIRST_DAY = date(2027, 1, 4)
WEEKDAYS = (_("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday"), _("Friday"), _("Saturday"), _("Sunday"))
_GENTLE = "gentle"
_TOUGH = "tough"
# The earlier versions had a main and an easy daily, and then seven rungs. None of those was a picture.
_WHICH = re.compile(f"(easy|({_GENTLE}|{_TOUGH}|rung-[0-9])( {LATE})?)?")
_SQUARES = 15
_SQUARES_A_LINE = 5
_LONG_PAUSE = 20


def subject_of(day: date) -> Words:
    """Returns the theme of the pictures of that day's week."""
    return week_title((day - FIRST_DAY).days // 7)


class Daily(NamedTuple):
    day: date
    kind: str
    is_tough: bool

    @staticmethod
    def chosen(day: date, settings: Settings) -> "Daily":
        return Daily(day, settings.daily_kind, settings.tough_daily)

    @staticmethod
    def labelled(label: str, kind: str) -> "Daily | None":
        day, which, *_late = [*label.split(), ""]
        is_a_picture = which in (_GENTLE, _TOUGH) and kind in DAILY_KINDS
        return Daily(date.fromisoformat(day), kind, which == _TOUGH) if is_a_picture and is_date(day) else None

    @staticmethod
    def of(entry: Entry) -> "Daily":
        return Daily(FIRST_DAY + timedelta(entry.day), entry.kind, entry.tier not in ("starter", "easy"))

    @property
    def number(self) -> int:
        return (self.day - FIRST_DAY).days

    @property
    def entry(self) -> Entry:
        return daily_board(self.number, self.kind, self.is_tough)

    def mode(self, today: date | None) -> "DailyMode":
        """Only a board that is begun on its own day counts for the streak."""
        which = _TOUGH if self.is_tough else _GENTLE
        return DailyMode(self.day, which if self.day == today else f"{which} {LATE}", self.entry)


def solved_dailies(progress: Progress) -> dict[date, list[Daily]]:
    found: dict[date, list[Daily]] = {}
    for daily in filter(None, (Daily.labelled(label, kind) for kind, label in sorted(progress.wins.dailies))):
        found.setdefault(daily.day, []).append(daily)
    return found


def _how_it_went(game: Game) -> list[str]:
    """Each square is a stretch of the solve, in order of time, so none tells of a place on the board."""
    solution = completed(game.marks)
    squares = []
    moves = game.moves[: game.done]
    for at in range(_SQUARES):
        first = at * len(moves) // _SQUARES
        stretch = moves[first : max(first + 1, (at + 1) * len(moves) // _SQUARES)]
        changes = [change for move in stretch for each in (*move.undone, move) for change in each.changes]
        times = [move.seconds or 0 for move in (*moves[first - 1 : first], *stretch)]
        if any(has_cell(game.hinted, cell) for cell, _mark in changes):
            squares.append("🟪")
        elif any(mark not in (UNDECIDED, solution[cell]) for cell, mark in changes):
            squares.append("🟥")
        else:
            squares.append("🟨" if any(end - start > _LONG_PAUSE for start, end in pairwise(times)) else "🟩")
    return ["".join(squares[start : start + _SQUARES_A_LINE]) for start in range(0, _SQUARES, _SQUARES_A_LINE)]


@dataclass(frozen=True)
class DailyMode(Mode):
    own_day: date
    which: str  # Which of the day's boards, and whether it was begun on another day.
    board: Entry | None = field(default=None, compare=False)

    name = "daily"

    @property
    def label(self) -> str:
        return f"{self.day} {self.which}".strip()

    @classmethod
    def from_label(cls, label: str, puzzle: Puzzle) -> Mode:
        day, _space, which = label.partition(" ")
        if not (is_date(day) and _WHICH.fullmatch(which)):
            raise ValueError(label)
        return cls(date.fromisoformat(day), which, daily_with_key(puzzle.key))

    @property
    def entry(self) -> Entry | None:
        return self.board

    @property
    def day(self) -> date:
        return self.own_day

    @property
    def caption(self) -> Words:
        return verbatim(self.day.isoformat())

    def heading(self, puzzle: Puzzle, grade: Grade | None) -> tuple[Words, Words]:
        """The week's theme says what sort of picture is hidden."""
        if not self.board:
            return super().heading(puzzle, grade)
        return subject_of(self.day), board_subtitle(WEEKDAYS[self.day.weekday()], puzzle, grade)

    def described(self, win: Win) -> Win:
        return super().described(win)._replace(daily=self.label)

    def next_board(self, situation: Situation) -> None:
        return None


def result_to_share(game: Game, progress: Progress, today: date) -> str:
    """Returns a few lines to paste in a chat. The days before the first have no number."""
    day = day_of(game.win.daily)
    number = (date.fromisoformat(day) - FIRST_DAY).days
    stars = game.stars or 0
    board = _("{kind} · {name}", kind=kind_title_of(game.puzzle), name=TIER_TITLES.get(game.win.tier, "?"))
    days = streak_caption(streak(progress.streak_days, today))
    lines = [
        f"Shakawake {f'#{number}' if number >= 0 else day} · {board}",
        f"{'★' * stars}{'☆' * (MOST_STARS - stars)} {clock_text(game.seconds)} · {days}",
    ]
    return "\n".join([*lines, *_how_it_went(game)])
