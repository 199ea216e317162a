"""Makes the level pack of a new kind. A released pack is frozen, as KIND:NUMBER always names the same puzzle."""

from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count
from random import Random
from typing import NamedTuple

from game.cli.output import show_progress
from game.content.packs import level_record, pack_text
from game.data import LEVELS
from game.generate.generator import generate
from game.rules import rooms
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.puzzle import PuzzleError
from game.rules.tiers import TIERS
from tools.level_measures import PUBLISHED_RANGES, medians, proved_techniques, shape_of

_VARIANT_SIDES = ((5, 7), (6, 9), (6, 10), (7, 12), (8, 12))
# For each kind, the levels in a tier, and each tier's shortest and longest side.
_PLANS = {
    "shakashaka": (100, ((5, 8), (7, 13), (8, 16), (9, 16), (10, 16))),
    "heyawake": (60, ((5, 7), (6, 10), (7, 12), (8, 17), (8, 17))),
    "heyawacky": (20, _VARIANT_SIDES),
    "akichiwake": (20, _VARIANT_SIDES),
    "symmetry": (20, _VARIANT_SIDES),
    "starwacky": (20, ((5, 7), (5, 8), (6, 10), (7, 10), (7, 10))),
}


class LevelPlan(NamedTuple):
    kind: str
    rows: int
    cols: int
    tier: str
    seed: str


def _level_plans(kind: str, seed: str) -> Iterator[LevelPlan]:
    levels_a_tier, sides = _PLANS[kind]
    random = Random(f"{kind} {seed}")
    for tier, (shortest, longest) in zip(TIERS, sides):
        for index in range(levels_a_tier):
            # Most boards are small; the last of a tier is its largest.
            growth = (index / (levels_a_tier - 1)) ** 2.2
            rows = round(shortest + (longest - shortest) * growth)
            cols = rows
            if cols < longest and not KINDS[kind].uses(rooms.stars_per_line):
                cols += random.choice((0, 0, 1, 1, 2))
            yield LevelPlan(kind, rows, cols, tier, f"{seed} level {index}")


def _level_for(plan: LevelPlan) -> Level:
    for attempt in count():
        with suppress(PuzzleError):
            level = generate(KINDS[plan.kind], plan.rows, plan.cols, plan.tier, f"{plan.seed} {attempt}")
            if proved_techniques(level):
                return level
    raise AssertionError


def make_pack(kind: str, seed: str, pool: ProcessPoolExecutor) -> list[Level]:
    plans = list(_level_plans(kind, seed))
    by_shape: dict[str, Level] = {}
    for plan, level in zip(plans, pool.map(_level_for, plans)):
        while shape_of(level.puzzle) in by_shape:
            plan = plan._replace(seed=f"{plan.seed}+")
            level = _level_for(plan)
        by_shape[shape_of(level.puzzle)] = level
        show_progress(len(by_shape) / len(plans), kind)
    show_progress(None)
    return sorted(by_shape.values(), key=lambda level: (level.grade.difficulty, level.puzzle.grid.size))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", metavar="KIND")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=int, help="processes to use (default: one for each core)")
    options = parser.parse_args()
    if unknown := set(options.kinds) - set(KINDS):
        parser.error(f"no such kind: {', '.join(unknown)}")
    if made := [kind for kind in options.kinds if (LEVELS / f"{kind}.toml").exists()]:
        parser.error(f"{', '.join(made)} has a pack already; remove it first if it was never released")
    with ProcessPoolExecutor(options.jobs) as pool:
        for kind in options.kinds:
            pack = make_pack(kind, options.seed, pool)
            records = ({"key": level.puzzle.key} | level_record(level) for level in pack)
            heading = f"{KINDS[kind].title}, from easy to hard. Made by tools/make_levels.py."
            (LEVELS / f"{kind}.toml").write_text(pack_text("level", records, heading), encoding="utf-8")
            print(f"{kind}: {len(pack)} levels", flush=True)
            if kind in PUBLISHED_RANGES:
                for name, value in medians(kind, ((each.puzzle, each.solution) for each in pack)).items():
                    print(f"  {name}: median {value:.3g}, published {PUBLISHED_RANGES[kind][name]}")


if __name__ == "__main__":
    main()
