"""Gives every level of the packs the grade and the needs that the engine finds today. No level changes its number."""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from game.cli.output import show_progress
from game.content.packs import DAILY, JOURNEY, SHOWPIECES, Entry, listed_as
from game.formats.record import Record
from game.hints.difficulty import grade
from game.rules.kinds import KINDS
from tools.pack_files import pack_record, place_of, write_pack

_PACKS = (*KINDS, JOURNEY, SHOWPIECES, DAILY)
_GRADED = ("tier", "difficulty", "needs")


def regraded(entry: Entry) -> Record:
    level = entry.level
    return pack_record(replace(level, grade=grade(level.puzzle, level.solution)), place_of(entry))


def is_stale(entry: Entry, record: Record) -> bool:
    return any(entry.fields.get(key) != record[key] for key in _GRADED)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*", metavar="PACK", help="a kind, journey, showpieces or daily (default: all)")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a level is out of date")
    parser.add_argument("--jobs", type=int, help="processes to use (default: one for each core)")
    options = parser.parse_args()
    if unknown := set(options.packs) - set(_PACKS):
        parser.error(f"no such pack: {', '.join(sorted(unknown))}")
    stale_count = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for name in options.packs or _PACKS:
            entries = listed_as(name)
            records = []
            for record in pool.map(regraded, entries, chunksize=8):
                records.append(record)
                show_progress(len(records) / len(entries), name)
            show_progress(None)
            stale = [entry for entry, record in zip(entries, records) if is_stale(entry, record)]
            stale_count += len(stale)
            print(f"{name}: {len(stale)} of {len(entries)} levels were out of date", flush=True)
            if stale and not options.check:
                write_pack(name, records)
    if stale_count and options.check:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
