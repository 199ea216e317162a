"""The files that puzz.link saves: pzprv3 and pzprv3.1."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from game.formats.building import (
    borders_between,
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
from game.formats.opened import Block, CutOffError, Opened
from game.formats.plain_tables import opens_sized_table
from game.formats.text_lines import Line, check_row, end_of_refused_block, is_mostly, line_from
from game.formats.user_text import quoted, titled
from game.rules.marks import EMPTY, SHADED, UNDECIDED
from game.rules.puzzle import Puzzle, PuzzleError
from game.words import Words, _

_TRIANGLE_MARKS = {".": UNDECIDED, "+": EMPTY, "2": "3", "3": "4", "4": "1", "5": "2"}
_ROOM_MARKS = {".": UNDECIDED, "+": EMPTY, "#": SHADED}
_TICKED_CLUE = {"-": UNDECIDED}
_NO_MARK = "."
_PLAIN_BLACK = "5"
_BORDER_MARK = re.compile(r"-?[0-9]")
_ANY_ITEM = re.compile(r"[-+.#]|[0-9]+")
# What follows the marks: `info:` and the history, over as many lines as go on like JSON or XML.
_NOTES = re.compile(
    r'[\s/]*+(?i:(?:info|history)\s*:|<)[^\n]*+(?:\n(?:[ \t]++(?!pzprv)|[\]}"<]|\[(?!\{)|info:|history:)[^\n]*+)*+'
)
_AUTHOR = re.compile(r'"author"\s*:\s*("(?:[^"\\\n]|\\.)*+")')
_CUT_IN_THE_CLUES = _("The file is cut off before its last clue.")
_CUT_IN_THE_MARKS = _("The file is cut off inside its marks, so some may be missing.")


class _Reader:
    """It takes only the lines that belong to the file, as a text may go on after them."""

    def __init__(self, first: Line) -> None:
        self.last = first

    def word(self, if_missing: Words) -> str:
        line = self.last.following()
        if line is None or line.text.lower().startswith("pzprv"):
            raise CutOffError(if_missing)
        self.last = line
        return line.text

    def takes(self, word: str) -> bool:
        line = self.last.following()
        if line is None or line.text.lower() != word:
            return False
        self.last = line
        return True

    def _next_row(self, cols: int, allowed: re.Pattern[str]) -> Line | None:
        line = self.last.following()
        if line is None or not is_mostly(line.items, _ANY_ITEM):
            return None
        is_whole_row = len(line.items) == cols and all(map(allowed.fullmatch, line.items))
        return line if is_whole_row or not opens_sized_table(line) else None

    def table(self, rows: int, cols: int, item_pattern: str) -> list[str]:
        allowed = re.compile(item_pattern)
        items: list[str] = []
        while len(items) < rows * cols:
            line = self._next_row(cols, allowed)
            if line is None:
                raise CutOffError(_CUT_IN_THE_CLUES)
            self.last = line
            if len(line.items) < cols and self._next_row(cols, allowed) is None:
                raise CutOffError(_CUT_IN_THE_CLUES)
            check_row(line, line.items, cols, allowed)
            items += line.items
        return items

    def marks(self, rows: int, cols: int, meanings: Mapping[str, str]) -> list[str]:
        """A file may end before its marks or inside them, and then the result is shorter than the board."""
        allowed = re.compile("|".join(map(re.escape, meanings)))
        items: list[str] = []
        while len(items) < rows * cols and (line := self._next_row(cols, allowed)):
            self.last = line
            is_cut_off = len(line.items) < cols and self._next_row(cols, allowed) is None
            check_row(line, line.items, len(line.items) if is_cut_off else cols, allowed)
            items += line.items
        return items

    def skip_border_marks(self, rows: int, cols: int) -> None:
        """Crosses on borders add two tables, for the upright borders and the level ones."""
        line = self.last
        for width in [cols - 1] * rows * (cols > 1) + [cols] * (rows - 1):
            following = line.following()
            if not following or len(following.items) != width or not all(map(_BORDER_MARK.fullmatch, following.items)):
                return
            line = following
        self.last = line


def pzprv3_at(text: str, start: int, line_number: int) -> Block:
    first = line_from(text, start, line_number, ends_at_slashes=True)
    assert first
    reader = _Reader(first)
    try:
        opened = _read(reader)
        notes = _NOTES.match(text, reader.last.end)
        puzzle = titled(opened.puzzle, None, _author_in(notes[0]) if notes else None)
    except PuzzleError as refusal:
        end = end_of_refused_block(text, reader.last.end)
        notes = _NOTES.match(text, end)
        return Block([refusal], notes.end() if notes else end)
    return Block([Opened(puzzle, opened.marks, opened.remark)], notes.end() if notes else reader.last.end)


def read_pzprv3(text: str) -> Opened:
    """The text is one file and nothing else."""
    (entry,) = pzprv3_at(text, 0, 1).entries
    if isinstance(entry, PuzzleError):
        raise entry
    return entry


def _author_in(notes: str) -> object:
    if found := _AUTHOR.search(notes):
        with suppress(ValueError):
            return json.loads(found[1])
    return None


def _read(reader: _Reader) -> Opened:
    version = reader.last.text.lower()
    if version not in ("pzprv3", "pzprv3.1"):
        words = _("The file's format is {format}; Shakawake reads pzprv3 and pzprv3.1.")
        raise PuzzleError(words.filled(format=quoted(version)))
    genre = genre_named(reader.word(_("The file is cut off before the puzzle's genre.")))
    no_size = _("The file is cut off before the puzzle's size.")
    rows = read_side(reader.word(no_size))
    cols = read_side(reader.word(no_size))
    check_size(rows, cols)
    if genre.has_rooms:
        puzzle = _read_rooms(reader, genre, rows, cols, version)
        meanings = _ROOM_MARKS
    else:
        cells = "".join(reader.table(rows, cols, "[.0-5]"))
        puzzle = triangle_puzzle(rows, cols, cells.replace(_PLAIN_BLACK, "#"))
        meanings = _TRIANGLE_MARKS | _TICKED_CLUE
    signs = reader.marks(rows, cols, meanings)
    reader.skip_border_marks(rows, cols)
    missing = rows * cols - len(signs)
    marks = translated_marks(puzzle, signs + [_NO_MARK] * missing, meanings)
    return Opened(puzzle, marks, _CUT_IN_THE_MARKS if signs and missing else None)


def _read_rooms(reader: _Reader, genre: Genre, rows: int, cols: int, version: str) -> Puzzle:
    has_flag = genre.takes_flag and reader.takes("x")
    if version == "pzprv3":
        reader.table(1, 1, "[0-9]+")  # This is the count of rooms, which their ids tell again.
        borders = borders_between(rows, cols, reader.table(rows, cols, "[0-9]+"))
    else:
        across, down = neighbour_pairs(rows, cols)
        bits = reader.table(rows, cols - 1, "[01]") + reader.table(rows - 1, cols, "[01]")
        borders = {pair for pair, bit in zip(across + down, bits) if bit == "1"}
    numbers = reader.table(rows, cols, "[-.]|[0-9]{1,4}")
    clues = [(cell, int(number)) for cell, number in enumerate(numbers) if number.isdigit()]
    rooms = rooms_from_borders(genre.kind, rows, cols, borders)
    return as_genre(genre, with_clues(rooms, clues), has_flag=has_flag)


def _rows(items: Sequence[str], cols: int) -> Iterator[str]:
    """A board of one column has no pairs side by side, and so no rows of them."""
    for start in range(0, len(items), max(cols, 1)):
        yield " ".join(items[start : start + cols]) + " "


def write_pzprv3(puzzle: Puzzle, marks: str) -> str:
    genre = genre_of(puzzle, _("A pzprv3 file"))
    cols = puzzle.cols
    lines = ["pzprv3.1", genre.name, str(puzzle.rows), str(cols)]
    if genre.has_rooms:
        if genre.takes_flag and not puzzle.exact:
            lines.append("x")
        across, down = border_bits(puzzle)
        numbers = [str(puzzle.number_at.get(cell, ".")) for cell in range(puzzle.grid.size)]
        lines += [*_rows(across, cols - 1), *_rows(down, cols), *_rows(numbers, cols)]
    else:
        lines += _rows(triangle_cells(puzzle).replace("#", _PLAIN_BLACK), cols)
    meanings = _ROOM_MARKS if genre.has_rooms else _TRIANGLE_MARKS
    sign_of = {mark: sign for sign, mark in meanings.items()}
    lines += _rows([sign_of.get(mark, _NO_MARK) for mark in marks], cols)
    if puzzle.author:
        lines.append("info:" + json.dumps({"metadata": {"author": puzzle.author}}))
    return "".join(f"{line}\n" for line in lines)
