"""Generated puzzles, made ahead so that the next one is ready when it is wanted."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random

from game.generate.generator import Level, Progress, generate
from game.play.worker import Job, Worker
from game.rules.kinds import Kind

Order = Callable[[Progress], Level]


def random_orders(kind: Kind, terms: Callable[[int], tuple[int, str]], random: Random) -> Iterator[Order]:
    """`terms` gives the side and the tier of the nth puzzle."""
    seed = random.getrandbits(48)
    for made in count():
        side, tier = terms(made)
        yield partial(generate, kind, side, side, tier, f"{seed}+{made}")


class Supply:
    def __init__(self, worker: Worker, orders: Iterator[Order], ahead: int = 1) -> None:
        self._worker, self._orders, self._ahead = worker, orders, ahead
        self._ready: deque[Level] = deque()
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
        is_wanted = self._job is None and len(self._ready) < self._ahead and not self.error
        if is_wanted and (order := next(self._orders, None)):
            self._job = self._worker.submit(Job(order, self._arrived, self._failed, reports=True))

    def _arrived(self, level: Level) -> None:
        self._ready.append(level)
        self._job = None
        self._refill()

    def _failed(self, message: str) -> None:
        self.error, self._job = message, None
