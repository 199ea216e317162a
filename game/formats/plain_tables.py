"""Boards as plain text: a table under a line with its size, or a Shakashaka typed as rows of `.`, `#` and numbers."""

import re

from game.formats.building import (
    borders_between,
    check_size,
    read_side,
    rooms_from_borders,
    triangle_puzzle,
    with_clues,
)
from game.formats.genres import as_genre, genre_named
from game.formats.opened import Block, CutOffError, Opened
from game.formats.text_lines import Line, check_row, end_of_refused_block, is_mostly
from game.rules.puzzle import MAX_SIDE, PuzzleError
from game.words import _

_NO_CLUE = ("-", ".")
_BLACK_CELL = ("x", "X", "#")
_CLUE = re.compile(r"[-.xX#]|[0-9]{1,4}")
_SIZE_LINE = re.compile(r"[0-9]+ [0-9]+")
_LARGEST_TRIANGLE_CLUE = 4
_GUESSED_GENRE = _("The table has no rooms, so Shakashaka is a guess. If it is a Heyawake, it is cut off.")
_GRID_SIGN = re.compile(r"[.#0-4]")
_ROW_SIGN = re.compile(r"[.#0-9]")
_SPACED_ROW_SIGN = re.compile(r"[-.#0-9xX]")


def sized_table_at(size_line: Line) -> Block:
    try:
        return _read_sized_table(size_line)
    except PuzzleError as refusal:
        return Block([refusal], end_of_refused_block(size_line.source, size_line.start))


def opens_sized_table(line: Line) -> bool:
    if not _SIZE_LINE.fullmatch(line.text):
        return False
    row = line.following()
    if row is None or not is_mostly(row.items, _CLUE):
        return False
    return line.items[1] == str(len(row.items)) or "-" in row.items or "x" in row.items


def _rows_after(line: Line, rows: int, cols: int, allowed: re.Pattern[str] | None) -> tuple[list[str], Line]:
    """The result is the items of these rows, and the last of their lines."""
    items: list[str] = []
    for _row in range(rows):
        following = line.following()
        if following is None or (allowed and not is_mostly(following.items, allowed)):
            raise CutOffError(_("The table is cut off after line {number}.", number=line.number))
        line = following
        check_row(line, line.items, cols, allowed)
        items += line.items
    return items, line


def _opens_room_labels(line: Line | None, cols: int) -> bool:
    if line is None or not all(item.isalnum() and len(item) <= len(str(MAX_SIDE**2)) for item in line.items):
        return False
    following = line.following()
    is_next_table = opens_sized_table(line) and following and not all(map(str.isalnum, following.items))
    if is_next_table:
        return False
    # Words after a Shakashaka are no labels, but a short row of numbers is a row that lacks some.
    is_like_labels = all(item.isdigit() or len(item) == 1 for item in line.items)
    has_second_row = following is not None and len(following.items) == cols
    return (len(line.items) == cols and has_second_row) or (is_like_labels and 2 * len(line.items) > cols)


def _read_sized_table(size_line: Line) -> Block:
    rows, cols = map(read_side, size_line.items)
    check_size(rows, cols)
    clues, last = _rows_after(size_line, rows, cols, _CLUE)
    has_black_cell = any(clue in _BLACK_CELL for clue in clues)
    numbers = [(cell, int(clue)) for cell, clue in enumerate(clues) if clue.isdigit()]
    if _opens_room_labels(last.following(), cols):
        if has_black_cell:
            raise PuzzleError(_("The table has both black cells and rooms, so it is of another genre."))
        labels, last = _rows_after(last, rows, cols, None)
        genre = genre_named("heyawake")
        rooms = rooms_from_borders(genre.kind, rows, cols, borders_between(rows, cols, labels))
        puzzle = as_genre(genre, with_clues(rooms, numbers))
        return Block([Opened(puzzle, puzzle.blank)], last.end)
    if any(number > _LARGEST_TRIANGLE_CLUE for _cell, number in numbers):
        raise PuzzleError(_("The table has a number above 4, so it is no Shakashaka, and it has no rooms."))
    puzzle = triangle_puzzle(rows, cols, "".join(map(_grid_sign, clues)))
    return Block([Opened(puzzle, puzzle.blank, None if has_black_cell else _GUESSED_GENRE)], last.end)


def _grid_sign(clue: str) -> str:
    if clue in _NO_CLUE:
        return "."
    return "#" if clue in _BLACK_CELL else str(int(clue))


def _signs(line: Line) -> str:
    return "".join(line.items)


def is_typed_row(line: Line) -> bool:
    if "/" in line.text or "{" in line.text:  # An address or a record can be mostly digits too.
        return False
    return is_mostly(_signs(line), _SPACED_ROW_SIGN if len(line.items) > 1 else _ROW_SIGN)


def _adjacent_rows(first: Line | None) -> list[Line]:
    """These are the rows up to a blank line, or one more than a board can have."""
    rows: list[Line] = []
    line = first
    while line and len(rows) <= MAX_SIDE + 1 and is_typed_row(line) and not opens_sized_table(line):
        if rows and line.number != rows[-1].number + 1:
            break
        rows.append(line)
        line = line.following()
    return rows


def _is_heading(line: Line, first_row: Line) -> bool:
    """A heading is such as "3.", "#12" or "10x10"."""
    signs = _signs(line)
    return len(signs) != len(_signs(first_row)) and signs.count(".") + signs.count("#") <= 1


def typed_grid_at(first: Line) -> Block:
    """The block has no entry if its rows only look like a board, as a column of numbers does."""
    rows = _adjacent_rows(first)
    if len(rows) == 1:  # Some programs put a blank line after every line.
        while len(rows) <= MAX_SIDE + 1 and len(more := _adjacent_rows(rows[-1].following())) == 1:
            rows += more
    end = rows[-1].end
    if len(rows) > MAX_SIDE + 1:
        gap = rows[-1].number - rows[-2].number
        other_rows = re.compile(rf"(?:\n{{{gap}}}[-.#0-9x \t]++(?=\n|\Z))*+").match(first.source, end)
        end = other_rows.end() if other_rows else end
    if len(rows) > 1 and _is_heading(rows[0], rows[1]):
        del rows[0]
    cells = "".join(map(_signs, rows))
    is_a_board = ".." in cells or "--" in cells or ("#" in cells and "." in cells)
    if len(rows) < 2 or not is_a_board:
        return Block([], end)
    try:
        return Block([_read_typed_grid(rows, cells)], end)
    except PuzzleError as refusal:
        return Block([refusal], end)


def _read_typed_grid(rows: list[Line], cells: str) -> Opened:
    if "--" in cells:
        raise PuzzleError(_("A table with - for its empty cells needs a first line with its rows and columns."))
    cols = len(_signs(rows[0]))
    check_size(len(rows), cols)
    for row in rows:
        check_row(row, _signs(row), cols, _GRID_SIGN)
    puzzle = triangle_puzzle(len(rows), cols, cells)
    return Opened(puzzle, puzzle.blank)
