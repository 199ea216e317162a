"""Published puzzles, which belong to their authors and so lie outside the project."""

import json
import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("SHAKAWAKE_CORPUS") or Path(__file__).resolve().parents[2] / "shared" / "corpus")
PUZZLE_FILES = ("shakashaka", "heyawake", "heyawacky", "unusual")

needs_corpus = pytest.mark.skipif(not FOLDER.is_dir(), reason="no corpus of published puzzles; see SHAKAWAKE_CORPUS")


def records(*names):
    texts = [(FOLDER / f"{name}.jsonl").read_text(encoding="utf-8") for name in names]
    return [json.loads(line) for text in texts for line in text.splitlines()]
