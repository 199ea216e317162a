"""How long a new puzzle takes to generate, in processor time."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from game.generate.generator import generate
from game.generate.goal import opening_share
from game.generate.quick_choices import sizes_for, themes_at, tiers_for
from game.generate.themes import PuzzleTheme
from game.rules.kinds import KINDS, Kind
from game.rules.tiers import HARD, TIERS
from tools.benchmarks.figures import Row, percentile
from tools.published import Published

_SEEDS = 40
_WIDE_SEEDS = 10
_LONGEST_WAIT = 4.75
_OPENING_SIDES = (8, 10, 12)
_OPENING_SEEDS = 7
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


def _largest_offers(kind: Kind) -> Iterator[tuple[int, int, str, PuzzleTheme | None]]:
    """Yields the largest board of each tier, and of each theme at its hardest tier."""
    themed: dict[PuzzleTheme, tuple[int, int, str, PuzzleTheme]] = {}
    for tier in TIERS:
        sizes = [size for size in sizes_for(kind) if tier in tiers_for(kind, *size)]
        yield *sizes[-1], tier, None
        themed |= {theme: (*size, tier, theme) for size in sizes for theme in themes_at(kind, *size, tier)}
    yield from themed.values()


def endless_offers(_: list[Published]) -> Iterator[Row]:
    times = {}
    for kind in KINDS.values():
        for cols, rows, tier, theme in _largest_offers(kind):
            start = process_time()
            generate(kind, rows, cols, tier, "benchmark 0", theme=theme)
            name = " ".join(filter(None, (tier, theme, f"{cols}x{rows}", str(kind.title))))
            times[name] = process_time() - start
    slowest = max(times, key=times.__getitem__)
    in_time = len([seconds for seconds in times.values() if seconds <= _LONGEST_WAIT])
    yield Row(
        what=f"The slowest of Endless's {len(times)} largest offers",
        measured=f"{times[slowest]:.1f} s ({slowest}); {in_time} are within the target",
        reference=f"their median: {median(times.values()):.1f} s",
        target=f"{_LONGEST_WAIT} s",
        is_met=times[slowest] <= _LONGEST_WAIT,
    )


def openings(_: list[Published]) -> Iterator[Row]:
    for tier in TIERS[HARD:]:
        sides = (side for side in _OPENING_SIDES for _seed in range(_OPENING_SEEDS))
        levels = [generate(KINDS["heyawake"], side, side, tier, f"benchmark {at}") for at, side in enumerate(sides)]
        usual = median(opening_share(level.puzzle, level.solution) for level in levels)
        yield Row(
            what=f"Decided before the first hard step of {len(levels)} new {tier} Heyawake",
            measured=f"median {usual:.0%}",
            reference="",
            target="55%",
            is_met=usual < 0.55,
        )
