"""Reads a folder of published puzzles, which belong to their authors and are no part of the project."""

import json
from pathlib import Path
from typing import NamedTuple

from game.formats.record import Record, read_record
from game.rules.puzzle import Puzzle

LARGEST_ORDINARY = 340  # In cells. Larger puzzles are giants.


class Published(NamedTuple):
    record: Record
    solution: str

    @property
    def puzzle(self) -> Puzzle:
        """A new one each time, so that no measurement gains from the layout that another has cached."""
        return read_record(self.record)


def published(folder: Path) -> list[Published]:
    """Every record with a solution in the folder's .jsonl files."""
    lines = (line for path in sorted(folder.glob("*.jsonl")) for line in path.read_text(encoding="utf-8").splitlines())
    found = [
        Published(record, "".join(record["solution"])) for record in map(json.loads, lines) if "solution" in record
    ]
    if not found:
        raise SystemExit(f"{folder} holds no .jsonl file of records with solutions.")
    return found
