"""Finds the addresses in a text, with whatever a chat, a mail or a list has put round them."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from game.formats.opened import CutOffError, Opened
from game.formats.penpa import read_penpa
from game.formats.puzzlink import read_link, read_query
from game.formats.pzprv3 import read_pzprv3
from game.rules.puzzle import PuzzleError

_IN_A_QUERY = r"[^\s<>\"'`()\[\]#*|\x80-\U0010ffff]"
_ADDRESS = re.compile(
    r"(?<![a-z0-9])(?:p|rules)(?:\.html?)?/?(?:\?|%3F)(?:"
    r"(?:type=\w+&(?:amp;)?)?(?P<file>pzprv3(?:[^\s<>\"'`]*%20[^\s<>\"'`)\]|*\x80-\U0010ffff]*|[^\n<>\"'`]*))"
    rf"|(?!m=(?:edit|solve))(?P<query>{_IN_A_QUERY}+))"
    r"|[#?&;]m=(?:edit|solve)&(?:amp;)?p=(?!http)(?P<penpa>[a-z0-9+/=%]*)",
    re.IGNORECASE | re.ASCII,
)
# A link's label may be a shortened copy of its address.
_LABELS = re.compile(r"\[[^\[\]\n]*\](?=\([^\s()]*\?)|(?<=\S)\|[^<>|\n]*>")
_NEXT_LINE = re.compile(r"[ \t]*\n[> \t]*([!-~]+?)[>)\]*]*[ \t]*(?=\n|$)")
_BARE_LINE = re.compile(r"^(?:[0-9]+[.)] |[-*] )?([a-z_]+/(?:x/)?[0-9]+/[0-9]+/\S*) *$", re.IGNORECASE | re.MULTILINE)
_MOST_WRAPS = 200

_READERS: dict[str, Callable[[str], Opened]] = {
    "file": lambda data: read_pzprv3(unquote(data)),
    "query": lambda data: read_query(unquote(data).rstrip("_~")),
    "penpa": read_penpa,
}


class Address(NamedTuple):
    reader: Callable[[str], Opened]
    data: str
    text: str = ""  # The whole text, and where the address ends in it.
    end: int = 0

    def read(self) -> Opened:
        try:
            return self.reader(self.data)
        except CutOffError:
            if whole := self._unwrapped():
                return whole
            raise

    def _unwrapped(self) -> Opened | None:
        """A mail program breaks a long address. Lines that hold nothing else are joined on, if that completes it."""
        data = self.data
        end = self.end
        with suppress(PuzzleError):
            for _wrap in range(_MOST_WRAPS):
                if not (line := _NEXT_LINE.match(self.text, end)):
                    break
                data = data + line[1]
                end = line.end()
                with suppress(CutOffError):
                    return self.reader(data)
        return None


def _all_addresses(text: str) -> Iterator[Address]:
    for found in _ADDRESS.finditer(text):
        assert found.lastgroup
        yield Address(_READERS[found.lastgroup], found[found.lastgroup], text, found.end())


def addresses_in(text: str) -> list[Address]:
    """Never none: a text without an address is tried as a bare `NAME/COLUMNS/ROWS/BODY`."""
    found = list(_all_addresses(_LABELS.sub(" ", text))) or list(_all_addresses(text))
    # An address without a size, such as that of a genre's rules, only counts if there is no other.
    sized = [each for each in found if each.reader is read_penpa or "/" in unquote(each.data).strip("/")]
    bare = [Address(read_link, line) for line in _BARE_LINE.findall(text)] if not found else []
    return sized or found[:1] or bare or [Address(read_link, text)]
