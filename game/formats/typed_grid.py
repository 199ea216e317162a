"""A Shakashaka typed as rows of `.`, `#` and numbers."""

import re

from game.formats.building import (
    check_size,
    triangle_puzzle,
)
from game.formats.opened import Block, Opened
from game.formats.sized_table import opens_sized_table
from game.formats.table_rows import check_row, is_mostly
from game.formats.text_lines import Line
from game.rules.puzzle import MAX_SIDE, PuzzleError
from game.words import _

_GRID_SIGN = re.compile(r"[.#0-4]")
_ROW_SIGN = re.compile(r"[.#0-9]")
_SPACED_ROW_SIGN = re.compile(r"[-.#0-9xX]")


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
