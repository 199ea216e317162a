"""What all benchmarks share."""

import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

FRAME = 1 / 60


class Row(NamedTuple):
    what: str
    measured: str
    reference: str
    target: str
    is_met: bool


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1 if seconds >= 0.001 else 2}f} ms"
