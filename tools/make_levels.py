"""Fills the gaps of a kind's classic pack, or makes the pack, and numbers it by tier and difficulty.

No level is dropped, but numbers change, so a released pack should be left alone.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.cli.output import show_progress
from game.content.curriculum import needs_of, stages
from game.content.packs import CLASSIC, PACKS, Entry, levels, levels_in, pack_text, read_pack
from game.generate.generator import make
from game.generate.goal import Goal, TierGoal
from game.rules import rooms
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.puzzle import Puzzle
from tools.level_measures import PUBLISHED_RANGES, medians, oddness, proved_techniques, shape_of
from tools.level_plan import Gap, gaps, introduces
from tools.pack_files import pack_record, stored_record, write_pack

_ATTEMPTS = 60
_BUDGET = 1500  # A short attempt keeps to the published look, which a long one gives up.
_BUDGET_A_CELL = 30
_ODDNESS_AN_ATTEMPT = 0.4


@dataclass(frozen=True)
class StageGoal(TierGoal):
    """Its techniques are the curriculum up to a stage, and a board must need that stage."""

    stage: int = 0

    def is_hard_enough(self, puzzle: Puzzle, solution: str) -> bool:
        return introduces(puzzle.kind, self.stage, needs_of(puzzle, solution))


class LevelOrder(NamedTuple):
    gap: Gap
    rows: int
    cols: int
    seed: str


def _goal_for(gap: Gap) -> Goal:
    if gap.stage is None:
        return TierGoal(gap.tier)
    known = frozenset(technique for stage in stages(gap.kind)[: gap.stage + 1] for technique in stage)
    return StageGoal(gap.tier, techniques=known, stage=gap.stage)


def _orders(gap: Gap, seed: str) -> Iterator[LevelOrder]:
    random = Random(f"{gap} {seed}")
    shortest, longest = gap.sides
    for index in range(gap.missing):
        growth = (index / gap.missing) ** 2  # Most boards are small.
        rows = round(shortest + (longest - shortest) * growth)
        cols = rows
        if not KINDS[gap.kind].uses(rooms.stars_per_line):
            cols = min(longest, cols + random.choice((0, 0, 1, 1, 2)))
        yield LevelOrder(gap, rows, cols, f"{gap} {seed} level {index}")


def _level_for(order: LevelOrder) -> Level | None:
    """With each attempt a board may stray further from the published look."""
    kind = KINDS[order.gap.kind]
    random = Random(order.seed)
    budget = _BUDGET + _BUDGET_A_CELL * order.rows * order.cols
    found: list[tuple[float, Level]] = []
    for attempt in range(1, _ATTEMPTS + 1):
        level = make(kind, order.rows, order.cols, _goal_for(order.gap), random, budget=budget)
        if level and proved_techniques(level):
            found.append((oddness(level.puzzle, level.solution) if kind.name in PUBLISHED_RANGES else 0, level))
            found.sort(key=lambda each: each[0])
        if found and found[0][0] <= _ODDNESS_AN_ATTEMPT * attempt:
            return found[0][1]
    return None


def _as_entry(level: Level) -> Entry:
    (entry,) = read_pack(pack_text("level", [pack_record(level)], ""), "level", level.puzzle.kind, CLASSIC)
    return entry


def _write(kind: str, entries: list[Entry]) -> None:
    entries.sort(key=lambda entry: (entry.is_exact, entry.grade.rank, entry.puzzle.grid.size))
    write_pack(kind, map(stored_record, entries))


def fill_pack(kind: str, seed: str, pool: ProcessPoolExecutor) -> list[Entry]:
    """The pack is written after each new level, so a run that is broken off loses nothing."""
    entries = list(levels(kind))
    shapes = {shape_of(entry.puzzle) for pack in PACKS for entry in levels_in(pack, (kind,))}
    while lacking := gaps(kind, entries):
        gap = lacking[0]
        count_before = len(entries)
        for level in pool.map(_level_for, _orders(gap, f"{seed} after {count_before}")):
            if level and shape_of(level.puzzle) not in shapes:
                shapes.add(shape_of(level.puzzle))
                entries.append(_as_entry(level))
                _write(kind, entries)
                show_progress((len(entries) - count_before) / gap.missing, str(gap))
        show_progress(None)
        if len(entries) == count_before:
            raise SystemExit(f"{gap}: no new level was found; try another seed.")
        print(f"{gap}: {len(entries) - count_before} new levels", flush=True)
    _write(kind, entries)
    return entries


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", metavar="KIND")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=int, help="processes to use (default: one for each core)")
    options = parser.parse_args()
    if unknown := set(options.kinds) - set(KINDS):
        parser.error(f"no such kind: {', '.join(unknown)}")
    with ProcessPoolExecutor(options.jobs) as pool:
        for kind in options.kinds:
            pack = fill_pack(kind, options.seed, pool)
            print(f"{kind}: {len(pack)} levels", flush=True)
            if kind in PUBLISHED_RANGES:
                for name, value in medians(kind, ((each.puzzle, each.picture("solution")) for each in pack)).items():
                    print(f"  {name}: median {value:.3g}, published {PUBLISHED_RANGES[kind][name]}")


if __name__ == "__main__":
    main()
