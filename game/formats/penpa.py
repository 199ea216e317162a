"""Penpa+ addresses. They hold a drawing, so the genre is read from its tags, its words or what is drawn."""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from game.formats.building import check_size, rooms_from_borders, triangle_puzzle, with_clues
from game.formats.genres import GENRES, Genre, another_genre, as_genre, genre_named
from game.formats.opened import CutOffError, Opened
from game.formats.user_text import quoted, titled, where
from game.rules.puzzle import Puzzle, PuzzleError
from game.words import _

UNPACKED_BYTES = 4_000_000
_NOT_VALID = _("The Penpa+ address is damaged: its data is no puzzle.")
_SHORT_FORMS = {"zZ": "z", "zO": "null"} | {
    f"z{sign}": f'"{word}"'
    for sign, word in {"S": "surface", "N": "number", "1": "numberS", "Y": "symbol", "E": "lineE"}.items()
}
_UNUSED_SHORT_FORMS = "LWCF24T3D0567RU8_9QAGMPB"
_ESCAPES = {"%2C": ",", "%2D": "\n", "%2E": "&", "%2F": "="}
_TITLE, _AUTHOR, _SOURCE, _RULES = range(15, 19)
_DARK_SURFACES = (1, 3, 4, 8)
_BORDER_STYLES = (2, 21)
# Genres whose boards look like ours, for a drawing that has no tag and names its genre in its title or rules.
_LOOKALIKES = re.compile(
    r"akari|light ?up|美術館|nurikabe|yajilin|kurotto|kuromasu|sudoku|star ?battle|norinori|\blits\b|aqre|shimaguni|"
    r"stostone|chocona|country road|ripple effect|suguru|nanro|yajisan|hitori|tapa\b|fillomino|kakuro",
    re.IGNORECASE,
)


def _unpacked(data: str) -> list[str]:
    data = unquote(data).rstrip("=")
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS)
    data = data[:-1] if len(data) % 4 == 1 else data
    try:
        text = unpacker.decompress(base64.b64decode(data + "=="), UNPACKED_BYTES + 1)
    except (ValueError, zlib.error):
        raise PuzzleError(_NOT_VALID) from None
    if len(text) > UNPACKED_BYTES:
        raise PuzzleError(_("The Penpa+ address is too large: the limit is 4 MB once it is unpacked."))
    if not unpacker.eof:
        raise CutOffError(_("The Penpa+ address is cut off; please copy all of it."))

    def expand(short: re.Match[str]) -> str:
        return _SHORT_FORMS.get(short[0], f'"{short[0]}"')

    return re.sub(f"z[ZOSN1YE{_UNUSED_SHORT_FORMS}]", expand, text.decode(errors="replace")).split("\n")


@dataclass
class _Drawing:
    """Its cells are numbered across a sheet that is two cells larger on each side."""

    width: int
    size: int
    top: int
    left: int
    rows: int
    cols: int
    layers: dict[str, dict[str, Any]]

    def cell(self, index: int) -> int | None:
        row, col = index // self.width - self.top, index % self.width - self.left
        return row * self.cols + col if 0 <= row < self.rows and 0 <= col < self.cols else None

    def items(self, layer: str) -> Iterator[tuple[int | None, Any]]:
        return ((self.cell(int(key)), value) for key, value in self.layers.get(layer, {}).items())

    def black_cells(self) -> set[int]:
        cells = {cell for cell, colour in self.items("surface") if colour in _DARK_SURFACES}
        cells |= {cell for cell, symbol in self.items("symbol") if symbol[:2] == [2, "square_LL"]}
        return {cell for cell in cells if cell is not None}

    def numbers(self) -> Iterator[tuple[int, int]]:
        corners = self.layers.get("numberS", {}).items()
        for cell, entry in (
            *self.items("number"),
            *((self.cell(int(key) // 4 - self.size), entry) for key, entry in corners),
        ):
            if (text := str(entry[0]).strip()) in ("", "?"):
                continue
            if cell is None:
                raise PuzzleError(_("The Penpa+ puzzle has clues outside its board, so it is of another genre."))
            if not re.fullmatch("[0-9]{1,4}", text):
                words = _("The Penpa+ puzzle has the clue {clue} at {place}, so it is of another genre.")
                raise PuzzleError(words.filled(clue=quoted(text), place=where(cell, self.cols)))
            yield cell, int(text)

    def borders(self) -> set[tuple[int, int]]:
        borders = set()
        for key, style in self.layers.get("lineE", {}).items():
            start, end = (int(vertex) - self.size for vertex in key.split(","))
            sides = {1: (start + 1, start + 1 + self.width), self.width: (start + self.width, start + self.width + 1)}
            if style in _BORDER_STYLES and end - start in sides:
                one, other = map(self.cell, sides[end - start])
                if one is not None and other is not None:
                    borders.add((one, other))
        return borders


def _drawing(head: list[str], lines: list[str]) -> _Drawing:
    if head[0] != "square":
        words = _("That Penpa+ puzzle is on a {grid} grid; Shakawake reads only square grids.", grid=quoted(head[0]))
        raise PuzzleError(words)
    width = int(head[1]) + 4
    cells = set(accumulate(json.loads(lines[5])))
    rows, cols = {cell // width for cell in cells}, {cell % width for cell in cells}
    height = max(rows) - min(rows) + 1
    length = max(cols) - min(cols) + 1
    check_size(height, length)
    if len(cells) != height * length:
        raise PuzzleError(_("That Penpa+ board is no rectangle; Shakawake plays only on rectangles."))
    return _Drawing(width, width * (int(head[2]) + 4), min(rows), min(cols), height, length, json.loads(lines[3]))


def _named_in(text: str) -> Genre | None:
    """The rules of a variant often name Heyawake too, so the variants are looked for first."""
    return next((genre for genre in GENRES[::-1] if re.search(genre.called, text, re.IGNORECASE)), None)


def _genre(head: list[str], tags: list[str], drawing: _Drawing) -> Genre:
    for words in (head[_TITLE], head[_RULES]):
        if named := _named_in(words):
            return named
    if tags:
        if tagged := _named_in(" ".join(tags)):
            return tagged
        raise another_genre(tags[0])
    if lookalike := _LOOKALIKES.search(f"{head[_TITLE]} {head[_RULES]}"):
        raise another_genre(lookalike[0])
    if source := re.search(r"/p(?:\.html)?\?([a-z]+)", head[_SOURCE]):
        return genre_named(source[1])
    if bool(drawing.black_cells()) == bool(drawing.borders()):
        raise PuzzleError(_("That Penpa+ puzzle does not name its genre, and its drawing does not tell."))
    return genre_named("heyawake" if drawing.borders() else "shakashaka")


def _grid_puzzle(drawing: _Drawing) -> Puzzle:
    signs = dict.fromkeys(drawing.black_cells(), "#")
    # A black disc makes its cell black, with or without a number.
    signs |= {cell: "#" for cell, entry in drawing.items("number") if cell is not None and entry[1] == 7}
    for cell, number in drawing.numbers():
        if cell not in signs or number > 4:
            words = _("The {number} at {place} cannot be a Shakashaka clue, so this puzzle is of another genre.")
            raise PuzzleError(words.filled(number=number, place=where(cell, drawing.cols)))
        signs[cell] = str(number)
    cells = "".join(signs.get(cell, ".") for cell in range(drawing.rows * drawing.cols))
    return triangle_puzzle(drawing.rows, drawing.cols, cells)


def _room_puzzle(genre: Genre, drawing: _Drawing, head: list[str]) -> Puzzle:
    rooms = rooms_from_borders(genre.kind, drawing.rows, drawing.cols, drawing.borders())
    # A number need not be reached, unless the puzzle came from a puzz.link address that says so.
    is_exact = re.search(r"\?akichi/[0-9]", head[_SOURCE])
    return as_genre(genre, with_clues(rooms, drawing.numbers()), has_flag=not is_exact)


def _read(lines: list[str]) -> Opened:
    head = [re.sub("%2[C-F]", lambda found: _ESCAPES[found[0]], field) for field in lines[0].split(",")]
    head += [""] * (_RULES + 1)
    drawing = _drawing(head, lines)
    genre = _genre(head, json.loads(lines[17]) if lines[17:] and lines[17] else [], drawing)
    puzzle = _room_puzzle(genre, drawing, head) if genre.has_rooms else _grid_puzzle(drawing)
    puzzle = titled(puzzle, head[_TITLE].removeprefix("Title:"), head[_AUTHOR].removeprefix("Author:"))
    has_more = (drawing.black_cells() if genre.has_rooms else drawing.borders()) or any(
        symbol[:2] != [2, "square_LL"] for symbol in drawing.layers.get("symbol", {}).values()
    )
    remark = _("The Penpa+ drawing holds more than this genre's clues, so the puzzle may play differently here.")
    return Opened(puzzle, puzzle.blank, remark if has_more else None)


def read_penpa(data: str) -> Opened:
    """`data` is what follows `p=` in the address."""
    lines = _unpacked(data)
    try:
        return _read(lines)
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        # The lines hold JSON of any shape, and every wrong shape has the one cause.
        raise PuzzleError(_NOT_VALID) from None
