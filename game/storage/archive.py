"""All that the player has stored, as one ZIP file that can be merged into the folder of another computer."""

import re
import zlib
from collections.abc import Callable
from functools import reduce
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.formats.user_text import quoted
from game.progression.progress import Progress
from game.rules.puzzle import PuzzleError
from game.storage.attempts import SavedPuzzle, with_games
from game.storage.fields import DamagedError
from game.storage.folder import OLDER_FOLDER, Folder
from game.storage.progress_file import PROGRESS_FILE
from game.storage.save_file import Content, NewerError, SaveFile
from game.storage.scan import file_named, files_in
from game.storage.settings_file import SETTINGS_FILE
from game.storage.store import Store
from game.words import Words, _, ngettext

_MEGABYTE = 2**20
MOST_FILES = 100_000
MOST_PACKED_BYTES = 128 * _MEGABYTE
MOST_UNPACKED_BYTES = 256 * _MEGABYTE
MOST_FILE_BYTES = 32 * _MEGABYTE
_DIRECTORY_ENTRY = b"PK\x01\x02"
_DIRECTORY_END = b"PK\x05\x06"
_ENCRYPTED_FLAG = 1
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError, OSError)
_LEADS_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
# A folder that was zipped by hand also holds these, of which a restore needs none.
_NOT_PROGRESS = re.compile(
    rf"(^|/)({OLDER_FOLDER}/version-.*|__MACOSX/.*|scanned\.txt|\.DS_Store|(slow-)?lock|error\.log)$"
)


class Archive(NamedTuple):
    files: list[tuple[SaveFile[Any], Any]]  # Each with its content.
    ignored: list[str]  # The names of what else it held.


def ignored_words(archive: Archive) -> Words:
    words = ngettext(
        "{file} is no file of the game's, so it was left out.",
        "{count} files are not the game's, so they were left out. The first is {file}.",
        len(archive.ignored),
    )
    return words.filled(file=quoted(archive.ignored[0]))


def _require_within_limits(sizes: list[int]) -> None:
    _require_few_files(len(sizes))
    if sum(sizes) > MOST_UNPACKED_BYTES or max(sizes, default=0) > MOST_FILE_BYTES:
        words = _("The backup is too large: unpacked, the limit is {whole} MB, and {single} MB for one file in it.")
        raise PuzzleError(words.filled(whole=MOST_UNPACKED_BYTES // _MEGABYTE, single=MOST_FILE_BYTES // _MEGABYTE))


def _require_few_files(count: int) -> None:
    if count > MOST_FILES:
        raise PuzzleError(_("The backup is too large: the limit is {count} files.", count=MOST_FILES))


def _require_small_archive(size: int) -> None:
    if size > MOST_PACKED_BYTES:
        raise PuzzleError(_("The backup is too large: the limit is {size} MB.", size=MOST_PACKED_BYTES // _MEGABYTE))


def archive_of(folder: Folder, tell: Callable[[Words], object]) -> bytes:
    """It changes nothing in the folder. `tell` hears of each file that cannot be read, which is left out."""
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, file in files_in(folder):
            content, source, *_trouble = folder.peek(file._replace(name=name), tell)
            if source and content is source.content:
                archive.writestr(name, source.data)
            elif content is not None or file is PROGRESS_FILE:  # Even an empty folder's backup must be recognised.
                archive.writestr(name, file.text(content or Progress()))
        _require_within_limits([entry.file_size for entry in archive.infolist()])
    _require_small_archive(packed.tell())
    return packed.getvalue()


def packed_bytes(path: Path) -> bytes:
    try:
        _require_small_archive(path.stat().st_size)
        with path.open("rb") as stream:
            return stream.read(MOST_PACKED_BYTES)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise PuzzleError(_("{file} cannot be read: {cause}.", file=quoted(path.name), cause=cause)) from None


def _unpacked(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.flag_bits & _ENCRYPTED_FLAG or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise PuzzleError(_("The backup has a password or an unusual compression, so it cannot be read."))
    with archive.open(entry) as stream:  # A size keeps an entry that lies about its own from filling the memory.
        return stream.read(entry.file_size + 1)


def _content_of(file: SaveFile[Content], copies: list[bytes]) -> Content:
    """A folder that was zipped by hand holds a file more than once. One sound copy is enough, as in the folder."""
    sound = []
    for data in dict.fromkeys(copies):
        try:
            sound.append(file.parse(data).content)
        except NewerError:
            raise PuzzleError(_("The backup comes from a newer Shakawake. Please update this one first.")) from None
        except DamagedError as error:
            cause = error.cause
    if not sound:
        raise PuzzleError(_("The backup is damaged, in {file}. {cause}", file=file.name, cause=cause))
    return reduce(file.merged, sound)


def _read_entries(archive: ZipFile) -> Archive:
    """Even an entry that is left out is unpacked, as damage may have changed its name."""
    _require_within_limits([entry.file_size for entry in archive.infolist()])
    found: dict[str, tuple[SaveFile[Any], list[bytes]]] = {}
    ignored = []
    for entry in sorted(archive.infolist(), key=lambda entry: len(entry.filename)):  # A main copy before its backup.
        name = entry.filename.replace("\\", "/")
        if _LEADS_OUTSIDE.search(name):
            raise PuzzleError(_("This is no backup of ours: {file} lies outside its folder.", file=quoted(name)))
        data = _unpacked(archive, entry)
        if name.endswith("/") or _NOT_PROGRESS.search(name):
            continue
        if file := file_named(name):
            _file, copies = found.setdefault(file.name, (file, []))
            copies.append(data)
        else:
            ignored.append(name)
    if not found:
        raise PuzzleError(_("This ZIP file is no backup of Shakawake: it holds no progress and no games."))
    return Archive([(file, _content_of(file, copies)) for file, copies in found.values()], ignored)


def _require_every_entry(archive: ZipFile, packed: bytes) -> None:
    """`zipfile` skips entries in silence if a length in the directory is damaged, so they are counted."""
    end = packed.rindex(_DIRECTORY_END)
    count = int.from_bytes(packed[end + 10 : end + 12], "little")
    if count != min(len(archive.infolist()), 0xFFFF):
        raise BadZipFile


def read_archive(path: Path) -> Archive:
    """One that is damaged, foreign or too large is refused whole, with a `PuzzleError`."""
    packed = packed_bytes(path)
    if not packed.startswith(b"PK"):
        raise PuzzleError(_("{file} is no backup of Shakawake, as it is not a ZIP file.", file=quoted(path.name)))
    _require_few_files(packed.count(_DIRECTORY_ENTRY))  # Merely listing millions of entries would take long.
    try:
        with ZipFile(BytesIO(packed)) as archive:
            _require_every_entry(archive, packed)
            return _read_entries(archive)
    except _ZIP_ERRORS:
        raise PuzzleError(_("The backup is damaged or cut off, so nothing was restored.")) from None


def restore(store: Store, archive: Archive) -> bool:
    """Merges the archive into the store, and waits for the disk. Returns whether all of it is saved."""
    contents = {file.name: content for file, content in archive.files}
    saves = (content for content in contents.values() if isinstance(content, SavedPuzzle))
    theirs = with_games(contents.get(PROGRESS_FILE.name, Progress()), saves, store.stamp)
    store.update(lambda ours: ours.merged(theirs))
    documents = []
    for file, content in archive.files:
        if file is not PROGRESS_FILE:
            document = store.document(file)
            store.read(file)
            document.add(content.portable if file is SETTINGS_FILE else content)
            documents.append(document)
    store.take_in(documents)
    return store.flush() and store.folder.newer.isdisjoint(contents)
