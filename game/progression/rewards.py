"""Skins and tunes that stars unlock, and badges. All are read off the progress, so older results count too."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from game.content.chapters import chapters
from game.content.packs import PACKS, SHOWPIECES, Entry, levels_in
from game.progression.journey import dawn_over, is_lit
from game.progression.progress import Progress
from game.progression.streak import longest_streak
from game.rules.kinds import KINDS
from game.words import Words, _


class Unlock(NamedTuple):
    name: str
    title: Words
    stars: int


SKINS = (
    Unlock("", _("Classic"), 0),
    Unlock("parchment", _("Parchment"), 12),
    Unlock("garden", _("Garden"), 45),
    Unlock("harbour", _("Harbour"), 120),
    Unlock("plum", _("Plum"), 250),
    Unlock("brass", _("Brass"), 500),
)
TUNES = (
    Unlock("", _("The district's own"), 0),
    Unlock("music-box", _("Music box"), 27),
    Unlock("festival", _("Festival"), 80),
    Unlock("dawn", _("Dawn"), 180),
)


def stars_of(progress: Progress) -> int:
    return sum(progress.stars.values())


class Feats:
    """Feats are what the badges count."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress

    @cached_property
    def solved(self) -> list[Entry]:
        packs = map(levels_in, PACKS) if self.progress.stars else ()
        return [entry for pack in packs for entry in pack if self.progress.stars.get(entry.key)]

    @cached_property
    def _by_stars(self) -> Counter[int]:
        return Counter(self.progress.stars.values())

    def boards(self, least_stars: int = 1) -> int:
        return sum(count for stars, count in self._by_stars.items() if stars >= least_stars)

    def perfect_in(self, tier: str) -> int:
        return sum(entry.tier == tier and self.progress.stars[entry.key] == 3 for entry in self.solved)

    def houses(self) -> int:
        return sum(is_lit(chapter, self.progress) for chapter in chapters())

    def perfect_houses(self) -> int:
        stars = self.progress.stars
        return sum(all(stars.get(entry.key) == 3 for entry in chapter.boards) for chapter in chapters())

    def districts(self) -> int:
        return sum(dawn_over(kind, self.progress) == 1 for kind in KINDS)

    def streak(self) -> int:
        return longest_streak(self.progress.daily_dates())

    def record(self, name: str) -> int:
        return int(self.progress.totals.get(name, 0))

    def rush_boards(self) -> int:
        older = (boards for runs in self.progress.rush.values() for boards in runs.values())
        return max(self.record("rush_boards"), max(older, default=0))


class Badge(NamedTuple):
    name: str
    icon: str
    title: Words
    feat: Words
    goal: int
    count: Callable[[Feats], int]

    @property
    def reward_name(self) -> str:
        return f"badge {self.name}"


BADGES = (
    Badge("first-light", "lamp", _("First light"), _("Solve a puzzle"), 1, Feats.boards),
    Badge("regular", "footprints", _("Night walker"), _("Solve 50 puzzles"), 50, Feats.boards),
    Badge("devoted", "mountain", _("Devoted"), _("Solve 500 puzzles"), 500, Feats.boards),
    Badge("perfect-ten", "star", _("Perfect ten"), _("Earn three stars on 10 puzzles"), 10,
          lambda feats: feats.boards(3)),
    Badge("perfect-hundred", "gem", _("Jeweller"), _("Earn three stars on 100 puzzles"), 100,
          lambda feats: feats.boards(3)),
    Badge("house", "house", _("Housewarming"), _("Beat a boss and light its house"), 1, Feats.houses),
    Badge("street", "building-2", _("Lamplighter"), _("Light 6 houses"), 6, Feats.houses),
    Badge("spotless", "sparkles", _("Spotless"), _("Earn every star of a chapter"), 1, Feats.perfect_houses),
    Badge("district", "sunrise", _("Sunrise"), _("Light every house of a district"), 1, Feats.districts),
    Badge("town", "sun", _("Good morning"), _("Wake all six districts"), 6, Feats.districts),
    Badge("traveller", "compass", _("Traveller"), _("Solve a level of six kinds"), 6,
          lambda feats: len({entry.kind for entry in feats.solved})),
    Badge("medium", "flag", _("Finding your feet"), _("Earn three stars on a medium level"), 1,
          lambda feats: feats.perfect_in("medium")),
    Badge("hard", "swords", _("Hard won"), _("Earn three stars on a hard level"), 1,
          lambda feats: feats.perfect_in("hard")),
    Badge("expert", "crown", _("Master"), _("Earn three stars on an expert level"), 1,
          lambda feats: feats.perfect_in("expert")),
    Badge("showpieces", "landmark", _("Collector"), _("Solve 10 showpieces"), 10,
          lambda feats: sum(entry.pack == SHOWPIECES for entry in feats.solved)),
    Badge("three-days", "calendar-check", _("Back again"), _("Keep a streak of 3 days"), 3, Feats.streak),
    Badge("week", "flame", _("A full week"), _("Keep a streak of 7 days"), 7, Feats.streak),
    Badge("month", "calendar-heart", _("Daily bread"), _("Keep a streak of 30 days"), 30, Feats.streak),
    Badge("combo", "layers", _("On a roll"), _("Reach a combo of 10 shapes"), 10, lambda feats: feats.record("combo")),
    Badge("long-combo", "rocket", _("Unstoppable"), _("Reach a combo of 40 shapes"), 40,
          lambda feats: feats.record("combo")),
    Badge("rush", "zap", _("Quick hands"), _("Solve 5 boards in one Rush"), 5, Feats.rush_boards),
    Badge("long-rush", "rabbit", _("Lightning"), _("Solve 15 boards in one Rush"), 15, Feats.rush_boards),
    Badge("endless", "infinity", _("Just one more"), _("Reach a run of 10 in Endless"), 10,
          lambda feats: feats.record("endless_run")),
    Badge("scholar", "brain", _("Scholar"), _("Use 15 different techniques unaided"), 15,
          lambda feats: len(feats.progress.skills)),
)  # fmt: skip


class Reward(NamedTuple):
    """This is an earned badge, skin or tune, as it is announced."""

    name: str
    icon: str
    sort: Words
    title: Words


def badge_counts(progress: Progress) -> dict[Badge, int]:
    """A badge that was announced stays, even if the level that earned it has since moved to another tier."""
    feats = Feats(progress)
    return {
        badge: badge.goal if badge.reward_name in progress.rewards_told else min(badge.goal, badge.count(feats))
        for badge in BADGES
    }


def earned_rewards(progress: Progress) -> list[Reward]:
    stars = stars_of(progress)
    badges = [badge for badge, count in badge_counts(progress).items() if count == badge.goal]
    return [
        *(Reward(each.reward_name, each.icon, _("New badge"), each.title) for each in badges),
        *(
            Reward(f"skin {each.name}", "palette", _("New board skin"), each.title)
            for each in SKINS[1:]
            if each.stars <= stars
        ),
        *(Reward(f"tune {each.name}", "music", _("New tune"), each.title) for each in TUNES[1:] if each.stars <= stars),
    ]


def next_unlock(progress: Progress) -> Unlock | None:
    stars = stars_of(progress)
    return min((each for each in (*SKINS, *TUNES) if each.stars > stars), key=lambda each: each.stars, default=None)
