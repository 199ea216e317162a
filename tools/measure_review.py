"""Reviews people's solves: how many moves get a name, how long that takes, and how far away a later move was."""

import json
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

from game.cli.output import show_progress
from game.formats.record import read_played, read_record
from game.hints.move_verdicts import MoveVerdict, review
from game.hints.why import steps_for
from game.rules.marks import Change, changed
from game.rules.puzzle import Puzzle
from game.solve.solver import solve
from tools.benchmarks.figures import percentile
from tools.measure_hints import keeps_guarantee

_MOVES_AHEAD = 5
_QUESTIONS_A_SOLVE = 4
_TIMED_SIZES = {100: "10x10", 336: "24x14"}  # By their cells.


class Solve(NamedTuple):
    puzzle: Puzzle
    solution: str
    played: tuple[Change, ...]


def _solves(path: Path, every: int) -> Iterator[Solve]:
    lines = path.read_text(encoding="utf-8").splitlines()[::every]
    for done, record in enumerate(map(json.loads, lines)):
        show_progress(done / len(lines))
        puzzle = read_record(record)
        solution = solve(puzzle).solution
        assert solution, "Each puzzle must have a solution."
        yield Solve(puzzle, solution, read_played(record, puzzle) or ())
    show_progress(None)


def _measure_reviews(solves: Iterator[Solve]) -> None:
    verdicts: Counter[MoveVerdict] = Counter()
    seconds: dict[int, list[float]] = defaultdict(list)
    for puzzle, solution, played in solves:
        start = process_time()
        verdicts.update(move.verdict for move in review(puzzle, solution, played))
        seconds[puzzle.grid.size].append(process_time() - start)
    share = verdicts[MoveVerdict.DEDUCED] / verdicts.total()
    print(f"{share:.2%} of {verdicts.total():,} moves are named, and {verdicts[MoveVerdict.LEAP]:,} are leaps.")
    for size, name in _TIMED_SIZES.items():
        if times := seconds[size]:
            print(f"{len(times)} solves of {name}: median {median(times):.2f} s, longest {max(times):.2f} s")


def _questions(each: Solve) -> Iterator[tuple[str, int]]:
    """Yields boards spread evenly over a solve, each with the cell that was marked some moves later."""
    starts = len(each.played) - _MOVES_AHEAD
    for question in range(_QUESTIONS_A_SOLVE if starts > 0 else 0):
        made = starts * (2 * question + 1) // (2 * _QUESTIONS_A_SOLVE)
        cell, _mark = each.played[made + _MOVES_AHEAD]
        yield changed(each.puzzle.blank, each.played[:made]), cell


def _measure_why(solves: Iterator[Solve]) -> None:
    lengths = []
    kept = 0
    for each in solves:
        for marks, cell in _questions(each):
            steps = steps_for(each.puzzle, marks, each.solution, cell)
            lengths.append(len(steps))
            for step in steps:
                kept += keeps_guarantee(each.puzzle, marks, step)
                marks = changed(marks, step.moves)
    print(f"Steps for {len(lengths):,} cells: median {median(lengths):g}, 90th percentile {percentile(lengths, 0.9)}")
    print(f"The guarantee holds for {kept:,} of {sum(lengths):,} steps.")


def main() -> None:
    measures = {"review": _measure_reviews, "why": _measure_why}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("solves", type=Path, help="a .jsonl file of records with `played`")
    parser.add_argument("--only", nargs="+", choices=measures, default=list(measures))
    parser.add_argument("--every", type=int, default=1, help="take a sample: one solve in so many")
    options = parser.parse_args()
    for name in options.only:
        measures[name](_solves(options.solves, options.every))


if __name__ == "__main__":
    main()
