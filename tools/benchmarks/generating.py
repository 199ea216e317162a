"""How long a new puzzle takes to generate, in processor time."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from game.generate.generator import generate
from game.rules.kinds import KINDS
from tools.benchmarks.figures import Row
from tools.published import Published

_SEEDS = 20
_SQUARE = (10, 10)
_WIDE = (24, 14)
_MOST_SECONDS = {_SQUARE: 2, _WIDE: 5}
_ORDERS = (
    ("heyawake", "hard", _SQUARE),
    ("heyawake", "hard", _WIDE),
    ("heyawake", "expert", _SQUARE),
    ("shakashaka", "hard", _SQUARE),
    ("shakashaka", "expert", _SQUARE),
)


def _seconds_to_generate(kind: str, tier: str, size: tuple[int, int], seed: int) -> float:
    cols, rows = size
    start = process_time()
    generate(KINDS[kind], rows, cols, tier, f"benchmark {seed}")
    return process_time() - start


def generating(_: list[Published]) -> Iterator[Row]:
    for kind, tier, size in _ORDERS:
        times = [_seconds_to_generate(kind, tier, size, seed) for seed in range(_SEEDS)]
        medium = max(_seconds_to_generate(kind, "medium", size, seed) for seed in range(_SEEDS))
        yield Row(
            what=f"Making {size[0]}x{size[1]} {KINDS[kind].title}, {tier}",
            measured=f"slowest {max(times):.1f} s, median {median(times):.1f} s",
            reference=f"slowest medium: {medium:.1f} s",
            target=f"{_MOST_SECONDS[size]} s",
            is_met=max(times) <= _MOST_SECONDS[size],
        )
