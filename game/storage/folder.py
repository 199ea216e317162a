"""The player's folder, whose files are never left half written and never overwritten unread."""

import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Lock, get_native_id

from game.storage.copies import BACKUP_FOLDER, Copies, Recovered, recovered
from game.storage.save_file import Content, NewerError, SaveFile
from game.words import Words, _

_MOST_RECOVERIES_TOLD = 3  # A whole folder of games may come back at once.


class Folder:
    """What the player should know of its files collects in `notices`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[Words] = deque()
        self._newer: set[str] = set()
        self._recovered: set[str] = set()
        self._both_copies = Lock()  # No thread may see one copy written and the other not yet.

    @property
    def has_newer_files(self) -> bool:
        return bool(self._newer)

    def read_bytes(self, name: str) -> bytes | None:
        try:
            return (self.path / name).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def read(self, name: str) -> Copies:
        with self._both_copies:
            backup = None
            with suppress(OSError):
                backup = self.read_bytes(f"{BACKUP_FOLDER}/{name}")
            return Copies(self.read_bytes(name), backup)

    def names_in(self, subfolder: str) -> list[str]:
        """Lists the subfolder's TOML files, with those of which only the backup is left."""
        places = (self.path / subfolder, self.path / BACKUP_FOLDER / subfolder)
        return sorted({f"{subfolder}/{path.name}" for place in places for path in place.glob("*.toml")})

    def load(self, file: SaveFile[Content], copies: Copies) -> Recovered[Content]:
        """A damaged file is set aside, and a newer one is never written to."""
        try:
            found = recovered(file, copies)
        except NewerError:
            if file.name not in self._newer:
                words = _("{file} comes from a newer Shakawake. It is left alone, so changes to it are not saved.")
                self.notices.append(words.filled(file=file.name))
            self._newer.add(file.name)
            return Recovered(None, None)
        self._newer.discard(file.name)
        if found.damage:
            self._set_aside(file.name, found.damage)
        if found.is_from_backup and file.name not in self._recovered and len(self._recovered) < _MOST_RECOVERIES_TOLD:
            self._recovered.add(file.name)
            self.notices.append(_("{file} was brought back from the game's own backup.", file=file.name))
        return found

    def peek(self, file: SaveFile[Content], tell: Callable[[Words], object]) -> Content | None:
        """Reads the file and changes nothing. `tell` hears of whatever is wrong with it."""
        try:
            found = recovered(file, self.read(file.name))
        except OSError as error:
            tell(_("{file} cannot be read: {cause}.", file=file.name, cause=error.strerror))
            return None
        except NewerError:
            tell(_("{file} comes from a newer Shakawake.", file=file.name))
            return None
        if found.is_from_backup:
            tell(_("{file} is lost or damaged, so its backup was read.", file=file.name))
        elif found.damage:
            tell(_("{file} is damaged. {cause}", file=file.name, cause=found.damage))
        return found.content

    def write(self, name: str, data: bytes, before: Copies) -> None:
        """Writes each copy that does not hold the data yet."""
        if name in self._newer:
            return
        with self._both_copies:
            if data != before.main:
                self.write_bytes(name, data)
            if data != before.backup:
                with suppress(OSError):  # The save itself has worked, and the next start makes the backup.
                    self.write_bytes(f"{BACKUP_FOLDER}/{name}", data, syncs=False)

    def write_bytes(self, name: str, data: bytes, syncs: bool = True) -> None:
        path = self.path / name
        temporary = self.path / f"saving-{os.getpid()}-{get_native_id()}.tmp"
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("wb") as stream:
                stream.write(data)
                stream.flush()
                if syncs:
                    os.fsync(stream.fileno())
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)

    def remove_temporary_files(self) -> None:
        """Removes those that a killed game left. Other copies of the game must be locked out."""
        with suppress(OSError):
            for path in self.path.glob("saving*.tmp"):
                if not path.name.startswith(f"saving-{os.getpid()}-"):
                    path.unlink()

    def _set_aside(self, name: str, cause: Words) -> None:
        path = self.path / name
        spares = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        with suppress(FileNotFoundError):  # Another thread or copy was first.
            spare = path.rename(next(spare for spare in spares if not spare.exists()))
            words = _("{file} was damaged. {cause} It is kept as {spare} in {folder}.")
            self.notices.append(words.filled(file=name, cause=cause, spare=spare.name, folder=self.path))
