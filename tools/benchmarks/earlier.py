"""The first release, unpacked so that it can be measured in the same run."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

EARLIER = "04200a2"
ROOT = Path(__file__).resolve().parents[2]


@contextmanager
def earlier_checkout() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        archive = Path(folder, "game.zip")
        if subprocess.call(["git", "archive", "--output", archive, EARLIER], cwd=ROOT):
            raise SystemExit(f"This is measured beside commit {EARLIER}, so it needs a clone that has it.")
        shutil.unpack_archive(archive, folder)
        yield Path(folder)


def probe_command(*arguments: object) -> list[str]:
    return [sys.executable, str(ROOT / "tools" / "benchmarks" / "probe.py"), *map(str, arguments)]


def probe(checkout: Path, *arguments: object) -> Any:
    return json.loads(subprocess.check_output(probe_command(*arguments), cwd=checkout))


def earlier_figure(part: str) -> str:
    """What that release's own benchmark measures for a row that needs no published puzzles."""
    script = f"from tools.benchmarks.window import {part}; print(next({part}([])).measured)"
    with earlier_checkout() as folder:
        return subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True).strip()
