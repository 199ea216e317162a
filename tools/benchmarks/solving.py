"""Solving published puzzles, beside two other solvers."""

import json
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from game.solve.solver import Verdict, solve
from tools.benchmarks.figures import ROOT, Row, timed
from tools.published import Published

_SAMPLE = 30


def _prove(each: Published) -> None:
    assert solve(each.puzzle) == Verdict(1, each.solution)


def _solve_with_puzzlekit(each: Published) -> None:
    from puzzlekit.solvers.heyawake import HeyawakeSolver

    puzzle = each.puzzle
    rows = [range(start, start + puzzle.cols) for start in range(0, puzzle.grid.size, puzzle.cols)]
    numbers = [[str(puzzle.number_at.get(cell, "-")) for cell in row] for row in rows]
    rooms = [[str(puzzle.room_ids[cell]) for cell in row] for row in rows]
    HeyawakeSolver(puzzle.rows, puzzle.cols, numbers, rooms).solve()


def heyawake(puzzles: list[Published]) -> Iterator[Row]:
    sample = Random(1).sample([each for each in puzzles if each.record["kind"] == "heyawake"], _SAMPLE)
    _solve_with_puzzlekit(min(sample, key=lambda each: len(each.solution)))  # Its import is not counted.
    ours = sum(timed(partial(_prove, each)) for each in sample)
    theirs = sum(timed(partial(_solve_with_puzzlekit, each)) for each in sample)
    yield Row(
        f"Proving {_SAMPLE} Heyawake unique", f"{ours:.2f} s: {theirs / ours:.0f} times faster",
        f"puzzlekit, one solution: {theirs:.0f} s", "100 times", theirs >= 100 * ours,
    )  # fmt: skip


def _seconds_to_prove(command: list[str], count: int) -> float:
    def prove() -> None:
        lines = subprocess.check_output([sys.executable, *command], cwd=ROOT).splitlines()
        assert [json.loads(line)["solutions"] for line in lines] == [1] * count

    return median(timed(prove) for _ in range(5))


def shakashaka(puzzles: list[Published]) -> Iterator[Row]:
    records = [each.record for each in puzzles if "grid" in each.record]
    with TemporaryDirectory() as folder:
        path = Path(folder, "puzzles.jsonl")
        path.write_text("".join(f"{json.dumps(record)}\n" for record in records))
        ours = _seconds_to_prove(["main.py", "solve", str(path), "--json"], len(records))
        theirs = _seconds_to_prove(["-m", "tools.benchmarks.plain_sat", str(path)], len(records))
    yield Row(
        f"Proving {len(records)} Shakashaka unique", f"{ours:.2f} s: {theirs / ours:.1f} times faster",
        f"plain encoding on CaDiCaL: {theirs:.1f} s", "2 times", theirs >= 2 * ours,
    )  # fmt: skip
