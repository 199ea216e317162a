"""Goes through a text once, and hands each part to the reader of its format.

JSON objects, pzprv3 files and tables are blocks with a start and an end. Addresses lie in the prose between them.
"""

import re
from collections.abc import Iterator
from heapq import merge
from itertools import chain

from game.formats.addresses import addresses_in
from game.formats.json_objects import KIND_KEY, is_object_start, object_at
from game.formats.opened import Block, Finding
from game.formats.plain_tables import is_typed_row, opens_sized_table, sized_table_at, typed_grid_at
from game.formats.pzprv3 import pzprv3_at
from game.formats.text_lines import LineCounter, line_from
from game.rules.puzzle import PuzzleError
from game.words import _

# A table's first row may begin with a slip of the hand, and must be found all the same.
_LINE_OF_A_BLOCK = r"[ \t]*+(?:```)?(?=(?P<pzprv3>(?i:pzprv)[0-9.]*+[ \t]*+(?:[\n/]|\Z))|[^\n{]{0,4}[-.#0-9])"
_ON_THE_FIRST_LINE = re.compile(_LINE_OF_A_BLOCK)
_ON_A_LATER_LINE = re.compile(rf"\n{_LINE_OF_A_BLOCK}")
_OPENS_WITH_AN_OBJECT = re.compile(r"\s*+\{")
_ANY_LINE = re.compile(r"[^\n]+")
_HEADING_OR_COMMENT = re.compile(r"\s*(?:```|#|//).*|.*[:：]\s*|\W*")


def scan(text: str) -> Iterator[Finding]:
    """The entries come in the order of the text."""
    lines = LineCounter(text, first_line=1)
    prose_lines = LineCounter(text, first_line=1)
    is_json_lines = bool(_OPENS_WITH_AN_OBJECT.match(text))
    objects_in_a_row = 0
    prose_start = 0
    starts = _BlockStarts(text)
    while (start := starts.next()) is not None:
        is_object = text[start] == "{"
        block = _block_at(text, start, lines, is_pzprv3=starts.is_pzprv3)
        starts.skip_to(block.end if block else start + 1)
        if block is None or not block.entries:
            continue
        is_among_records = is_json_lines and is_object and objects_in_a_row > 0
        yield from _in_prose(text[prose_start:start], prose_lines.line_at(prose_start), is_among_records)
        for entry in block.entries:
            yield Finding(lines.line_at(start), entry)
        objects_in_a_row = objects_in_a_row + 1 if is_object else 0
        prose_start = block.end
    is_among_records = is_json_lines and objects_in_a_row > 1
    yield from _in_prose(text[prose_start:], prose_lines.line_at(prose_start), is_among_records)


class _BlockStarts:
    """The places at which a block may start. Braces and lines are looked for apart, which is many times quicker."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._brace = text.find("{")
        self._line = _ON_THE_FIRST_LINE.match(text) or _ON_A_LATER_LINE.search(text)
        self.is_pzprv3 = False

    def next(self) -> int | None:
        if self._line and not 0 <= self._brace < self._line.end():
            self.is_pzprv3 = bool(self._line["pzprv3"])
            return self._line.end()
        self.is_pzprv3 = False
        return self._brace if self._brace >= 0 else None

    def skip_to(self, at: int) -> None:
        if 0 <= self._brace < at:
            self._brace = self._text.find("{", at)
        if self._line and self._line.end() < at:
            self._line = _ON_A_LATER_LINE.search(self._text, at)


def _block_at(text: str, start: int, lines: LineCounter, *, is_pzprv3: bool) -> Block | None:
    line = lines.line_at(start)
    if is_pzprv3:
        return pzprv3_at(text, start, line)
    if text[start] == "{":
        return object_at(text, start, line, lines.column_at(start), scan) if is_object_start(text, start) else None
    first = line_from(text, start, line)
    assert first
    if opens_sized_table(first):
        return sized_table_at(first)
    return typed_grid_at(first) if is_typed_row(first) else None


def _in_prose(prose: str, first_line: int, is_among_records: bool) -> Iterator[Finding]:
    if not prose or prose.isspace():
        return
    addresses = addresses_in(prose, first_line)
    if first := next(addresses, None):
        addresses = chain([first], addresses)
    every_line_counts = is_among_records and first is None
    yield from merge(addresses, _stray_lines(prose, first_line, every_line_counts), key=lambda found: found.line)


def _stray_lines(prose: str, first_line: int, every_line_counts: bool) -> Iterator[Finding]:
    """These are records that lost their start, and whatever else stands in a file that has a record a line."""
    if not every_line_counts and KIND_KEY not in prose:
        return
    lines = LineCounter(prose, first_line)
    for line in _ANY_LINE.finditer(prose):
        if f"{KIND_KEY}:" in line[0] or (every_line_counts and not _HEADING_OR_COMMENT.fullmatch(line[0])):
            yield Finding(lines.line_at(line.start()), PuzzleError(_('A record must begin with "{{".')))
