"""All that the player has stored, as one ZIP file that can be merged into the folder of another computer."""

import re
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.formats.user_text import quoted
from game.progression.merging import merge_into
from game.progression.progress import Progress
from game.rules.puzzle import PuzzleError
from game.storage.copies import BACKUP_FOLDER
from game.storage.fields import DamagedError
from game.storage.file_names import file_named, files_in
from game.storage.folder import Folder
from game.storage.progress_file import FROM_BEFORE_VERSION_3, PROGRESS_FILE
from game.storage.save_file import Content, NewerError, SaveFile
from game.storage.scan_saves import scan_saves
from game.storage.settings_file import SETTINGS_FILE
from game.storage.store import Store
from game.words import Words, _, ngettext

_MEGABYTE = 2**20
MOST_FILES = 100_000
MOST_PACKED_BYTES = 128 * _MEGABYTE
MOST_UNPACKED_BYTES = 256 * _MEGABYTE
MOST_FILE_BYTES = 32 * _MEGABYTE
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED_FLAG = 1
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
_LEADS_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
# A folder that was zipped by hand also holds these, of which a restore needs none.
_NOT_PROGRESS = re.compile(rf"(^|/)({BACKUP_FOLDER}/.*|__MACOSX/.*|\.DS_Store|(slow-)?lock|error\.log)$")


class Archive(NamedTuple):
    """Every file in it has been read once and found sound."""

    files: list[tuple[SaveFile[Any], bytes]]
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


def archive_of(path: Path, tell: Callable[[Words], object]) -> bytes:
    """It changes nothing in the folder. `tell` hears of each file that cannot be read, which is left out."""
    folder = Folder(path)
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for file in files_in(folder):
            content = folder.peek(file, tell)
            if content is not None:
                archive.writestr(file.name, file.text(content))
            elif file is PROGRESS_FILE:  # Even the backup of an empty folder must be recognised.
                archive.writestr(file.name, file.text(Progress()))
        _require_within_limits([entry.file_size for entry in archive.infolist()])
    _require_small_archive(packed.tell())
    return packed.getvalue()


def _packed_bytes(path: Path) -> bytes:
    try:
        _require_small_archive(path.stat().st_size)
        with path.open("rb") as stream:
            return stream.read(MOST_PACKED_BYTES)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise PuzzleError(_("{file} cannot be read: {cause}.", file=quoted(path.name), cause=cause)) from None


def _file_for(name: str) -> SaveFile[Any] | None:
    """The files may lie in one folder of any name, as they do when the game's folder is zipped by hand."""
    return file_named(name) or file_named(name.partition("/")[2])


def _unpacked(archive: ZipFile, entry: ZipInfo, file: SaveFile[Any]) -> bytes:
    if entry.flag_bits & _ENCRYPTED_FLAG or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise PuzzleError(_("The backup has a password or an unusual compression, so it cannot be read."))
    with archive.open(entry) as stream:
        data = stream.read(
            entry.file_size + 1
        )  # A size keeps an entry that lies about its own from filling the memory.
    try:
        file.parse(data)
    except NewerError:
        raise PuzzleError(_("The backup comes from a newer Shakawake. Please update this one first.")) from None
    except DamagedError as error:
        words = _("The backup is damaged, in {file}. {cause}", file=file.name, cause=error.cause)
        raise PuzzleError(words) from None
    return data


def _named_entries(archive: ZipFile) -> Iterator[tuple[str, ZipInfo]]:
    for entry in archive.infolist():
        name = entry.filename.replace("\\", "/")
        if _LEADS_OUTSIDE.search(name):
            raise PuzzleError(_("This is no backup of ours: {file} lies outside its folder.", file=quoted(name)))
        if not name.endswith("/"):
            yield name, entry


def _read_entries(archive: ZipFile) -> Archive:
    _require_within_limits([entry.file_size for entry in archive.infolist()])
    found = Archive([], [])
    for name, entry in list(_named_entries(archive)):
        if file := _file_for(name):
            found.files.append((file, _unpacked(archive, entry, file)))
        elif not _NOT_PROGRESS.search(name):
            found.ignored.append(name)
    if not found.files:
        raise PuzzleError(_("This ZIP file is no backup of Shakawake: it holds no progress and no games."))
    return found


def read_archive(path: Path) -> Archive:
    """One that is damaged, foreign or too large is refused whole, with a `PuzzleError`."""
    packed = _packed_bytes(path)
    if not packed.startswith(b"PK"):
        raise PuzzleError(_("{file} is no backup of Shakawake, as it is not a ZIP file.", file=quoted(path.name)))
    _require_few_files(packed.count(_DIRECTORY_ENTRY))  # Merely listing millions of entries would take long.
    try:
        with ZipFile(BytesIO(packed)) as archive:
            return _read_entries(archive)
    except _ZIP_ERRORS:
        raise PuzzleError(_("The backup is damaged or cut off, so nothing was restored.")) from None


def _merged_with(file: SaveFile[Content], data: bytes, ours: Content | None) -> Content:
    theirs = file.parse(data)
    return theirs if ours is None else file.merged(ours, theirs)


def _merge_progress(ours: Progress, theirs: Progress) -> None:
    merge_into(ours, theirs)
    if theirs.scanned == FROM_BEFORE_VERSION_3:  # The scan is to find the puzzles that it had removed.
        ours.scanned = FROM_BEFORE_VERSION_3


def restore(store: Store, archive: Archive, then: Callable[[], object] = lambda: None) -> None:
    """Merges the archive into the store. It goes on in the store's tasks, the last of which calls `then`."""
    for file, data in archive.files:
        if file is PROGRESS_FILE:
            store.update(partial(_merge_progress, theirs=file.parse(data)))
        elif file is SETTINGS_FILE:
            store.update_settings(partial(_merged_with, file, data))
        else:
            store.change_file(file, partial(_merged_with, file, data), is_bulk=True)
    # The sums, such as that of the wins, are made up from the merged games.
    store.io_tasks.run(store.flush, lambda _is_saved: scan_saves(store, then, reads_all=True))
