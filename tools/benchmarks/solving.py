"""Solving published puzzles, beside another solver."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.benchmarks.figures import ROOT, Row, timed
from tools.published import Published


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
