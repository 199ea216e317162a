"""The files that puzz.link saves: pzprv3 and pzprv3.1."""

import re
from collections.abc import Iterable, Iterator, Sequence

from game.formats.building import (
    check_size,
    neighbour_pairs,
    read_side,
    rooms_from_borders,
    translated_marks,
    triangle_cells,
    triangle_puzzle,
    with_clues,
)
from game.formats.genres import Genre, as_genre, border_bits, genre_named, genre_of
from game.formats.opened import Opened
from game.formats.user_text import quoted
from game.rules.marks import EMPTY, SHADED, UNDECIDED
from game.rules.puzzle import Puzzle, PuzzleError
from game.words import Words, _

_TRIANGLE_MARKS = {".": UNDECIDED, "+": EMPTY, "2": "3", "3": "4", "4": "1", "5": "2"}
_ROOM_MARKS = {".": UNDECIDED, "+": EMPTY, "#": SHADED}
_TICKED_CLUE = {"-": UNDECIDED}
_NOTES = re.compile(r"(history|info)\s*:|[<{]", re.IGNORECASE)


class _Lines:
    """The file's lines, each as its items. Past the end, or from the notes on, everything is blank."""

    def __init__(self, text: str) -> None:
        self._lines: list[tuple[int, list[str]]] = []
        for number, line in enumerate(text.splitlines(), 1):
            for part in map(str.strip, line.split("/")):
                if _NOTES.match(part):
                    return
                if part:
                    self._lines.append((number, part.split()))

    def word(self, if_missing: Words) -> str:
        if not self._lines:
            raise PuzzleError(if_missing)
        return " ".join(self._lines.pop(0)[1])

    def takes(self, word: str) -> bool:
        found = bool(self._lines) and [item.lower() for item in self._lines[0][1]] == [word]
        del self._lines[:found]
        return found

    def table(self, rows: int, cols: int, allowed: str, blank: str) -> list[str]:
        table: list[str] = []
        rows *= cols > 0
        taken = self._lines[:rows]
        self._lines = self._lines[rows:]
        for number, items in taken:
            is_last = not self._lines and items is taken[-1][1]
            if len(items) > cols or (len(items) < cols and not is_last):
                raise PuzzleError(
                    _(
                        "Line {number} of the file has {items} items where {cols} belong.",
                        number=number,
                        items=len(items),
                        cols=cols,
                    )
                )
            for item in items:
                if not re.fullmatch(allowed, item):
                    raise PuzzleError(
                        _(
                            "{item} on line {number} of the file is not part of the format.",
                            item=quoted(item),
                            number=number,
                        )
                    )
            table += items
        return table + [blank] * (rows * cols - len(table))


def read_pzprv3(text: str) -> Opened:
    lines = _Lines(text)
    version = lines.word(_("The file is cut off before its first line.")).lower()
    if version not in ("pzprv3", "pzprv3.1"):
        raise PuzzleError(
            _("The file's format is {format}; Shakawake reads pzprv3 and pzprv3.1.", format=quoted(version))
        )
    genre = genre_named(lines.word(_("The file is cut off before the puzzle's genre.")))
    no_size = _("The file is cut off before the puzzle's size.")
    rows, cols = read_side(lines.word(no_size)), read_side(lines.word(no_size))
    check_size(rows, cols)
    if genre.has_rooms:
        puzzle = _read_rooms(lines, genre, rows, cols, version)
        meanings = _ROOM_MARKS
    else:
        cells = "".join(lines.table(rows, cols, "[.0-5]", "."))
        puzzle = triangle_puzzle(rows, cols, cells.replace("5", "#"))
        meanings = _TRIANGLE_MARKS | _TICKED_CLUE
    signs = lines.table(rows, cols, "|".join(map(re.escape, meanings)), ".")
    return Opened(puzzle, translated_marks(puzzle, signs, meanings))


def _read_rooms(lines: _Lines, genre: Genre, rows: int, cols: int, version: str) -> Puzzle:
    has_flag = genre.has_flag and lines.takes("x")
    across, down = neighbour_pairs(rows, cols)
    if version == "pzprv3":
        lines.table(1, 1, "[0-9]+", "1")  # The count of rooms, which their ids tell again.
        ids = lines.table(rows, cols, "[0-9]+", "")
        borders = {(one, other) for one, other in across + down if ids[one] != ids[other]}
    else:
        bits = lines.table(rows, cols - 1, "[01]", "0") + lines.table(rows - 1, cols, "[01]", "0")
        borders = {pair for pair, bit in zip(across + down, bits) if bit == "1"}
    numbers = lines.table(rows, cols, "[-.]|[0-9]{1,4}", ".")
    clues = [(cell, int(number)) for cell, number in enumerate(numbers) if number.isdigit()]
    return as_genre(genre, with_clues(rooms_from_borders(genre.kind, rows, cols, borders), clues), has_flag)


def _table(items: Sequence[str], cols: int) -> Iterator[str]:
    return (" ".join(items[start : start + cols]) + " " for start in range(0, len(items), cols or 1))


def write_pzprv3(puzzle: Puzzle, marks: str) -> str:
    genre = genre_of(puzzle, _("A pzprv3 file"))
    cols = puzzle.cols
    tables: list[Iterable[str]] = [["pzprv3.1", genre.name, str(puzzle.rows), str(cols)]]
    if genre.has_rooms:
        across, down = border_bits(puzzle)
        numbers = [str(puzzle.number_at.get(cell, ".")) for cell in range(puzzle.grid.size)]
        tables.append(["x"] if genre.has_flag and not puzzle.exact else [])
        tables += [_table(across, cols - 1), _table(down, cols), _table(numbers, cols)]
    else:
        tables.append(_table(triangle_cells(puzzle).replace("#", "5"), cols))
    signs = {mark: sign for sign, mark in (_ROOM_MARKS if genre.has_rooms else _TRIANGLE_MARKS).items()}
    tables.append(_table([signs.get(mark, ".") for mark in marks], cols))
    return "".join(f"{line}\n" for table in tables for line in table)
