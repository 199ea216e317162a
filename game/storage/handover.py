"""One process writes a folder. Any other hands it a file through the folder's inbox, and waits until that is taken."""

import json
import os
import time
from collections import deque
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from filelock import BaseFileLock, FileLock, Timeout

from game.formats.opened import Opened
from game.formats.record import read_marks, read_record, write_record
from game.rules.marks import as_rows
from game.rules.puzzle import PuzzleError
from game.storage.folder import Folder
from game.words import _

PUZZLE = ".puzzle"  # What a second start was to open. An empty one only brings the window to the front.
BACKUP = ".zip"
_FAILED = ".failed"
_INBOX = "inbox"
_LOOKS_EVERY = 0.2


class NotSavedError(Exception):
    """The writer has taken a backup, but could not save all of it."""


def writers_lock(folder: Folder) -> BaseFileLock:
    return FileLock(folder.path / "lock", timeout=0)


def _takes(lock: BaseFileLock, folder: Folder) -> bool:
    try:
        folder.path.mkdir(parents=True, exist_ok=True)
        lock.acquire()
        for path in folder.path.glob("saving*.tmp"):  # A killed game leaves these.
            path.unlink()
    except Timeout:
        return False
    except OSError:  # Nobody can write there. The game can still be played, and its saver says what is wrong.
        pass
    return True


def becomes_writer(lock: BaseFileLock, folder: Folder, suffix: str, data: bytes, seconds: float) -> bool:
    """Takes the lock, or else hands the data over. If the writer ends meanwhile, this process takes its place."""
    if _takes(lock, folder):
        return True
    name = f"{_INBOX}/{time.time_ns()}-{os.getpid()}{suffix}"
    handed = folder.path / name
    give_up = time.monotonic() + seconds
    try:
        folder.write_bytes(name, data, syncs=False)
        while handed.exists():
            if _takes(lock, folder):
                return True
            if time.monotonic() > give_up:
                raise PuzzleError(_("Shakawake is open already, but it does not answer."))
            time.sleep(_LOOKS_EVERY / 4)
        if handed.with_suffix(_FAILED).exists():
            raise NotSavedError
    except OSError as error:
        words = _("Shakawake is open already, and nothing can be handed to it: {cause}.", cause=error.strerror)
        raise PuzzleError(words) from None
    finally:
        for path in (handed, handed.with_suffix(_FAILED)):
            with suppress(OSError):
                path.unlink()
    return False


def answer(handed: Path, has_worked: bool = True) -> None:
    with suppress(OSError):
        if has_worked:
            handed.unlink()
        else:
            handed.rename(handed.with_suffix(_FAILED))


def puzzle_bytes(opened: Opened | bytes | None) -> bytes:
    """A picture goes as it is, and a puzzle as a record with its marks."""
    if isinstance(opened, Opened):
        marks = as_rows(opened.marks, opened.puzzle.cols)
        return json.dumps({**write_record(opened.puzzle), "marks": marks}).encode()
    return opened or b""


def take_puzzle(handed: Path) -> Opened | bytes | None:
    try:
        data = handed.read_bytes()
    except OSError:  # The other process has given up.
        return None
    answer(handed)
    if not data.startswith(b"{"):
        return data or None
    record = json.loads(data)
    puzzle = read_record(record)
    return Opened(puzzle, read_marks(puzzle, "/".join(record["marks"])))


class Inbox:
    """It looks on a thread of its own, so that a slow disk stops no frame."""

    def __init__(self, folder: Folder) -> None:
        self.arrived: deque[Path] = deque()
        self._path = folder.path / _INBOX
        self._is_closed = Event()

    def open(self) -> None:
        Thread(target=self._watch, daemon=True).start()

    def close(self) -> None:
        self._is_closed.set()

    def _watch(self) -> None:
        seen: set[Path] = set()
        while not self._is_closed.wait(_LOOKS_EVERY):
            with suppress(OSError):
                present = {path for path in self._path.iterdir() if path.suffix in (PUZZLE, BACKUP)}
                self.arrived += sorted(present - seen)
                seen = present
