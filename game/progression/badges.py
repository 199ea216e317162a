"""The badges. All are read off the progress, so older results count too."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.content.chapters import chapters
from game.content.packs import SHOWPIECES
from game.progression.journey import dawn_over, is_lit
from game.progression.progress import Progress
from game.progression.streak import longest_streak
from game.progression.wins import MOST_STARS, Credit, Win
from game.rules.kinds import KINDS
from game.words import Words, _


class Feats:
    """Feats are what the badges count. Only the player's own work is one."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress

    @cached_property
    def solved(self) -> list[Win]:
        return [win for win in self.progress.wins if win.is_own_work]

    @cached_property
    def _perfect(self) -> list[Win]:
        return [win for win in self.solved if win.stars == MOST_STARS and win.credit == Credit.CLEAN]

    def boards(self, pack: str = "") -> int:
        return len({win.key for win in self.solved if pack in ("", win.pack)})

    def perfect(self, tier: str = "") -> int:
        return len({win.key for win in self._perfect if tier in ("", win.tier)})

    def houses(self) -> int:
        return sum(is_lit(chapter, self.progress) for chapter in chapters())

    def perfect_houses(self) -> int:
        perfect = {win.key for win in self._perfect}
        return sum(all(entry.key in perfect for entry in chapter.boards) for chapter in chapters())

    def districts(self) -> int:
        return sum(dawn_over(kind, self.progress) == 1 for kind in KINDS)

    def streak(self) -> int:
        return longest_streak(self.progress.streak_days)

    def nights(self) -> int:
        return max(map(self.progress.nights_won, KINDS))

    def rush_boards(self) -> int:
        oldest = (boards for runs in self.progress.earlier.rush.values() for boards in runs.values())
        return max([0, *oldest, *(run.boards for runs in self.progress.rush_runs.values() for run in runs)])

    def earlier(self, name: str) -> int:
        return int(self.progress.earlier.totals.get(name, 0))


class Badge(NamedTuple):
    name: str
    icon: str
    title: Words
    feat: Words
    goal: int
    count: Callable[[Feats], int]


BADGES = (
    Badge("first-light", "lamp", _("First light"), _("Solve a puzzle"), 1, Feats.boards),
    Badge("regular", "footprints", _("Night walker"), _("Solve 50 puzzles yourself"), 50, Feats.boards),
    Badge("devoted", "mountain", _("Devoted"), _("Solve 500 puzzles yourself"), 500, Feats.boards),
    Badge("perfect-ten", "star", _("Perfect ten"), _("Earn three stars on 10 puzzles"), 10, Feats.perfect),
    Badge("perfect-hundred", "gem", _("Jeweller"), _("Earn three stars on 100 puzzles"), 100, Feats.perfect),
    Badge("house", "house", _("Housewarming"), _("Wake a resident"), 1, Feats.houses),
    Badge("street", "building-2", _("Lamplighter"), _("Light 6 houses"), 6, Feats.houses),
    Badge("spotless", "sparkles", _("Spotless"), _("Earn every star of a house"), 1, Feats.perfect_houses),
    Badge("district", "sunrise", _("Sunrise"), _("Light every house of a district"), 1, Feats.districts),
    Badge("town", "sun", _("Good morning"), _("Wake all six districts"), 6, Feats.districts),
    Badge("traveller", "compass", _("Traveller"), _("Solve a level of six kinds"), 6,
          lambda feats: len({win.kind for win in feats.solved if win.pack})),
    Badge("medium", "flag", _("Finding your feet"), _("Earn three stars on a medium level"), 1,
          lambda feats: feats.perfect("medium")),
    Badge("hard", "swords", _("Hard won"), _("Earn three stars on a hard level"), 1,
          lambda feats: feats.perfect("hard")),
    Badge("expert", "crown", _("Master"), _("Earn three stars on an expert level"), 1,
          lambda feats: feats.perfect("expert")),
    Badge("showpieces", "landmark", _("Collector"), _("Solve 10 showpieces"), 10,
          lambda feats: feats.boards(SHOWPIECES)),
    Badge("three-days", "calendar-check", _("Back again"), _("Keep a streak of 3 days"), 3, Feats.streak),
    Badge("week", "flame", _("A full week"), _("Keep a streak of 7 days"), 7, Feats.streak),
    Badge("month", "calendar-heart", _("Daily bread"), _("Keep a streak of 30 days"), 30, Feats.streak),
    Badge("first-night", "trophy", _("Up all night"), _("Win a night run"), 1, Feats.nights),
    Badge("tenth-night", "clover", _("Night owl"), _("Win the tenth night"), 10, Feats.nights),
)  # fmt: skip
# These can no longer be earned, so only those who have them see them.
_RETIRED = (
    Badge("rush", "zap", _("Quick hands"), _("Solve 5 boards in one Rush"), 5, Feats.rush_boards),
    Badge("long-rush", "rabbit", _("Lightning"), _("Solve 15 boards in one Rush"), 15, Feats.rush_boards),
    Badge("combo", "layers", _("On a roll"), _("Reach a combo of 10 shapes"), 10,
          lambda feats: feats.earlier("combo")),
    Badge("long-combo", "rocket", _("Unstoppable"), _("Reach a combo of 40 shapes"), 40,
          lambda feats: feats.earlier("combo")),
    Badge("endless", "infinity", _("Just one more"), _("Reach a run of 10 in Endless"), 10,
          lambda feats: feats.earlier("endless_run")),
    Badge("scholar", "brain", _("Scholar"), _("Use 15 different techniques unaided"), 15,
          lambda feats: len(feats.progress.earlier.skills)),
)  # fmt: skip


def badge_counts(progress: Progress) -> dict[Badge, int]:
    """A badge that an earlier version gave stays, even if it would be counted otherwise now."""
    feats = Feats(progress)

    def count(badge: Badge) -> int:
        was_given = f"badge {badge.name}" in progress.earlier.rewards_told
        return badge.goal if was_given else min(badge.goal, badge.count(feats))

    return {badge: count(badge) for badge in BADGES} | {
        each: each.goal for each in _RETIRED if count(each) == each.goal
    }


def earned_badges(progress: Progress) -> list[Badge]:
    return [badge for badge, count in badge_counts(progress).items() if count == badge.goal]


@dataclass(frozen=True)
class WinReport:
    """What a win has changed. It is worked out when it is asked for, as the winning move's frame has enough to do."""

    before: Progress
    after: Progress
    key: str

    @property
    def is_first(self) -> bool:
        return bool(self.after.stars.get(self.key)) and not self.before.stars.get(self.key)

    @property
    def is_best_time(self) -> bool:
        earlier = self.before.best_seconds.get(self.key)
        return earlier is not None and self.after.best_seconds[self.key] < earlier

    @cached_property
    def new_badges(self) -> list[Badge]:
        had = earned_badges(self.before)
        return [badge for badge in earned_badges(self.after) if badge not in had]
