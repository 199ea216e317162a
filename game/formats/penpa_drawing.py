"""Unpacks a Penpa+ address, and lists what it draws: black cells, borders, clues, and things that our genres lack."""

import base64
import json
import re
import unicodedata
import zlib
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple
from urllib.parse import unquote

from game.formats.building import CellPair, check_size
from game.formats.opened import CutOffError
from game.formats.user_text import quoted, where
from game.rules.grid import Cell
from game.rules.puzzle import PuzzleError
from game.words import Words, _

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
# The data is lines, of which the first has fields parted by commas. These are the places of those that matter here.
_LINE_NAMES = {0: "head", 3: "question", 5: "board_steps", 14: "custom_colours", 17: "tags"}
_HEAD_NAMES = {0: "grid", 1: "cols", 2: "rows", 15: "title", 16: "author", 17: "source", 18: "rules"}
_MARGINS = 4  # The sheet has two more cells on each side than the address says.

Layers = dict[str, Any]
_DARK_SURFACES = (1, 3, 4, 8)
_BLACK_SQUARES = ([2, "square_LL"], [2, "square_L"])
_BLACK_COLOUR = re.compile(r"black|#000|#000000(ff)?|rgb\(0,0,0\)|rgba\(0,0,0,1\)", re.IGNORECASE)
_BORDER_STYLES = (2, 3, 4, 5, 6, 8, 9, 21, 30)  # These are solid and thicker than the grid, in any colour.
_INVISIBLE = 0
_ON_A_BLACK_DISC = 7
_CLUE = re.compile(r"(?P<first>[SA]?) ?(?P<number>[0-9]{0,4}) ?(?P<last>[SA]?)")
_READ_LAYERS = ("surface", "symbol", "number", "numberS", "lineE", "freelineE")
_COLOURS = _("coloured cells")
_SHAPES = _("shapes")
_LINES = _("lines")
_CAGES = _("cages")
_NAMES_OF_LAYERS = {
    "line": _LINES, "freeline": _LINES, "wall": _LINES, "deletelineE": _LINES, "cage": _CAGES, "killercages": _CAGES,
}  # fmt: skip


class PenpaSheet(NamedTuple):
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


def sheet_of(data: str) -> PenpaSheet:
    """Old addresses have fewer lines and fields."""
    lines = _named(unpacked_text(data), "\n", _LINE_NAMES)
    escaped = _named(lines["head"], ",", _HEAD_NAMES)
    head = {name: _ESCAPE.sub(lambda found: _ESCAPES[found[0]], field) for name, field in escaped.items()}
    if head["grid"] != "square":
        words = _("That Penpa+ puzzle is on a {grid} grid; Shakawake reads only square grids.")
        raise PuzzleError(words.filled(grid=quoted(head["grid"])))
    width = int(head["cols"]) + _MARGINS
    height = int(head["rows"]) + _MARGINS
    colours = lines.get("custom_colours", "")
    return PenpaSheet(
        width=width,
        size=width * height,
        board=set(accumulate(json.loads(lines["board_steps"]))),
        layers=json.loads(lines["question"]),
        custom_colours=json.loads(colours) if colours.startswith("{") else {},
        title=head.get("title", "").removeprefix("Title:"),
        author=head.get("author", "").removeprefix("Author:"),
        source=head.get("source", ""),
        rules=head.get("rules", ""),
        tags=json.loads(lines.get("tags") or "[]"),
    )


def _named(text: str, separator: str, names: dict[int, str]) -> dict[str, str]:
    parts = text.split(separator, max(names) + 1)
    return {names[index]: part for index, part in enumerate(parts) if index in names}


class PenpaDrawing:
    def __init__(self, sheet: PenpaSheet) -> None:
        self._sheet = sheet
        rows = {index // sheet.width for index in sheet.board}
        cols = {index % sheet.width for index in sheet.board}
        self._top = min(rows)
        self._left = min(cols)
        self.rows = max(rows) - self._top + 1
        self.cols = max(cols) - self._left + 1
        check_size(self.rows, self.cols)
        if len(sheet.board) != self.rows * self.cols:
            raise PuzzleError(_("That Penpa+ board is no rectangle; Shakawake plays only on rectangles."))
        self.black_cells: set[Cell] = set()
        self.black_discs: set[Cell] = set()
        self.borders: set[CellPair] = set()
        self.extras: set[Words] = set()  # The names of what else is drawn.
        self._read_surfaces()
        self._read_symbols()
        self._read_edges()
        self._read_other_layers()

    def clues(self) -> tuple[list[tuple[Cell, int]], list[tuple[Cell, str]]]:
        """The result is the numbers and the letters. Any other text shows that this is another genre."""
        numbers = []
        letters = []
        for cell, text in self._texts():
            if cell is None:
                raise PuzzleError(_("The Penpa+ puzzle has clues outside its board, so it is of another genre."))
            clue = _CLUE.fullmatch(text.upper())
            if clue is None or (clue["first"] and clue["last"]):
                raise self.foreign_clue(cell, text)
            if clue["number"]:
                numbers.append((cell, int(clue["number"])))
            if letter := clue["first"] or clue["last"]:
                letters.append((cell, letter))
        return numbers, letters

    def foreign_clue(self, cell: Cell, text: str) -> PuzzleError:
        words = _("The Penpa+ puzzle has the clue {clue} at {place}, so it is of another genre.")
        return PuzzleError(words.filled(clue=quoted(text), place=where(cell, self.cols)))

    def _cell(self, index: int) -> Cell | None:
        row = index // self._sheet.width - self._top
        col = index % self._sheet.width - self._left
        return row * self.cols + col if 0 <= row < self.rows and 0 <= col < self.cols else None

    def _layer(self, name: str) -> Iterator[tuple[str, Any]]:
        yield from self._sheet.layers.get(name, {}).items()

    def _texts(self) -> Iterator[tuple[Cell | None, str]]:
        """A small number in a corner has a key of its own: the corners follow four sets of other points."""
        in_middles = [(int(key), value) for key, value in self._layer("number")]
        in_corners = [(int(key) // 4 - self._sheet.size, value) for key, value in self._layer("numberS")]
        for index, (value, style, *_size) in in_middles + in_corners:
            text = unicodedata.normalize("NFKC", str(value)[:100]).strip()
            if style != _INVISIBLE and text not in ("", "?"):
                yield self._cell(index), text

    def _read_surfaces(self) -> None:
        custom_colours = self._sheet.custom_colours.get("surface", {})
        for key, style in self._layer("surface"):
            cell = self._cell(int(key))
            custom_colour = str(custom_colours.get(key)).replace(" ", "")
            if cell is not None and (style in _DARK_SURFACES or _BLACK_COLOUR.fullmatch(custom_colour)):
                self.black_cells.add(cell)
            elif style != _INVISIBLE:
                self.extras.add(_COLOURS)

    def _read_symbols(self) -> None:
        for key, symbol in self._layer("symbol"):
            cell = self._cell(int(key))
            if cell is not None and symbol[:2] in _BLACK_SQUARES:
                self.black_cells.add(cell)
            elif symbol[0] != _INVISIBLE:
                self.extras.add(_SHAPES)
        for key, number in self._layer("number"):
            cell = self._cell(int(key))
            if cell is not None and number[1] == _ON_A_BLACK_DISC:
                self.black_discs.add(cell)

    def _read_edges(self) -> None:
        for key, style in (*self._layer("lineE"), *self._layer("freelineE")):
            start, end = sorted(int(vertex) - self._sheet.size for vertex in key.split(","))
            sides = self._sides_along(start, end)
            is_on_the_frame = bool(sides) and all((one is None) != (other is None) for one, other in sides)
            if style == _INVISIBLE or is_on_the_frame:
                continue
            if style not in _BORDER_STYLES or not sides or (None, None) in sides:
                self.extras.add(_LINES)
            if style in _BORDER_STYLES:
                self.borders.update((one, other) for one, other in sides if one is not None and other is not None)

    def _sides_along(self, start: int, end: int) -> list[tuple[Cell | None, Cell | None]]:
        """These are the cells on both sides of a line, if it runs along the grid.

        A vertex has the index of the cell whose bottom right corner it is.
        """
        width = self._sheet.width
        if end // width == start // width and end - start <= self.cols + 2:
            return [(self._cell(at + 1), self._cell(at + 1 + width)) for at in range(start, end)]
        if end % width == start % width and (end - start) // width <= self.rows + 2:
            return [(self._cell(at + width), self._cell(at + width + 1)) for at in range(start, end, width)]
        return []

    def _read_other_layers(self) -> None:
        for name, content in self._sheet.layers.items():
            # A list keeps an empty place for each thing that was drawn and removed.
            is_drawn = any(content) if isinstance(content, list | dict) else False
            if is_drawn and name not in _READ_LAYERS and not name.startswith("command_"):
                self.extras.add(_NAMES_OF_LAYERS.get(name, _SHAPES))
