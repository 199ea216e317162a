"""The versioned TOML in which every file of the player's folder is written."""

import re
import tomllib
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

import tomli_w

from game.formats.decoding import decoded
from game.storage.fields import DamagedError, Rows, Table, require
from game.words import _

FORMAT_VERSION = 4

Content = TypeVar("Content")


class NewerError(Exception):
    """A file comes from a later version of the game."""


class Parsed(NamedTuple, Generic[Content]):
    content: Content
    version: int
    data: bytes


class SaveFile(NamedTuple, Generic[Content]):
    """This names one file, and says how its content is read, written and merged."""

    name: str
    read: Callable[[Table, int], Content]  # It is given a table of any version up to ours.
    table: Callable[[Content], Table]
    merged: Callable[[Content, Content], Content]  # Ours and theirs. It loses nothing of either, and alters neither.
    is_edited_by_hand: bool = False  # All other files end in the table `end`, as TOML cut between lines still parses.
    is_useful_in_part: bool = False  # Whether the start of one that is cut off is better than nothing.

    def parse(self, data: bytes) -> Parsed[Content]:
        try:
            text = decoded(data).lstrip("\ufeff").rstrip("\x1a")
        except UnicodeDecodeError:
            raise DamagedError(_("It is cut off, or it is not text in UTF-8 or UTF-16.")) from None
        table = _toml_table(text)
        version = table.pop("version", None)
        if type(version) is int and version > FORMAT_VERSION:
            raise NewerError
        has_end = table.pop("end", None) is not None
        if not (has_end or (self.is_edited_by_hand and text.strip())):
            raise DamagedError(_("It is empty or cut off."))
        require(version=type(version) is int and version >= 1)
        return Parsed(self.read(table, version), version, data)

    def text(self, content: Content) -> bytes:
        end = "" if self.is_edited_by_hand else "\n[end]\n"
        return f"version = {FORMAT_VERSION}\n{_toml_text(self.table(content))}{end}".encode()


def _toml_text(table: Table) -> str:
    """Rows are written as literal text, in the table itself and in each of a tuple of tables."""
    rows = [f"{name} = '''\n{value}'''\n" for name, value in table.items() if isinstance(value, Rows)]
    plain = {name: value for name, value in table.items() if not isinstance(value, Rows | tuple)}
    tuples = {name: value for name, value in table.items() if isinstance(value, tuple)}
    inner = [f"\n[[{name}]]\n{_toml_text(each)}" for name, tables in tuples.items() for each in tables]
    return "".join([*rows, tomli_w.dumps(plain), *inner])


def _toml_table(text: str) -> Table:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if line := re.search(r"line ([0-9]+), column", str(error)):
            raise DamagedError(_("Line {line} is not valid TOML.", line=line[1])) from None
        raise DamagedError(_("It is cut off, or it is not TOML.")) from None
