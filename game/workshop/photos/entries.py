"""Lets an image stand wherever a file of puzzles does, with a refusal for each reading that is in doubt."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.formats.opened import Entry, Opened
from game.formats.reading import entries_in_bytes, file_bytes
from game.formats.user_text import where
from game.rules.grid import cells_in
from game.rules.puzzle import PuzzleError
from game.words import Words, _, ngettext
from game.workshop.photos.reading import NO_BOARD, Reading

# PNG and JPEG, and then the formats that are known only to be refused by name: GIF, WebP, HEIC, AVIF, TIFF and BMP.
_SIGNATURES = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0\0..ftyp|II\*\0|MM\0\*|BM....\0\0\0\0", re.DOTALL
)
_MOST_NAMED = 12


def is_image(data: bytes) -> bool:
    return _SIGNATURES.match(data) is not None


def is_picture_file(path: Path) -> bool:
    """A pipe is not looked into, as that would use up its first bytes."""
    with suppress(PuzzleError):
        return os.path.isfile(path) and is_image(file_bytes(path, most=16))
    return False


def _refusal(reading: Reading, cause: Words) -> Words:
    cells = list(cells_in(reading.doubtful))
    if not cells:
        return cause
    first, *others = (where(cell, reading.puzzle.cols) for cell in cells[:_MOST_NAMED])
    named = first
    for place in others:
        named = _("{places}; {place}", places=named, place=place)
    if (more := len(cells) - _MOST_NAMED) > 0:
        named = ngettext("{places}; and {count} more cell", "{places}; and {count} more cells", more, places=named)
    return _("{cause} In doubt: {places}.", cause=cause, places=named)


def _entries_in_image(data: bytes) -> list[Entry]:
    from game.workshop.photos.decoding import decode  # numpy and Pillow load only once an image arrives.
    from game.workshop.photos.reader import read_photo

    try:
        readings = read_photo(decode(data))
    except PuzzleError as refusal:
        return [refusal]
    entries: list[Entry] = []
    for number, reading in enumerate(readings, 1):
        if reading.doubt is None:
            entries.append(Opened(reading.puzzle, reading.marks, reading.remark))
        elif len(readings) == 1:
            entries.append(PuzzleError(_refusal(reading, reading.doubt.words)))
        else:
            cause = _refusal(reading, reading.doubt.words)
            entries.append(PuzzleError(_("Board {number}: {cause}", number=number, cause=cause)))
    return entries or [PuzzleError(NO_BOARD)]


def entries_in_image_or_text(data: bytes, name: str) -> Iterator[Entry]:
    return iter(_entries_in_image(data)) if is_image(data) else entries_in_bytes(data, name)
