"""The player's folder. Each file is kept twice, is never left half written, and is never overwritten unread."""

import os
import platform
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from threading import get_native_id
from typing import Generic, NamedTuple

from game import __version__
from game.storage.exports import free_path
from game.storage.fields import DamagedError
from game.storage.save_file import Content, NewerError, Parsed, SaveFile
from game.words import Words, _

BACKUP_FOLDER = "backup"
OLDER_FOLDER = "older"  # For the files that a newer format has replaced.
LOG_FILE = "error.log"
_MOST_RECOVERIES_TOLD = 3  # A whole folder of games may come back at once.


class Copies(NamedTuple):
    main: bytes | None
    backup: bytes | None


class Recovered(NamedTuple, Generic[Content]):
    content: Content | None = None
    source: Parsed[Content] | None = None  # The copy that was read, unless neither is whole.
    damage: Words | None = None  # What is wrong with the main copy.
    is_from_backup: bool = False


def _if_sound(file: SaveFile[Content], data: bytes | None) -> Parsed[Content] | None:
    with suppress(DamagedError, NewerError):
        return None if data is None else file.parse(data)
    return None


def _part_before_the_cut(file: SaveFile[Content], data: bytes) -> Content | None:
    """It ends with the last whole line or, where that is inside a list, with the last whole table."""
    parts = (_if_sound(file, data.rpartition(end)[0] + b"\n[end]") for end in (b"\n", b"\n\n"))
    return next((part.content for part in parts if part), None)


def recovered(file: SaveFile[Content], copies: Copies) -> Recovered[Content]:
    """The backup stands in for a main copy that is lost or damaged. `NewerError` is left to the caller."""
    main, backup = copies
    spare = None if backup == main else _if_sound(file, backup)
    damage = None
    if main is not None:
        try:
            parsed = file.parse(main)
            if backup and backup.startswith(main) and backup[len(main) :].strip():
                raise DamagedError(_("It is empty or cut off."))
        except DamagedError as error:
            damage = error.cause
        else:
            # They differ when another computer's file was copied over ours, which then survives only as the backup.
            if spare and not file.is_edited_by_hand:
                return Recovered(file.merged(parsed.content, spare.content), parsed)
            return Recovered(parsed.content, parsed)
    if spare:
        return Recovered(spare.content, spare, damage, is_from_backup=True)
    return Recovered(_part_before_the_cut(file, main) if main and file.is_useful_in_part else None, None, damage)


class Folder:
    """What the player should know of its files collects in `notices`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[Words] = deque()
        self.newer: set[str] = set()  # The files that come from a later version, and are never written to.
        self._recovered: set[str] = set()

    def read_bytes(self, name: str) -> bytes | None:
        try:
            return (self.path / name).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def read(self, name: str) -> Copies:
        backup = None
        with suppress(OSError):
            backup = self.read_bytes(f"{BACKUP_FOLDER}/{name}")
        return Copies(self.read_bytes(name), backup)

    def names_in(self, subfolder: str) -> list[str]:
        """Lists the subfolder's TOML files, with those of which only the backup is left."""
        places = (self.path / subfolder, self.path / BACKUP_FOLDER / subfolder)
        return sorted({f"{subfolder}/{path.name}" for place in places for path in place.glob("*.toml")})

    def is_as_written(self, name: str) -> bool:
        """`write` gives both copies one size and time, so any other hand shows without reading the file."""
        with suppress(OSError):
            main, backup = ((place / name).stat() for place in (self.path, self.path / BACKUP_FOLDER))
            return (main.st_size, main.st_mtime_ns) == (backup.st_size, backup.st_mtime_ns)
        return False

    def load(self, file: SaveFile[Content], copies: Copies) -> Recovered[Content]:
        """A damaged file is set aside."""
        try:
            found = recovered(file, copies)
        except NewerError:
            if file.name not in self.newer:
                words = _("{file} comes from a newer Shakawake. It is left alone, so changes to it are not saved.")
                self.notices.append(words.filled(file=file.name))
            self.newer.add(file.name)
            return Recovered()
        self.newer.discard(file.name)
        if found.damage:
            self._set_aside(file.name, found.damage)
        if found.is_from_backup and file.name not in self._recovered and len(self._recovered) < _MOST_RECOVERIES_TOLD:
            self._recovered.add(file.name)
            self.notices.append(_("{file} was brought back from the game's own backup.", file=file.name))
        return found

    def peek(self, file: SaveFile[Content], tell: Callable[[Words], object]) -> Recovered[Content]:
        """Reads the file and changes nothing. `tell` hears of whatever is wrong with it."""
        found: Recovered[Content] = Recovered()
        try:
            found = recovered(file, self.read(file.name))
        except OSError as error:
            tell(_("{file} cannot be read: {cause}.", file=file.name, cause=error.strerror))
        except NewerError:
            tell(_("{file} comes from a newer Shakawake.", file=file.name))
        if found.is_from_backup:
            tell(_("{file} is lost or damaged, so its backup was read.", file=file.name))
        elif found.damage:
            tell(_("{file} is damaged. {cause}", file=file.name, cause=found.damage))
        return found

    def write(self, name: str, data: bytes, is_all_saved: bool) -> None:
        """Writes each copy that does not hold the data yet. Unless all else is saved, the next start reads it again."""
        before = self.read(name)
        backup = f"{BACKUP_FOLDER}/{name}"
        if data != before.main:
            self.write_bytes(name, data)
        with suppress(OSError):  # The save itself has worked, and the next start makes the backup.
            if data != before.backup:
                self.write_bytes(backup, data, syncs=False)
            written_at = (self.path / name).stat().st_mtime_ns if is_all_saved else 0
            os.utime(self.path / backup, ns=(written_at, written_at))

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

    def keep_older(self, name: str, older: Parsed[Content]) -> None:
        path = free_path(self.path / OLDER_FOLDER / f"version-{older.version}" / name)
        self.write_bytes(str(path), older.data)

    def log(self, trace: str) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        with (self.path / LOG_FILE).open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}, Shakawake {__version__}, {platform.platform()}\n{trace}\n")

    def _set_aside(self, name: str, cause: Words) -> None:
        path = self.path / name
        spares = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        spare = path.rename(next(spare for spare in spares if not spare.exists()))
        words = _("{file} was damaged. {cause} It is kept as {spare} in {folder}.")
        self.notices.append(words.filled(file=name, cause=cause, spare=spare.name, folder=self.path))
