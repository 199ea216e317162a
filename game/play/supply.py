"""Generated puzzles, made ahead so that the next one is ready when it is wanted."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from random import Random

from game.generate.generator import Level, Report, check_request, generate
from game.play.jobs import Job, Jobs, Urgency
from game.rules.kinds import KINDS
from game.rules.puzzle import PuzzleError
from game.words import _

MAKING_SECONDS = 180

Recipe = Callable[[Report], Level]


def make_square(kind: str, side: int, tier: str, seed: str, report: Report = lambda share: None) -> Level:
    """A seed can be unlucky, so others follow from it until one gives a puzzle."""
    check_request(KINDS[kind], side, side)
    while True:
        with suppress(PuzzleError):
            return generate(KINDS[kind], side, side, tier, seed, report)
        seed += "+"


def random_recipes(kind: str, terms: Callable[[int], tuple[int, str]], random: Random) -> Iterator[Recipe]:
    """`terms` gives the side and the tier of the nth puzzle."""
    seed = random.getrandbits(48)
    for made in count():
        yield partial(make_square, kind, *terms(made), f"{seed}+{made}")


class PuzzleSupply:
    def __init__(self, jobs: Jobs, recipes: Iterator[Recipe], ahead: int = 1) -> None:
        self._jobs, self._recipes, self._ahead = jobs, recipes, ahead
        self._ready: deque[Level] = deque()
        self._job: Job | None = None
        self.has_failed = False
        self._refill()

    @property
    def progress(self) -> float:
        return self._job.progress if self._job else 1.0

    def take(self) -> Level | None:
        """If none is ready, the one in the making becomes urgent."""
        level = self._ready.popleft() if self._ready else None
        if level is None and self._job:
            self._job.urgency = Urgency.AWAITED
        self._refill()
        return level

    def close(self) -> None:
        self._jobs.cancel(self._job)
        self._job = None

    def _refill(self) -> None:
        is_wanted = self._job is None and len(self._ready) < self._ahead and not self.has_failed
        if is_wanted and (recipe := next(self._recipes, None)):
            too_slow = _("No puzzle of that size and tier was found in time. Please try again, or a smaller one.")
            job = Job(recipe, self._arrived, self._failed, Urgency.SPARE_TIME, MAKING_SECONDS, too_slow, reports=True)
            self._job = self._jobs.submit(job)

    def _arrived(self, level: Level) -> None:
        self._ready.append(level)
        self._job = None
        self._refill()

    def _failed(self) -> None:
        self.has_failed, self._job = True, None
