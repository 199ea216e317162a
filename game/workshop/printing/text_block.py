"""Text that is broken into lines for a page."""

from collections.abc import Iterator
from typing import NamedTuple

from game.line_breaking import broken_into_lines
from game.points import Point
from game.workshop.printing.paper import BLACK, LEFT, Text
from game.workshop.printing.pdf import text_width

GREY = 0.3  # For what matters less.
_LINE_SPACING = 1.3
_SMALLEST_SIZE = 7


class TextBlock(NamedTuple):
    lines: list[str]
    size: float
    is_bold: bool
    grey: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LINE_SPACING

    def placed(self, top: Point, alignment: float = LEFT) -> Iterator[Text]:
        x, y = top
        for above, line in enumerate(self.lines):
            baseline = y + self.size * (1 + above * _LINE_SPACING)
            yield Text(line, (x, baseline), self.size, self.is_bold, self.grey, alignment)

    def cut_to(self, height: float) -> "TextBlock":
        """Keeps the lines that fit, and at least one. Dots show that more was left out."""
        count = max(1, int(height / self.size / _LINE_SPACING))
        if len(self.lines) <= count:
            return self
        *first, last = self.lines[:count]
        return self._replace(lines=[*first, last[:-2] + "…"])


def wrapped(text: str, size: float, width: float, is_bold: bool = False, grey: float = BLACK) -> TextBlock:
    lines = broken_into_lines(text, lambda line: text_width(line, size, is_bold) <= width) if text else []
    return TextBlock(lines, size, is_bold, grey)


def fitted(
    text: str, size: float, width: float, is_bold: bool = False, grey: float = BLACK, most_lines: int = 1
) -> TextBlock:
    """Makes the text smaller until it keeps to so many lines, or is as small as can be read."""
    block = wrapped(text, size, width, is_bold, grey)
    while len(block.lines) > most_lines and block.size > _SMALLEST_SIZE:
        block = wrapped(text, max(_SMALLEST_SIZE, block.size * 0.92), width, is_bold, grey)
    return block
