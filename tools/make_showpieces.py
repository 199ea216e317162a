"""Makes levels/showpieces.toml. Finished boards are noted in a file, so a run that was broken off can go on."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.cli.output import show_progress
from game.content.packs import SHOWPIECES
from game.data import LEVELS
from game.formats.record import Record, read_record
from game.generate.generator import generate
from game.generate.goal import MOST_HARD_STEPS_A_CELL
from game.generate.themes import PuzzleTheme
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.puzzle import PuzzleError
from game.rules.tiers import TIERS
from tools.level_measures import PUBLISHED_RANGES, count_what_ifs, oddness, proved_techniques, shape_of
from tools.pack_files import pack_record, write_pack

_PACK = LEVELS / "showpieces.toml"
_TIERS = ("medium", "hard", "expert")
# For each size, as columns and rows, a tier's boards of each theme: symmetric, one number, grand.
_PLAN = {(10, 10): (3, 2, 3), (12, 12): (1, 0, 1), (14, 14): (0, 0, 2), (18, 10): (2, 1, 3), (24, 14): (1, 0, 3)}
_ODDNESS_A_TRY = 0.12  # A board may look a little less like a published one for each that was turned down.


class Slot(NamedTuple):
    kind: str
    cols: int
    rows: int
    tier: str
    theme: PuzzleTheme
    seed: str

    @property
    def name(self) -> str:
        return " ".join(map(str, self))


def _slots(seed: str) -> Iterator[Slot]:
    for kind in PUBLISHED_RANGES:
        for tier in _TIERS:
            for (cols, rows), counts in _PLAN.items():
                for theme, wanted in zip(PuzzleTheme, counts):
                    yield from (
                        Slot(kind, cols, rows, tier, theme, f"{seed} {theme} {index}") for index in range(wanted)
                    )


def _is_fair(level: Level) -> bool:
    techniques = proved_techniques(level)
    return techniques is not None and count_what_ifs(techniques) <= MOST_HARD_STEPS_A_CELL * level.puzzle.grid.size


def _record_for(slot: Slot) -> Record:
    """Returns the least odd board so far, once it is good enough for the number of tries."""
    made: list[tuple[float, Level]] = []
    for tries in count():
        with suppress(PuzzleError):
            level = generate(
                KINDS[slot.kind], slot.rows, slot.cols, slot.tier, f"{slot.seed} {tries}", theme=slot.theme
            )
            made.append((oddness(level.puzzle, level.solution), level))
        made.sort(key=lambda each: each[0])
        while made and made[0][0] <= _ODDNESS_A_TRY * tries:
            _oddness, level = made.pop(0)
            if _is_fair(level):
                return pack_record(level)
    raise AssertionError


def _filled(slots: list[Slot], notes: Path, jobs: int | None) -> list[Record]:
    notes.touch()
    try:
        done: dict[str, Record] = dict(map(json.loads, notes.read_text(encoding="utf-8").splitlines()))
    except (ValueError, TypeError):
        raise SystemExit(f"{notes} has a line that is no finished board; remove it, or name a new file.") from None
    missing = [slot for slot in slots if slot.name not in done]
    with ProcessPoolExecutor(jobs) as pool, notes.open("a", encoding="utf-8") as file:
        for made, (slot, record) in enumerate(zip(missing, pool.map(_record_for, missing)), 1):
            done[slot.name] = record
            print(json.dumps([slot.name, record]), file=file, flush=True)
            show_progress(made / len(missing))
    show_progress(None)
    return [done[slot.name] for slot in slots]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "notes", type=Path, help="the file for finished boards; remove a line to have its board made again"
    )
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=int, help="processes to use (default: one for each core)")
    options = parser.parse_args()
    if _PACK.exists():
        parser.error("the pack exists; remove it first if it was never released")
    try:
        records = _filled(list(_slots(options.seed)), options.notes, options.jobs)
    except OSError as error:
        parser.error(f"{options.notes} cannot be used: {error.strerror}")
    if len({shape_of(read_record(record)) for record in records}) < len(records):
        parser.error("two boards are the same; try another seed")
    records.sort(
        key=lambda record: (list(KINDS).index(record["kind"]), TIERS.index(record["tier"]), record["difficulty"])
    )
    write_pack(SHOWPIECES, records)
    print(f"{len(records)} showpieces")


if __name__ == "__main__":
    main()
