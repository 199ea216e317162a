"""Boards and progress bars for a terminal."""

import sys
from collections.abc import Collection

from game.rules.marks import GLYPHS, SHADED, UNDECIDED
from game.rules.puzzle import Puzzle

_BAR_WIDTH = 30
# By the thick borders that leave a grid point: up 1, down 2, left 4, right 8.
_JOINTS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"


def _cell_text(puzzle: Puzzle, marks: str, cell: int, asked: Collection[int]) -> str:
    clue = puzzle.clue_texts.get(cell, "")
    if puzzle.blocks >> cell & 1:
        return f"[{clue or GLYPHS[SHADED]}]"
    glyph = "?" if cell in asked else "★" if puzzle.stars and marks[cell] == SHADED else GLYPHS[marks[cell]]
    return f"{clue}{'' if marks[cell] == UNDECIDED and cell not in asked else glyph}".center(3)


def board_text(puzzle: Puzzle, marks: str, asked: Collection[int] = ()) -> str:
    """The board with its thick borders; the cells `asked` show a question mark."""
    grid = puzzle.grid
    cells = [_cell_text(puzzle, marks, cell, asked) for cell in range(grid.size)]
    width = max(map(len, cells))

    def is_thick(row: int, col: int, row2: int, col2: int) -> bool:
        one, other = grid.cell_at(row, col), grid.cell_at(row2, col2)
        if one is None or other is None:
            return one != other
        return bool(puzzle.room_ids) and puzzle.has_border(one, other)

    lines = []
    for row in range(grid.rows + 1):
        rule = body = ""
        for col in range(grid.cols + 1):
            up, down = is_thick(row - 1, col - 1, row - 1, col), is_thick(row, col - 1, row, col)
            left, right = is_thick(row - 1, col - 1, row, col - 1), is_thick(row - 1, col, row, col)
            cell = grid.cell_at(row, col)
            rule += _JOINTS[up + 2 * down + 4 * left + 8 * right] + " ─"[right] * width
            body += " │"[down] + ("" if cell is None else cells[cell].center(width))
        lines += [rule.rstrip()] * (bool(puzzle.room_ids) or row in (0, grid.rows)) + [body.rstrip()]
    return "\n".join(lines[:-1])


def show_progress(share: float | None, label: str = "") -> None:
    """A bar on standard error, if that is a terminal. None wipes it."""
    if sys.stderr and sys.stderr.isatty():
        bar = "" if share is None else f"[{'#' * round(share * _BAR_WIDTH):{_BAR_WIDTH}}] {share:4.0%} {label}"
        print(f"\r{bar:70}\r", end="", file=sys.stderr, flush=True)
