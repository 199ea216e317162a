"""Generated puzzles, made ahead so that the next one is ready when it is wanted."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from game.generate.offers import themes_at
from game.generate.themes import Theme
from game.play.jobs import Job, Jobs, Urgency
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.puzzle import PuzzleError
from game.words import _

MAKING_SECONDS = 180
_THEMED_SEEDS = 3
_MOST_SUPPLIES = 40


class Terms(NamedTuple):
    kind: str
    cols: int
    rows: int
    tier: str
    theme: Theme | None = None
    seed: str = ""  # With one, the terms name a single puzzle.

    def with_theme(self, wanted: str | None) -> "Terms":
        """That theme where it is offered on these terms, and else none."""
        offered = themes_at(KINDS[self.kind], self.cols, self.rows, self.tier)
        return self._replace(theme=next((theme for theme in offered if theme == wanted), None))


def make(terms: Terms, report: Callable[[float], None] = lambda share: None) -> Level:
    """A seed can be unlucky, so others follow from it until one gives a puzzle. In the end the theme gives way."""
    from game.generate.generator import check_request, generate  # Only a worker needs the engine.

    kind = KINDS[terms.kind]
    tries = 0
    check_request(kind, terms.rows, terms.cols)
    while True:
        with suppress(PuzzleError):
            theme = terms.theme if tries < _THEMED_SEEDS else None
            return generate(kind, terms.rows, terms.cols, terms.tier, terms.seed + "+" * tries, report, theme)
        tries += 1


class Supply:
    """The puzzles of one set of terms."""

    def __init__(self, jobs: Jobs, terms: Terms, random: Random) -> None:
        self._jobs = jobs
        self._terms = terms
        self._random = random
        self._ready: deque[Level] = deque()
        self._job: Job | None = None
        self._wanted = 0
        self.has_failed = False

    @property
    def progress(self) -> float:
        return self._job.progress if self._job else 1.0

    @property
    def first(self) -> Level | None:
        return self._ready[0] if self._ready else None

    def keep_ready(self, count: int) -> None:
        """With 0 the making stops, and what is made stays."""
        self._wanted = count
        self.has_failed = False
        if not count:
            self._jobs.cancel(self._job)
            self._job = None
        self._refill()

    def take(self) -> Level | None:
        """If none is ready, the one in the making becomes urgent."""
        level = self.first
        if level and not self._terms.seed:
            self._ready.popleft()
        self._refill()
        if level is None and self._job:
            self._job.urgency = Urgency.AWAITED
        return level

    def _refill(self) -> None:
        if self._job is None and len(self._ready) < self._wanted and not self.has_failed:
            work = partial(make, self._terms._replace(seed=self._terms.seed or str(self._random.getrandbits(48))))
            too_slow = _("No puzzle of that size and tier was found in time. Please try again, or a smaller one.")
            job = Job(work, self._arrived, self._failed, Urgency.SPARE_TIME, MAKING_SECONDS, too_slow, reports=True)
            self._job = self._jobs.submit(job)

    def _arrived(self, level: Level) -> None:
        self._ready.append(level)
        self._job = None
        self._refill()

    def _failed(self) -> None:
        self.has_failed = True
        self._job = None


class Stock:
    """All that has been made ahead. It outlasts the scenes that order it."""

    def __init__(self, jobs: Jobs, random: Random) -> None:
        self._jobs = jobs
        self._random = random
        self._supplies: dict[Terms, Supply] = {}
        self._orders: dict[Terms, int] = {}

    def supply(self, terms: Terms) -> Supply:
        if terms not in self._supplies:
            idle = [each for each in self._supplies if each not in self._orders]
            for each in idle[:-_MOST_SUPPLIES]:
                del self._supplies[each]
            self._supplies[terms] = Supply(self._jobs, terms, self._random)
        return self._supplies[terms]

    def first(self, terms: Terms) -> Level | None:
        return supply.first if (supply := self._supplies.get(terms)) else None

    def order(self, orders: dict[Terms, int]) -> None:
        """How many to keep ready of each, the first wanted first. All other making stops."""
        before = self._orders
        self._orders = orders
        for terms in reversed([terms for terms in before if terms not in orders]):
            self._supplies[terms].keep_ready(0)
        for terms, count in orders.items():
            if before.get(terms) != count:
                self.supply(terms).keep_ready(count)
