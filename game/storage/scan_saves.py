"""Counts whatever the saved games prove, however they came into the folder, and keeps every file's backup whole.

Reading thousands of games takes seconds, so a listing of the files' sizes and times tells which have changed since the
last scan. The progress holds the digest of that listing, which so counts only beside the progress it was made for.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from functools import partial
from hashlib import sha256
from typing import Any, NamedTuple

from game.progression.merging import merge_into, merged_progress
from game.progression.progress import Progress
from game.storage.copies import BACKUP_FOLDER
from game.storage.file_names import files_in
from game.storage.folder import Folder
from game.storage.progress_file import FROM_BEFORE_VERSION_3, PROGRESS_FILE
from game.storage.save_file import SaveFile
from game.storage.saved_game import SavedGame
from game.storage.settings_file import SETTINGS_FILE
from game.storage.store import Store

_LISTING = f"{BACKUP_FOLDER}/scanned.txt"
_ALWAYS_READ = (PROGRESS_FILE, SETTINGS_FILE)


class _Stamp(NamedTuple):
    modified: int = 0  # In nanoseconds. It is 0 for a file that is missing.
    size: int = 0


class _Listed(NamedTuple):
    file: SaveFile[Any]
    main: _Stamp
    backup: _Stamp

    @property
    def row(self) -> str:
        return " ".join(map(str, (self.file.name, *self.main, *self.backup)))


class _Scan(NamedTuple):
    proven: Progress
    finished: set[str]  # The keys of the games that are won or not begun.
    to_mend: list[SaveFile[Any]]
    listing: bytes


def _stamp_of(folder: Folder, name: str) -> _Stamp:
    with suppress(OSError):
        status = (folder.path / name).stat()
        return _Stamp(status.st_mtime_ns, status.st_size)
    return _Stamp()


def _list_files(folder: Folder) -> list[_Listed]:
    """The file that was saved last comes last."""
    listed = (
        _Listed(file, _stamp_of(folder, file.name), _stamp_of(folder, f"{BACKUP_FOLDER}/{file.name}"))
        for file in files_in(folder)
        if file not in _ALWAYS_READ
    )
    return sorted((each for each in listed if any(each.main + each.backup)), key=lambda each: each.main)


def _digest(listing: bytes) -> str:
    return sha256(listing).hexdigest()[:16]


def _scanned_rows(folder: Folder, progress: Progress) -> set[str]:
    with suppress(OSError):
        listing = folder.read_bytes(_LISTING) or b""
        if _digest(listing) == progress.scanned:
            return set(listing.decode().splitlines())
    return set()


def _count_game(scan: _Scan, save: SavedGame, modified: int) -> None:
    game = save.game
    when = datetime.fromtimestamp(max(0, modified) // 10**9).isoformat()
    game.mode.note_opened(scan.proven, game.puzzle, when)
    for win in save.wins:
        win.mode.note_win(scan.proven, win.result)
    if game.is_unfinished:
        scan.proven.unfinished.append(game.puzzle.key)
    else:
        scan.finished.add(game.puzzle.key)


def _read_files(folder: Folder, files: Iterable[_Listed], scanned_rows: set[str]) -> _Scan:
    scan = _Scan(Progress(), set(), [], b"")
    rows = []
    for listed in files:
        if listed.row not in scanned_rows or listed.main.size != listed.backup.size:
            try:
                copies = folder.read(listed.file.name)
                content = folder.load(listed.file, copies).content
            except OSError:  # It stays off the listing, so it is tried again at the next start.
                continue
            if copies.main != copies.backup:
                scan.to_mend.append(listed.file)
            if isinstance(content, SavedGame):
                _count_game(scan, content, listed.main.modified)
        rows.append(listed.row)
    return scan._replace(listing="\n".join(rows).encode())


def _has_new_results(scan: _Scan, progress: Progress) -> bool:
    merged = merged_progress(progress, scan.proven)
    return any(getattr(merged, name) != getattr(progress, name) for name in ("stars", "best_seconds", "daily"))


def _scan(folder: Folder, progress: Progress, reads_all: bool) -> _Scan:
    files = _list_files(folder)
    scanned_rows = set() if reads_all else _scanned_rows(folder, progress)
    scan = _read_files(folder, files, scanned_rows)
    if scanned_rows and _has_new_results(scan, progress):  # The sums, such as that of the wins, need every game.
        scan = _read_files(folder, _list_files(folder), set())
    if progress.scanned == FROM_BEFORE_VERSION_3:  # A puzzle that it does not list was taken off the list.
        scan.proven.remove_puzzles(list(scan.proven.my_puzzles))
    else:  # The wins that the progress knows of were studied when they were fresh.
        scan.proven.to_study = {
            key: unaided for key, unaided in scan.proven.to_study.items() if key not in progress.stars
        }
    return scan


def _take(store: Store, scan: _Scan) -> None:
    # What this copy has played since the scan began is newer than what the scan saw.
    finished = scan.finished - store.played
    scan.proven.unfinished = [key for key in scan.proven.unfinished if key not in store.played]
    digest = _digest(scan.listing)

    def count(progress: Progress) -> None:
        merge_into(progress, scan.proven)
        progress.unfinished = [key for key in progress.unfinished if key not in finished]
        progress.scanned = digest

    store.update(count)
    for file in (SETTINGS_FILE, *scan.to_mend):
        store.mend_file(file)
    store.after_bulk_work(_LISTING, partial(_write_listing, store.folder, scan.listing))


def _write_listing(folder: Folder, listing: bytes) -> None:
    with suppress(OSError):  # Without it, the next scan only takes longer.
        folder.write_bytes(_LISTING, listing, syncs=False)


def scan_saves(store: Store, then: Callable[[], object] = lambda: None, reads_all: bool = False) -> None:
    """The scan runs in the background. Polling the store's tasks takes in its findings, and then calls `then`."""

    def take(scan: _Scan) -> None:
        _take(store, scan)
        then()

    store.io_tasks.run(partial(_scan, store.folder, store.progress.snapshot(), reads_all), take)
