"""Generated puzzles, made ahead so that the next one is ready when it is wanted."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from game.background.jobs import Job, Jobs, Urgency
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.puzzle import PuzzleError
from game.words import _

MAKING_SECONDS = 180


class PuzzleSpec(NamedTuple):
    kind: str
    cols: int
    rows: int
    tier: str
    seed: str = ""  # With one, the spec names a single puzzle.


def make_level(spec: PuzzleSpec, report: Callable[[float], None] = lambda share: None) -> Level:
    """A seed can be unlucky, so others follow from it until one gives a puzzle."""
    from game.generate.generator import check_request, generate  # Only a worker needs the engine.

    kind = KINDS[spec.kind]
    seed = spec.seed
    check_request(kind, spec.rows, spec.cols)
    while True:
        with suppress(PuzzleError):
            return generate(kind, spec.rows, spec.cols, spec.tier, seed, report)
        seed += "+"


class PuzzleQueue:
    """A queue makes and holds the puzzles of one spec."""

    def __init__(self, jobs: Jobs, spec: PuzzleSpec, random: Random) -> None:
        self._jobs = jobs
        self._spec = spec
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
        if level and not self._spec.seed:
            self._ready.popleft()
        self._refill()
        if level is None and self._job:
            self._job.urgency = Urgency.AWAITED
        return level

    def _refill(self) -> None:
        if self._job is None and len(self._ready) < self._wanted and not self.has_failed:
            work = partial(make_level, self._spec._replace(seed=self._spec.seed or str(self._random.getrandbits(48))))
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


class PuzzlePool:
    """The pool holds all that has been made ahead. It outlasts the scenes that order it."""

    def __init__(self, jobs: Jobs, random: Random) -> None:
        self._jobs = jobs
        self._random = random
        self._queues: dict[PuzzleSpec, PuzzleQueue] = {}
        self._orders: dict[PuzzleSpec, int] = {}

    def queue(self, spec: PuzzleSpec) -> PuzzleQueue:
        if spec not in self._queues:
            self._queues[spec] = PuzzleQueue(self._jobs, spec, self._random)
        return self._queues[spec]

    def first(self, spec: PuzzleSpec) -> Level | None:
        return queue.first if (queue := self._queues.get(spec)) else None

    def order(self, orders: dict[PuzzleSpec, int]) -> None:
        """Sets how many of each to keep ready, the most wanted first. All other making stops."""
        before = self._orders
        self._orders = orders
        for spec in reversed([spec for spec in before if spec not in orders]):
            self._queues[spec].keep_ready(0)
        for spec, count in orders.items():
            if before.get(spec) != count:
                self.queue(spec).keep_ready(count)
