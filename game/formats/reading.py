"""The one way in for puzzles: any text or file, told apart by its content."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from game.formats.addresses import addresses_in
from game.formats.decoding import decoded
from game.formats.opened import Entry, Opened
from game.formats.pzprv3 import read_pzprv3
from game.formats.record import read_record
from game.rules.puzzle import PuzzleError
from game.words import _

PUZZLE_BYTES = 1_000_000
COLLECTION_BYTES = 64 * PUZZLE_BYTES
_TOO_LARGE = _("That is too large: the limit for one puzzle is 1 MB.")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"), "") | {0xA0: " "}


def _records(text: str) -> Iterator[Opened | PuzzleError]:
    """One record or many, on a line each or spread over several."""
    decoder = json.JSONDecoder()
    at = 0
    space = re.compile(r"\s*")
    while at < len(text):
        try:
            record, end = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            if error.pos >= len(text) or error.msg.startswith("Unterminated"):
                raise PuzzleError(_("The record is cut off on line {line}.", line=error.lineno)) from None
            words = _("The record is not valid JSON: there is a bad character at line {line}, column {column}.")
            raise PuzzleError(words.filled(line=error.lineno, column=error.colno)) from None
        except (RecursionError, ValueError):
            raise PuzzleError(_("The record is nested too deeply, or holds a number that is too long.")) from None
        if end - at > PUZZLE_BYTES:
            raise PuzzleError(_TOO_LARGE)
        try:
            puzzle = read_record(record)
        except PuzzleError as error:
            numbered = _("Line {line}: {cause}", line=text.count("\n", 0, at) + 1, cause=error.words)
            yield error if at == 0 and end == len(text) else PuzzleError(numbered)
        else:
            yield Opened(puzzle, puzzle.blank)
        at = space.match(text, end).end()  # type: ignore[union-attr]


def _addressed(text: str) -> Iterator[Opened | PuzzleError]:
    addresses = addresses_in(text)
    for number, address in enumerate(addresses, 1):
        try:
            if len(address.data) > PUZZLE_BYTES:
                raise PuzzleError(_TOO_LARGE)
            yield address.read()
        except PuzzleError as error:
            numbered = _("Address {number}: {cause}", number=number, cause=error.words)
            yield PuzzleError(numbered) if len(addresses) > 1 else error


def read_each(text: str) -> Iterator[Opened | PuzzleError]:
    """Every puzzle of a text, or in its place the error that refuses it. One that ends the reading is raised."""
    if len(text) > COLLECTION_BYTES:
        raise PuzzleError(_TOO_LARGE)
    text = text.translate(_INVISIBLE).replace("\r\n", "\n").replace("\r", "\n").strip()
    if text.startswith("```"):  # As copied from a chat.
        text = re.sub(r"\A```(\w*\n)?", "", text).removesuffix("```").strip()
    if not text:
        raise PuzzleError(_("Nothing was pasted: the text is empty."))
    if text.startswith("{") and "\n" in text[:PUZZLE_BYTES]:
        return _records(text)
    if text[:5].lower() != "pzprv" and not text.startswith("{"):
        if '"kind"' in text:
            raise PuzzleError(_('A record must begin with "{{": take away the list or the text round it.'))
        return _addressed(text)
    if len(text) > PUZZLE_BYTES:
        raise PuzzleError(_TOO_LARGE)
    return _records(text) if text.startswith("{") else iter([read_pzprv3(text)])


def read_puzzles(text: str) -> Iterator[Opened]:
    for found in read_each(text):
        if isinstance(found, PuzzleError):
            raise found
        yield found


def entries_in_text(text: str) -> Iterator[Entry]:
    try:
        yield from read_each(text)
    except PuzzleError as refusal:
        yield refusal


def entries_in_file(path: Path) -> Iterator[Entry]:
    try:
        yield from read_each(file_text(path))
    except PuzzleError as refusal:
        yield refusal


def only(entries: Iterator[Entry]) -> Opened:
    first = next(entries)
    if isinstance(first, PuzzleError):
        raise first
    if any(other != first for other in entries):
        raise PuzzleError(_("That holds several puzzles, and this needs just one."))
    return first


def file_text(path: Path) -> str:
    name = repr(path.name[:60] or str(path))
    try:
        with path.open("rb") as file:
            data = file.read(COLLECTION_BYTES + 1)
    except (OSError, ValueError) as error:
        if cause := getattr(error, "strerror", None):
            raise PuzzleError(_("The file {name} cannot be read: {cause}.", name=name, cause=cause.lower())) from None
        raise PuzzleError(_("The file {name} cannot be read: its name is not valid.", name=name)) from None
    if len(data) > COLLECTION_BYTES:
        raise PuzzleError(_TOO_LARGE)
    text = decoded(data)
    if not text.translate(_INVISIBLE).strip():
        raise PuzzleError(_("The file {name} is empty.", name=name))
    return text


def read_file(path: Path) -> Iterator[Opened]:
    return read_puzzles(file_text(path))
