"""Measures how well pictures are read, and prints the table of docs/photos.md."""

import statistics
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.rules.marks import UNDECIDED
from game.workshop.photos.decoding import decode
from game.workshop.photos.reader import read_photo
from tools.photos import cases
from tools.published import published

_KINDS = ("shakashaka", "heyawake", "heyawacky")


def _row(name: str, pictures: Iterable[cases.Case], keep: Path | None) -> str:
    """A picture that hides a part of its puzzle cannot be exact, and counts only if it is misread in silence."""
    counts: Counter[str] = Counter()
    seconds = []
    for case_name, puzzle, shot in pictures:
        start = time.process_time()
        readings = read_photo(decode(shot.data))
        seconds.append(time.process_time() - start)
        is_exact = shot.is_whole and [reading.puzzle for reading in readings] == [puzzle]
        is_sure = is_exact and not readings[0].doubt
        is_silent = any(not reading.doubt and reading.puzzle != puzzle for reading in readings)
        counts.update(whole=shot.is_whole, exact=is_exact, sure=is_sure, silent=is_silent)
        for drawn, read, blank in zip(shot.marks, readings[0].marks, puzzle.blank) if is_exact else ():
            is_mark, is_right = not drawn == read == blank, drawn == read != blank
            counts.update(marks=is_mark, right=is_right)
            if UNDECIDED in shot.marks:
                counts.update(unfinished_marks=is_mark, unfinished_right=is_right)
        if keep and (is_silent or (shot.is_whole and not is_sure)):
            keep.mkdir(parents=True, exist_ok=True)
            outcome = "silent" if is_silent else "doubted" if is_exact else "missed"
            (keep / f"{outcome}-{case_name}").write_bytes(shot.data)

    def share(part: str, whole: str) -> str:
        return f"{counts[part] / counts[whole]:.1%}" if counts[whole] else ""

    count = len(seconds)
    times = f"{statistics.median(seconds):.2f}, {sorted(seconds)[count * 95 // 100]:.2f}, {max(seconds):.2f}"
    shares = [share("exact", "whole"), share("sure", "whole")]
    shares += [share("right", "marks"), share("unfinished_right", "unfinished_marks")]
    return f"| {name} | {count} | {' | '.join(shares)} | {counts['silent']:d} | {times} |"


def main() -> None:
    drawers: dict[str, cases.Drawer] = {
        "screenshots": cases.screenshot, "photos": cases.photo, "scans": cases.scan,
        "odd-looks": cases.odd_look, "renders": cases.own_render, "prints": cases.own_print,
        "played-looks": cases.played_look, "played-screenshots": cases.played_screenshot,
        "played-renders": cases.played_render, "cropped": cases.cropped,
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
        chosen["pzprjs"] = partial(cases.pzprjs, options.pzpr, is_played=False)
        chosen["played-pzprjs"] = partial(cases.pzprjs, options.pzpr, is_played=True)
    columns = ["pictures", "count", "exact", "without a doubt", "marks", "on unfinished boards", "misread in silence"]
    print(f"| {' | '.join(columns)} | seconds: median, 95%, most |")
    print("|---" * (len(columns) + 1) + "|")
    if options.collected:
        print(_row("collected", cases.collected_cases(options.collected), options.keep), flush=True)
    for name, draw in chosen.items():
        # What is left of a small board is the likeliest to be a puzzle too.
        among = [source for source in sources if name != "cropped" or source.puzzle.grid.size <= 64]
        print(_row(name, cases.drawn_cases(name, draw, among, options.count, options.seed), options.keep), flush=True)


if __name__ == "__main__":
    main()
