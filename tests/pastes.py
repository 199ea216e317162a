"""Our own puzzles, as people paste them."""

import json
from pathlib import Path

_LINES = (Path(__file__).parent / "fixtures" / "pastes.jsonl").read_text(encoding="utf-8").splitlines()
PASTES = list(map(json.loads, _LINES))


def paste_named(words):
    return next(paste for paste in PASTES if words in paste["name"])
