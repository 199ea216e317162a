"""Prints every message of the game as a gettext template, for a translator to start from."""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from game.rules.kinds import KINDS
from game.storage.packs import lesson_boards

_SOURCE = Path(__file__).resolve().parents[1] / "game"
_LESSON_WORDS = ("title", "text", "moral")


def _lesson_messages() -> Iterator[str]:
    return (board.fields[key] for kind in KINDS for board in lesson_boards(kind) for key in _LESSON_WORDS)


def template() -> Catalog:
    catalogue = Catalog(project="Shakawake")
    for name, line, message, _, context in extract_from_dir(_SOURCE):
        catalogue.add(message, locations=[(f"game/{name}", line)], context=context)
    for text in _lesson_messages():
        catalogue.add(text, locations=[("levels/lessons.toml", 0)])
    return catalogue


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template(), width=120)
