"""The one way in for puzzles. A file, its bytes or a text gives entries, each opened or refused with its cause.

There is always at least one entry, and no refusal is raised.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path

from game.formats.addresses import lone_address
from game.formats.decoding import text_stream
from game.formats.opened import LIST_BYTES, LIST_TOO_LARGE, PUZZLE_BYTES, PUZZLE_TOO_LARGE, Entry, ListPlace, Opened
from game.formats.scanning import scan
from game.formats.user_text import quoted
from game.rules.puzzle import PuzzleError
from game.words import Words, _

_NO_PUZZLE = _(
    "That is no puzzle that Shakawake can read. It reads puzz.link and Penpa+ addresses, pzprv3 files, "
    "JSON records, plain tables and pictures."
)
# Editors and web pages leave these in a text.
_STAND_INS = {"\r\n": "\n", "\r": "\n", "\ufeff": "", "\u200b": "", "\x1a": "", "\xa0": " "}
_PIECE_LENGTH = 65_536
_LONGEST_NAME = 60

BytesReader = Callable[[bytes, str], Iterator[Entry]]


def name_of(path: Path) -> str:
    return repr(path.name[:_LONGEST_NAME] or str(path))


def file_bytes(path: Path, most: int = LIST_BYTES + 1) -> bytes:
    """Unlike the entries, this raises its refusal."""
    name = name_of(path)
    try:
        with path.open("rb") as file:
            return file.read(most)
    except (OSError, ValueError) as error:
        if cause := getattr(error, "strerror", None):
            raise PuzzleError(_("The file {name} cannot be read: {cause}.", name=name, cause=cause.lower())) from None
        raise PuzzleError(_("The file {name} cannot be read: its name is not valid.", name=name)) from None


def entries_in_bytes(data: bytes, name: str) -> Iterator[Entry]:
    """The content tells the format. `name` is only for messages."""
    if len(data) > LIST_BYTES:
        return _refused(LIST_TOO_LARGE)
    # A byte that is not UTF-8 is kept as it is, so that it costs only the entry whose title holds it.
    stream = text_stream(data, errors="surrogateescape")
    try:
        # One wide sign makes a whole string four times as large, so it is tidied in pieces.
        text = "".join(map(_tidied, iter(partial(stream.read, _PIECE_LENGTH), "")))
    except UnicodeDecodeError:
        return _refused(_("The file {name} is cut off, or it is not text in UTF-8 or UTF-16.", name=name))
    return _entries(text, if_empty=_("The file {name} is empty.", name=name))


def entries_in_file(path: Path, read: BytesReader = entries_in_bytes) -> Iterator[Entry]:
    try:
        return read(file_bytes(path), name_of(path))
    except PuzzleError as refusal:
        return iter([refusal])


def entries_in_files(paths: Sequence[Path], read: BytesReader = entries_in_bytes) -> Iterator[Entry]:
    """Among several files, a refusal names its file."""
    for path in paths:
        for entry in entries_in_file(path, read):
            if isinstance(entry, PuzzleError) and len(paths) > 1:
                yield PuzzleError(_("{file}: {cause}", file=quoted(path.name), cause=entry.words))
            else:
                yield entry


def entries_in_text(text: str) -> Iterator[Entry]:
    if len(text) > LIST_BYTES:
        return _refused(LIST_TOO_LARGE)
    return _entries(_tidied(text), if_empty=_("Nothing was pasted: the text is empty."))


def only(entries: Iterable[Entry]) -> Opened:
    """This is for a use that needs exactly one puzzle, which may be given twice. A refusal is raised."""
    first = None
    for entry in entries:
        if isinstance(entry, PuzzleError):
            raise entry
        first = first or entry
        if (entry.puzzle, entry.marks) != (first.puzzle, first.marks):
            raise PuzzleError(_("That holds several puzzles, and this needs just one."))
    assert first
    return first


def _refused(cause: Words) -> Iterator[Entry]:
    yield PuzzleError(cause)


def _tidied(text: str) -> str:
    for signs, stand_in in _STAND_INS.items():
        text = text.replace(signs, stand_in)
    return text


def _entries(text: str, if_empty: Words) -> Iterator[Entry]:
    if not text or text.isspace():
        yield PuzzleError(if_empty)
        return
    found = scan(text)
    first_two = list(islice(found, 2))
    if len(first_two) == 2:
        for number, (line, entry, caption) in enumerate(chain(first_two, found), 1):
            yield _in_a_list(entry, ListPlace(number, line), caption)
    elif first_two:
        yield first_two[0].entry
    elif len(text) > PUZZLE_BYTES:
        yield PuzzleError(PUZZLE_TOO_LARGE)
    else:
        yield lone_address(text) or PuzzleError(_NO_PUZZLE)


def _in_a_list(entry: Entry, place: ListPlace, caption: str) -> Entry:
    if isinstance(entry, PuzzleError):
        return PuzzleError(place.before(entry.words))
    if caption and not entry.puzzle.title:
        return replace(entry, puzzle=replace(entry.puzzle, title=caption), place=place)
    return replace(entry, place=place)
