"""The player's folder: versioned TOML files that are never left half written, and never overwritten unread."""

import os
import re
import tomllib
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import tomli_w

from game.formats.decoding import decoded
from game.storage.fields import DamagedError, Rows, Table, require
from game.words import Words, _

FORMAT_VERSION = 2

Content = TypeVar("Content")


class NewerError(Exception):
    """A file comes from a later version of the game."""


class FileType(NamedTuple, Generic[Content]):
    read: Callable[[Table, int], Content]  # From a table of any version up to ours.
    table: Callable[[Content], Table]
    has_end: bool = True  # Whether it ends in the table `end`: TOML that is cut between lines still parses.

    def parse(self, data: bytes) -> Content:
        text = decoded(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
        try:
            table = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            if line := re.search(r"line ([0-9]+), column", str(error)):
                raise DamagedError(_("Line {line} is not valid TOML.", line=line[1])) from None
            raise DamagedError(_("It is cut off, or it is not TOML.")) from None
        version = table.pop("version", None)
        if type(version) is int and version > FORMAT_VERSION:
            raise NewerError
        if table.pop("end", None) is None and (self.has_end or not text.strip()):
            raise DamagedError(_("It is empty or cut off."))
        require(version=type(version) is int and version >= 1)
        return self.read(table, version)

    def text(self, content: Content) -> bytes:
        end: Table = {"end": {}} if self.has_end else {}
        table = self.table(content)
        rows = [f"{name} = '''\n{value}'''\n" for name, value in table.items() if isinstance(value, Rows)]
        rest = {name: value for name, value in table.items() if not isinstance(value, Rows)}
        return "".join([f"version = {FORMAT_VERSION}\n", *rows, tomli_w.dumps(rest | end)]).encode()


class Folder:
    """What the player should know of its files collects in `notices`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[Words] = deque()
        self._newer: set[str] = set()

    def read(self, name: str) -> bytes | None:
        try:
            return (self.path / name).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def load(self, name: str, file_type: FileType[Content], data: bytes | None) -> Content | None:
        """What the file's `data` holds. A damaged file is set aside, and a newer one is never written to."""
        try:
            content = None if data is None else file_type.parse(data)
        except NewerError:
            if name not in self._newer:
                words = _("{file} comes from a newer Shakawake. It is left alone, so changes to it are not saved.")
                self.notices.append(words.filled(file=name))
            self._newer.add(name)
        except DamagedError as error:
            self._set_aside(name, error.cause)
        else:
            self._newer.discard(name)
            return content
        return None

    def _set_aside(self, name: str, cause: Words) -> None:
        path = self.path / name
        spares = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        with suppress(FileNotFoundError):  # Another thread or copy was first.
            spare = path.rename(next(spare for spare in spares if not spare.exists()))
            words = _("{file} was damaged. {cause} It is kept as {spare} in {folder}.")
            self.notices.append(words.filled(file=name, cause=cause, spare=spare.name, folder=self.path))

    def write(self, name: str, data: bytes) -> None:
        if name in self._newer:
            return
        path = self.path / name
        draft = self.path / f"saving-{os.getpid()}.tmp"
        path.parent.mkdir(exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def remove_drafts(self) -> None:
        """Those that a killed game left. Only with other copies locked out."""
        with suppress(OSError):
            for draft in self.path.glob("saving*.tmp"):
                draft.unlink()
