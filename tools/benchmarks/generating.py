"""How long a new puzzle takes to generate, in processor time."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from game.generate.generator import generate
from game.rules.kinds import KINDS, Kind
from tools.benchmarks.figures import Row, percentile
from tools.published import Published

_SEEDS = 40
_WIDE_SEEDS = 10
_KINDS_TRIED_WIDE = ("shakashaka", "heyawake")


def _seconds_to_generate(kind: Kind, cols: int, rows: int, seed: int) -> float:
    start = process_time()
    generate(kind, rows, cols, "medium", f"benchmark {seed}")
    return process_time() - start


def generating(_: list[Published]) -> Iterator[Row]:
    for kind in KINDS.values():
        times = [_seconds_to_generate(kind, 10, 10, seed) for seed in range(_SEEDS)]
        usual = median(times)
        slow = percentile(times, 0.95)
        yield Row(
            what=f"Generating a medium 10x10 {kind.title}",
            measured=f"median {usual:.2f} s, 95th percentile {slow:.1f} s",
            reference="",
            target="1 s; 4 s",
            is_met=usual <= 1 and slow <= 4,
        )
        if kind.name in _KINDS_TRIED_WIDE:
            wide = median(_seconds_to_generate(kind, 24, 14, seed) for seed in range(_WIDE_SEEDS))
            yield Row(
                what=f"Generating a medium 24x14 {kind.title}",
                measured=f"median {wide:.2f} s: {wide / usual:.1f} times",
                reference="its 10x10",
                target="5 times",
                is_met=wide <= 5 * usual,
            )
