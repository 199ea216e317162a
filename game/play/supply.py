"""Generated puzzles, made ahead so that the next one is ready when it is wanted."""

from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random

from game.generate.generator import Level, generate
from game.play.worker import Job, Worker
from game.rules.kinds import Kind


class Supply:
    def __init__(
        self,
        worker: Worker,
        kind: Kind,
        terms: Callable[[int], tuple[int, str]],
        random: Random,
        ahead: int = 1,
    ) -> None:
        """`terms` gives the side and the tier of the nth puzzle."""
        self._worker, self._kind, self._terms, self._random, self._ahead = worker, kind, terms, random, ahead
        self._ready: deque[Level] = deque()
        self._made = 0
        self._job: Job | None = None
        self.error = ""
        self._refill()

    @property
    def progress(self) -> float:
        return self._job.progress if self._job else 1.0

    def take(self) -> Level | None:
        level = self._ready.popleft() if self._ready else None
        self._refill()
        return level

    def close(self) -> None:
        self._worker.cancel(self._job)
        self._job = None

    def _refill(self) -> None:
        if self._job is None and len(self._ready) < self._ahead and not self.error:
            side, tier = self._terms(self._made)
            work = partial(generate, self._kind, side, side, tier, str(self._random.getrandbits(48)))
            self._job = self._worker.submit(Job(work, self._arrived, self._failed, reports=True))

    def _arrived(self, level: Level) -> None:
        self._ready.append(level)
        self._made, self._job = self._made + 1, None
        self._refill()

    def _failed(self, message: str) -> None:
        self.error, self._job = message, None
