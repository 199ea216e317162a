"""JSON objects in a text: a line each, spread over several lines, in an array or inside another object."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from game.formats.opened import PUZZLE_BYTES, PUZZLE_TOO_LARGE, Block, Entry, Finding, Opened
from game.formats.record import read_played, read_record, read_record_marks
from game.formats.user_text import check_encoding, titled
from game.rules.puzzle import PuzzleError
from game.words import _

Scan = Callable[[str], Iterator[Finding]]

KIND_KEY = '"kind"'
_BOARD_KEYS = ("grid", "rooms")
_DECODER = json.JSONDecoder()
_DEEPEST_INDENT = 200
_WITH_A_KIND = re.compile(rf"\{{[^{{}}]{{0,{PUZZLE_BYTES}}}?{KIND_KEY}")
# A broken object ends with the last line that goes on like JSON, or where the next record starts.
_LAST_LINE_END = re.compile(r'\n(?![ \t]*+(?:[\]}]|"(?!kind")|\[(?![ \t]*\{))|[ \t]++["0-9])')
_OPENS_A_LIST = re.compile(r'(?!.*"(?:kind|grid|rooms)").*[\[:]', re.DOTALL)


def is_object_start(text: str, at: int) -> bool:
    """A brace in the middle of a sentence or a web page only counts if it opens a record."""
    before = text[max(0, at - _DEEPEST_INDENT) : at].rstrip(" \t")
    return not before or before[-1] in "\n[,}" or bool(_WITH_A_KIND.match(text, at))


def object_at(text: str, start: int, line: int, column: int, scan: Scan) -> Block:
    """`scan` finds the puzzles in a string of an object that is no record."""
    if decoded := _decoded_at(text, start):
        value, length = decoded
        return Block(_entries_in(value, scan), start + length)
    end = _end_of_broken(text, start)
    if end - start > PUZZLE_BYTES:
        return Block([PuzzleError(PUZZLE_TOO_LARGE)], end)
    broken = text[start:end].rstrip()
    if _OPENS_A_LIST.fullmatch(broken) and _is_followed_by_object(text, end):
        return Block([], end)  # It only wraps a long list, whose records are read one by one.
    return Block([_why_broken(broken, line, column)], end)


def _is_followed_by_object(text: str, at: int) -> bool:
    return text[at : at + _DEEPEST_INDENT].lstrip().startswith("{")


def _decoded_at(text: str, start: int) -> tuple[dict[str, Any], int] | None:
    """The decoder gets only as much as one puzzle may take, so that a huge object costs no time."""
    try:
        return _DECODER.raw_decode(text[start : start + PUZZLE_BYTES])
    except (RecursionError, ValueError):
        return None


def _end_of_broken(text: str, start: int) -> int:
    """The text is gone through from brace to brace, so that many records on one line do not each search all of it."""
    at = start + 1
    while True:
        brace = text.find("{", at)
        stop = len(text) if brace < 0 else brace + 1
        if line_end := _LAST_LINE_END.search(text, at, stop):
            return line_end.start()
        if brace < 0:
            return len(text)
        if _WITH_A_KIND.match(text, brace):
            return brace
        at = brace + 1
        if at - start > PUZZLE_BYTES:  # It is past the limit anyway, and may hold millions of braces.
            line_end = _LAST_LINE_END.search(text, at)
            return line_end.start() if line_end else len(text)


def _why_broken(broken: str, line: int, column: int) -> PuzzleError:
    try:
        check_encoding(broken)  # Half of a Shift-JIS sign can be a backslash.
        json.loads(broken)
    except PuzzleError as refusal:
        return refusal
    except json.JSONDecodeError as error:
        bad_line = line + error.lineno - 1
        if error.pos >= len(broken) or error.msg.startswith("Unterminated"):
            return PuzzleError(_("The record is cut off on line {line}.", line=bad_line))
        bad_column = error.colno + column - 1 if bad_line == line else error.colno
        words = _("The record is not valid JSON: there is a bad character at line {line}, column {column}.")
        return PuzzleError(words.filled(line=bad_line, column=bad_column))
    except (RecursionError, ValueError):
        pass
    return PuzzleError(_("The record is nested too deeply, or holds a number that is too long."))


def _record_entry(record: object) -> Entry:
    try:
        puzzle = read_record(record)
        return Opened(puzzle, read_record_marks(record, puzzle), played=read_played(record, puzzle))
    except PuzzleError as refusal:
        return refusal


def _entries_in(outer: dict[str, Any], scan: Scan) -> list[Entry]:
    """An object without a board may hold records, addresses or tables. If it holds none, it is a bad record."""
    entries: list[Entry] = []
    waiting: list[tuple[object, dict[str, Any]]] = [(outer, outer)]  # Each value, and the object that holds it.
    while waiting:
        value, holder = waiting.pop()
        if isinstance(value, dict) and any(key in value for key in _BOARD_KEYS):
            entries.append(_record_entry(value))
        elif isinstance(value, dict):
            waiting += [(inner, value) for key, inner in reversed(value.items()) if key != "solution"]
            if "kind" in value and value is not outer and not any(map(_may_hold_puzzles, value.values())):
                entries.append(_record_entry(value))
        elif isinstance(value, list):
            waiting += [(inner, holder) for inner in reversed(value)]
        elif isinstance(value, str) and _may_hold_puzzles(value):
            entries += [_credited(found.entry, holder) for found in scan(value.replace("\r\n", "\n"))]
    return entries or [_record_entry(outer)]


def _may_hold_puzzles(value: object) -> bool:
    return isinstance(value, str) and any(sign in value for sign in "/=\n")


def _credited(entry: Entry, holder: dict[str, Any]) -> Entry:
    if isinstance(entry, PuzzleError):
        return entry
    title = entry.puzzle.title or holder.get("title")
    author = entry.puzzle.author or holder.get("author")
    try:
        return replace(entry, puzzle=titled(entry.puzzle, title, author))
    except PuzzleError as refusal:
        return refusal
