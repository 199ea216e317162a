"""What a reader gives, and how large its input may be."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.marks import Change
from game.rules.puzzle import Puzzle, PuzzleError
from game.words import Words, _

PUZZLE_BYTES = 1_000_000
LIST_BYTES = 64 * PUZZLE_BYTES
PUZZLE_TOO_LARGE = _("That is too large: the limit for one puzzle is 1 MB.")
LIST_TOO_LARGE = _("That is too large: the limit is 1 MB for one puzzle, and 64 MB for a list.")


class ListPlace(NamedTuple):
    """Where an entry stands in a text that has several. Both count from 1."""

    number: int
    line: int

    def before(self, words: Words) -> Words:
        return _("Line {line} (entry {number}): {cause}", line=self.line, number=self.number, cause=words)


@dataclass(frozen=True)
class Opened:
    """A puzzle that was read, with the marks that came with it."""

    puzzle: Puzzle
    marks: str
    remark: Words | None = None  # What was guessed or left out, which the player must be told.
    place: ListPlace | None = None
    played: tuple[Change, ...] | None = None  # The marks of a solve in their order, if a record lists them.

    def located(self, words: Words) -> Words:
        return self.place.before(words) if self.place else words


class CutOffError(PuzzleError):
    """The text ends too soon."""


Entry = Opened | PuzzleError  # Each entry of an input is opened, or refused with its cause.


class Finding(NamedTuple):
    line: int
    entry: Entry
    caption: str = ""  # The words before an address.


class Block(NamedTuple):
    """A stretch of a text that is a JSON object, a pzprv3 file or a table."""

    entries: list[Entry]
    end: int


def as_one_remark(remarks: Iterable[Words | None]) -> Words | None:
    joined = None
    for remark in filter(None, remarks):
        joined = _("{first} {second}", first=joined, second=remark) if joined else remark
    return joined
