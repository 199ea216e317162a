"""A plain table under a line with its rows and columns: the clues, and for Heyawake each cell's room."""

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
from game.formats.table_rows import check_row, end_of_refused_block, is_mostly
from game.formats.text_lines import Line
from game.rules.puzzle import MAX_SIDE, PuzzleError
from game.words import _

_NO_CLUE = ("-", ".")
_BLACK_CELL = ("x", "X", "#")
_CLUE = re.compile(r"[-.xX#]|[0-9]{1,4}")
_SIZE_LINE = re.compile(r"[0-9]+ [0-9]+")
_LARGEST_TRIANGLE_CLUE = 4
_GUESSED_GENRE = _("The table has no rooms, so Shakashaka is a guess. If it is a Heyawake, it is cut off.")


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
