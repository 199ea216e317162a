"""From the data of a Penpa+ address to its fields."""

import base64
import json
import re
import zlib
from itertools import accumulate
from typing import Any, NamedTuple
from urllib.parse import unquote

from game.formats.opened import CutOffError
from game.formats.user_text import quoted
from game.rules.puzzle import PuzzleError
from game.words import _

UNPACKED_BYTES = 4_000_000
# Penpa+ writes these keys as a `z` and one sign.
_SHORT_KEYS = {
    "S": "surface", "N": "number", "1": "numberS", "Y": "symbol", "E": "lineE", "L": "line", "W": "wall",
    "C": "cage", "F": "freeline", "2": "freelineE", "4": "deletelineE", "T": "thermo", "3": "arrows",
    "D": "direction", "0": "squareframe", "5": "polygon", "6": "killercages", "7": "nobulbthermo",
    "R": "command_redo", "U": "command_undo", "8": "command_replay", "_": "__a", "9": "qa", "Q": "pu_q",
    "A": "pu_a", "G": "grid", "M": "edit_mode", "P": "special", "B": "board",
}  # fmt: skip
_LONG_FORMS = {"zZ": "z", "zO": "null"} | {f"z{sign}": f'"{key}"' for sign, key in _SHORT_KEYS.items()}
_SHORT_FORM = re.compile("|".join(_LONG_FORMS))
_ESCAPES = {"%2C": ",", "%2D": "\n", "%2E": "&", "%2F": "="}
_ESCAPE = re.compile("|".join(_ESCAPES))
_MARGINS = 4  # The sheet has two more cells on each side than the address says.

Layers = dict[str, Any]


class Sheet(NamedTuple):
    """All that an address holds, but for the answer. A cell's index runs across the whole sheet."""

    width: int
    size: int
    board: set[int]  # The indices of the cells that make up the board.
    layers: Layers
    custom_colours: Layers
    title: str
    author: str
    source: str
    rules: str
    tags: list[str]


def unpacked_text(data: str) -> str:
    digits = unquote(data).rstrip("=")
    if len(digits) % 4 == 1:  # One digit of base 64 is less than a byte, so the address was cut there.
        digits = digits[:-1]
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS)
    text = unpacker.decompress(base64.b64decode(digits + "=="), UNPACKED_BYTES + 1)
    if len(text) > UNPACKED_BYTES:
        raise PuzzleError(_("The Penpa+ address is too large: the limit is 4 MB once it is unpacked."))
    if not unpacker.eof:
        raise CutOffError(_("The Penpa+ address is cut off; please copy all of it."))
    return _SHORT_FORM.sub(lambda short: _LONG_FORMS[short[0]], text.decode())


def sheet_of(data: str) -> Sheet:
    """Old addresses have fewer lines and fields."""
    lines = dict(enumerate(unpacked_text(data).split("\n", 20)))
    head = dict(enumerate(_ESCAPE.sub(lambda found: _ESCAPES[found[0]], field) for field in lines[0].split(",", 20)))
    if head[0] != "square":
        words = _("That Penpa+ puzzle is on a {grid} grid; Shakawake reads only square grids.", grid=quoted(head[0]))
        raise PuzzleError(words)
    width = int(head[1]) + _MARGINS
    height = int(head[2]) + _MARGINS
    colours = lines.get(14, "")
    return Sheet(
        width=width,
        size=width * height,
        board=set(accumulate(json.loads(lines[5]))),
        layers=json.loads(lines[3]),
        custom_colours=json.loads(colours) if colours.startswith("{") else {},
        title=head.get(15, "").removeprefix("Title:"),
        author=head.get(16, "").removeprefix("Author:"),
        source=head.get(17, ""),
        rules=head.get(18, ""),
        tags=json.loads(lines.get(17) or "[]"),
    )
