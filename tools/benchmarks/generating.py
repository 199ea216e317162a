"""Generating, beside an earlier commit of the game."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from game.rules.kinds import KINDS
from tools.benchmarks.earlier import EARLIER, ROOT, earlier_checkout
from tools.benchmarks.figures import Row, percentile
from tools.published import Published

_SEEDS = 40
_WIDE_SEEDS = 10
_TIMER = """
import sys, time
from game.generate.generator import generate
from game.rules.kinds import KINDS
for kind, cols, rows, seed in map(str.split, sys.stdin):
    start = time.process_time()
    generate(KINDS[kind], int(rows), int(cols), "medium", f"benchmark {seed}")
    print(time.process_time() - start, flush=True)
"""


@contextmanager
def _timer(checkout: Path | str) -> Iterator[Callable[[str], float]]:
    """From a kind, columns, rows and seed, to the processor time that this checkout takes."""
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", _TIMER], stdin=pipe, stdout=pipe, cwd=checkout, text=True) as process:

        def seconds(order: str) -> float:
            assert process.stdin and process.stdout
            print(order, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield seconds


def _spread(times: tuple[float, ...]) -> str:
    return f"median {median(times):.2f} s, 95th percentile {percentile(times, 0.95):.1f} s"


def generating(_: list[Published]) -> Iterator[Row]:
    with earlier_checkout() as folder, _timer(ROOT) as now, _timer(folder) as earlier:
        for kind in KINDS.values():
            orders = (f"{kind.name} 10 10 {seed}" for seed in range(_SEEDS))
            ours, theirs = zip(*((now(order), earlier(order)) for order in orders))
            target = "1 s; 4 s"
            middle = 1.0
            slow = 4.0
            if kind.name == "heyawake":
                target = "half of both"
                middle = median(theirs) / 2
                slow = percentile(theirs, 0.95) / 2
            yield Row(
                f"Generating a medium 10x10 {kind.title}", _spread(ours), f"{EARLIER}: {_spread(theirs)}",
                target, median(ours) <= middle and percentile(ours, 0.95) <= slow,
            )  # fmt: skip
            if kind.name in ("shakashaka", "heyawake"):
                wide = median(now(f"{kind.name} 24 14 {seed}") for seed in range(_WIDE_SEEDS))
                yield Row(
                    f"Generating a medium 24x14 {kind.title}",
                    f"median {wide:.2f} s: {wide / median(theirs):.1f} times",
                    f"its 10x10 in {EARLIER}", "8 times", wide <= 8 * median(theirs),
                )  # fmt: skip
