"""Steps through the lines of a text without splitting all of it, as it may be huge."""

import re
from dataclasses import dataclass

_LONGEST_SEEN = 10_000  # This is far more than a row of the widest board takes.
_TO_A_LINE_END = re.compile(rf"\s*+([^\n]{{1,{_LONGEST_SEEN}}})[^\n]*+")
_TO_A_SLASH = re.compile(rf"[\s/]*+([^\n/]{{1,{_LONGEST_SEEN}}})[^\n/]*+")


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
