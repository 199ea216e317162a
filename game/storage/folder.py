"""The player's folder: versioned TOML files that are never left half written, and never overwritten unread."""

import os
import tomllib
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count
from pathlib import Path
from threading import Event
from typing import Any, TypeVar

import tomli_w

from game.formats.reading import decoded
from game.rules.puzzle import PuzzleError

FORMAT_VERSION = 1
_LOCK_SECONDS, _LONGEST_FRAME_SECONDS = 10, 0.05

Table = dict[str, Any]
Loaded = TypeVar("Loaded")


class DamagedError(Exception):
    """A file does not hold what it should."""


class NewerError(Exception):
    """A file comes from a later version of the game."""


def parsed(data: bytes, has_end: bool = True) -> Table:
    """With `has_end`, the file must end in the table `end`: TOML that is cut between lines still parses."""
    try:
        table = tomllib.loads(decoded(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a"))
    except (ValueError, RecursionError):
        raise DamagedError from None
    version = table.pop("version", None)
    if type(version) is int and version > FORMAT_VERSION:
        raise NewerError
    if type(version) is not int or version < 1 or (table.pop("end", None) is None and has_end):
        raise DamagedError
    return table


class Folder:
    """Writes happen on one thread, in order. What the player should know collects in `notices`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[str] = deque()
        self._left_alone: set[str] = set()
        self._is_failing = False
        # The window clears this while it makes a frame, which a write would slow down.
        self.may_write = Event()
        self.may_write.set()
        self._writer = ThreadPoolExecutor(1)

    def load(self, name: str, convert: Callable[[Table], Loaded], has_end: bool = True) -> Loaded | None:
        """What a file holds. One that is damaged is set aside; one that is newer or unreadable is left alone."""
        path = self.path / name
        try:
            return convert(parsed(path.read_bytes(), has_end))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(name, f"cannot be read ({error.strerror})")
        except NewerError:
            self._leave_alone(name, "comes from a newer Shakawake")
        except (DamagedError, PuzzleError):
            self._set_aside(name)
        return None

    def _leave_alone(self, name: str, cause: str) -> None:
        if name not in self._left_alone:
            self._left_alone.add(name)
            self.notices.append(f"{name} {cause}. It is left alone, so changes to it are not saved.")

    def _set_aside(self, name: str) -> None:
        path = self.path / name
        try:
            spares = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
            spare = path.rename(next(spare for spare in spares if not spare.exists()))
        except OSError:
            self._leave_alone(name, "is damaged")
        else:
            self.notices.append(f"{name} was damaged. It is kept as {spare.name} in {self.path}.")

    def holds(self, name: str, data: bytes) -> bool:
        try:
            return (self.path / name).read_bytes() == data
        except OSError:
            return False

    def write(self, name: str, table: Table, has_end: bool = True) -> bytes:
        """Only inside `later`, which holds the lock. Returns the file's content."""
        data = tomli_w.dumps({"version": FORMAT_VERSION, **table, **({"end": {}} if has_end else {})}).encode()
        if name in self._left_alone:
            return data
        path, draft = self.path / name, self.path / "saving.tmp"
        path.parent.mkdir(exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        return data

    def later(self, task: Callable[[], object]) -> Future[None]:
        """Run a task that writes, with other copies of the game locked out."""
        return self._writer.submit(self._locked, task)

    def _locked(self, task: Callable[[], object]) -> None:
        from filelock import FileLock  # Slow to import, so it is kept off the way to the first frame.

        self.may_write.wait(_LONGEST_FRAME_SECONDS)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path / "lock", timeout=_LOCK_SECONDS):
                task()
        except OSError as error:
            if not self._is_failing:
                cause = error.strerror or "another copy of the game holds it"
                self.notices.append(f"Progress cannot be saved in {self.path}: {cause}. You can play on.")
            self._is_failing = True
        else:
            self._is_failing = False

    def flush(self) -> None:
        self._writer.submit(lambda: None).result()
