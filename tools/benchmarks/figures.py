"""What all benchmarks share."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
FRAME = 1 / 60  # In seconds.


class Row(NamedTuple):
    what: str
    measured: str
    reference: str
    target: str
    is_met: bool

    def as_markdown(self) -> str:
        met = "yes" if self.is_met else "**no**"
        return f"| {self.what} | {self.measured} | {self.reference} | {self.target} | {met} |"


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]


def ms(seconds: float) -> str:
    """Writes a time in milliseconds, with two or three digits that count."""
    if seconds >= 0.1:
        return f"{seconds * 1000:.0f} ms"
    if seconds >= 0.001:
        return f"{seconds * 1000:.1f} ms"
    return f"{seconds * 1000:.2f} ms"
