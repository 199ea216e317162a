"""Measures how well pictures are read, and prints the table of docs/photos.md."""

import statistics
import time
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path

from game.workshop.photos.decoding import decode
from game.workshop.photos.reader import read_photo
from tools.photos import cases
from tools.published import published

_KINDS = ("shakashaka", "heyawake", "heyawacky")


def _row(name: str, pictures: Iterable[cases.Case], keep: Path | None) -> str:
    exact = sure = silent = 0
    seconds = []
    for case in pictures:
        start = time.process_time()
        readings = read_photo(decode(case.data))
        seconds.append(time.process_time() - start)
        is_exact = [reading.puzzle for reading in readings] == [case.puzzle]
        is_sure = is_exact and not readings[0].doubt
        is_silent = any(not reading.doubt and reading.puzzle != case.puzzle for reading in readings)
        exact += 1 if is_exact else 0
        sure += 1 if is_sure else 0
        silent += 1 if is_silent else 0
        if keep and not is_sure:
            keep.mkdir(parents=True, exist_ok=True)
            outcome = "silent" if is_silent else "doubted" if is_exact else "missed"
            (keep / f"{outcome}-{case.name}").write_bytes(case.data)
    count = len(seconds)
    times = f"{statistics.median(seconds):.2f}, {sorted(seconds)[count * 95 // 100]:.2f}, {max(seconds):.2f}"
    return f"| {name} | {count} | {exact / count:.1%} | {sure / count:.1%} | {silent} | {times} |"


def main() -> None:
    drawers: dict[str, cases.Drawer] = {
        "screenshots": cases.screenshot, "photos": cases.photo, "scans": cases.scan,
        "odd-looks": cases.odd_look, "renders": cases.own_render, "prints": cases.own_print,
    }  # fmt: skip
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of published puzzles")
    parser.add_argument("--sets", nargs="*", choices=drawers, default=list(drawers))
    parser.add_argument("--count", type=int, default=100, help="of pictures in each set")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--pzpr", type=Path, help="a folder in which `npm install pzpr` was run")
    parser.add_argument("--collected", type=Path, help="a folder of real pictures, with expected.jsonl")
    parser.add_argument("--keep", type=Path, help="a folder for the pictures that are not read surely")
    options = parser.parse_args()
    sources = [
        source
        for source in published(options.corpus)
        if (puzzle := source.puzzle).kind in _KINDS and min(puzzle.rows, puzzle.cols) >= 4
        if max(puzzle.rows, puzzle.cols) <= 30
    ]
    chosen = {name: drawers[name] for name in options.sets}
    if options.pzpr:
        chosen["pzprjs"] = cases.pzprjs(options.pzpr)
    print("| pictures | count | exact | exact without a doubt | misread in silence | seconds: median, 95%, most |")
    print("|---|---|---|---|---|---|")
    if options.collected:
        print(_row("collected", cases.collected_cases(options.collected), options.keep), flush=True)
    for name, draw in chosen.items():
        print(_row(name, cases.drawn_cases(name, draw, sources, options.count, options.seed), options.keep), flush=True)


if __name__ == "__main__":
    main()
