"""Steps through the lines of a text without splitting all of it, as it may be huge, and checks the rows of tables."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.formats.user_text import quoted
from game.rules.puzzle import PuzzleError
from game.words import _

_LONGEST_SEEN = 10_000  # This is far more than a row of the widest board takes.
_TO_A_LINE_END = re.compile(rf"\s*+([^\n]{{1,{_LONGEST_SEEN}}})[^\n]*+")
_TO_A_SLASH = re.compile(rf"[\s/]*+([^\n/]{{1,{_LONGEST_SEEN}}})[^\n/]*+")
# What is left of a refused block reaches to the next line that clearly starts something else.
_REST_OF_A_BLOCK = re.compile(
    r"""
    [^\n]*+
    (?: \n
        (?! [ \t]*+ (?: (?i:pzprv)
                      | [0-9]++ [ \t]++ [0-9]++ [ \t]*+ \n \s*+ [0-9 \t]*+ [-x] \s
                      | [0-4]*+ [.\#] [.\#0-4]++ [ \t]*+ \n ) )
        [^\n{/?=]*+ (?= \n | \Z )
    )*+
    """,
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Line:
    """A line that is not blank."""

    source: str
    number: int
    start: int
    end: int
    items: list[str]
    ends_at_slashes: bool

    @property
    def text(self) -> str:
        return " ".join(self.items)

    def following(self) -> "Line | None":
        return line_from(self.source, self.end, self.number, ends_at_slashes=self.ends_at_slashes)


def line_from(source: str, at: int, number: int, *, ends_at_slashes: bool = False) -> Line | None:
    """This finds the first line from the place `at`, which lies on the line `number`."""
    found = (_TO_A_SLASH if ends_at_slashes else _TO_A_LINE_END).match(source, at)
    if found is None:
        return None
    start = found.start(1)
    return Line(source, number + source.count("\n", at, start), start, found.end(), found[1].split(), ends_at_slashes)


class LineCounter:
    """It is asked about places in their order, so it passes over the text only once."""

    def __init__(self, text: str, first_line: int) -> None:
        self._text = text
        self._at = 0
        self._line = first_line
        self._line_start = 0

    def line_at(self, at: int) -> int:
        if breaks := self._text.count("\n", self._at, at):
            self._line += breaks
            self._line_start = self._text.rfind("\n", self._at, at) + 1
        self._at = at
        return self._line

    def column_at(self, at: int) -> int:
        self.line_at(at)
        return at - self._line_start + 1


def end_of_refused_block(text: str, at: int) -> int:
    """Its other rows must be passed over, or they would be read as a table of their own."""
    rest = _REST_OF_A_BLOCK.match(text, at)
    assert rest
    return rest.end()


def check_row(line: Line, items: Sequence[str], cols: int, allowed: re.Pattern[str] | None) -> None:
    if len(items) != cols:
        words = _("Line {number} of the file has {items} items where {cols} belong.")
        raise PuzzleError(words.filled(number=line.number, items=len(items), cols=cols))
    for item in items:
        if allowed and not allowed.fullmatch(item):
            words = _("{item} on line {number} of the file is not part of the format.")
            raise PuzzleError(words.filled(item=quoted(item), number=line.number))


def is_mostly(items: Sequence[str], allowed: re.Pattern[str]) -> bool:
    """A row with a slip in it is still a row, so that the slip is named and the row is not passed over."""
    return 2 * sum(1 for item in items if allowed.fullmatch(item)) > len(items)
