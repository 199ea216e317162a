"""Reads the fields of a save that hold a puzzle or marks."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.formats.record import read_marks
from game.rules.puzzle import Puzzle, PuzzleError
from game.storage.fields import DamagedError
from game.words import _


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        words = _("The field {name} cannot be read. {cause}", name=repr(name), cause=error.words)
        raise DamagedError(words) from None


def read_puzzle_field(name: str, line: str) -> Puzzle:
    from game.formats.reading import entries_in_text, only  # The title screen may need no reader at all.

    with _reading(name):
        return only(entries_in_text(line)).puzzle


def read_marks_field(name: str, puzzle: Puzzle, text: str) -> str:
    with _reading(name):
        return read_marks(puzzle, text)
