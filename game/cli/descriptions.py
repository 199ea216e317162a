"""How several commands put boards, cells, hints and levels, as text and as JSON."""

from collections.abc import Collection

from game.formats.user_text import where
from game.hints.hint import Hint
from game.rules.grid import Cell, CellSet, cells_in
from game.rules.level import Level
from game.rules.marks import GLYPHS, SHADED, UNDECIDED
from game.rules.puzzle import Puzzle
from game.solve.solver import SOLVE_SECONDS

SOLUTION_COUNTS = {
    0: "No solution.",
    1: "One solution:",
    2: "Several solutions. Two of them:",
    None: f"Not known: the solver could not tell within {SOLVE_SECONDS} seconds.",
}
_Place = tuple[int, int]  # A row and a column, which may lie just outside the board.
_JOINTS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"  # The index is the sum of the thick borders that leave a grid point.
_UP = 1
_DOWN = 2
_LEFT = 4
_RIGHT = 8


def cell_places(puzzle: Puzzle, cells: CellSet) -> list[list[int]]:
    return [list(puzzle.grid.place(cell)) for cell in cells_in(cells)]


def cell_names(puzzle: Puzzle, cells: CellSet) -> str:
    return " ".join(f"r{row + 1}c{col + 1}" for row, col in cell_places(puzzle, cells))


def hint_data(puzzle: Puzzle, hint: Hint) -> dict[str, object]:
    return {
        "code": hint.code,
        "technique": hint.technique,
        "text": str(hint.text),
        "moves": [[*puzzle.grid.place(cell), mark] for cell, mark in hint.moves],
        "marks": cell_places(puzzle, hint.marks),
        "clues": cell_places(puzzle, hint.clues),
        "chain": [{"cells": cell_places(puzzle, step.cells), "text": str(step.text)} for step in hint.chain],
        **({"search": True} if hint.is_search else {}),
    }


def hint_text(puzzle: Puzzle, hint: Hint) -> str:
    place = f" at {where(hint.moves[0][0], puzzle.cols)}" if hint.moves else ""
    lines = [f"{hint.code} ({hint.title}){place}: {hint.text}"]
    for number, step in enumerate(hint.chain, 1):
        lines.append(f"    {number}. {cell_names(puzzle, step.cells)}: {step.text}")
    return "\n".join(lines)


def size_and_grade(level: Level) -> str:
    return f"{level.puzzle.cols}x{level.puzzle.rows}, {level.grade.tier}, difficulty {level.grade.difficulty}"


def _glyph(puzzle: Puzzle, mark: str) -> str:
    if mark == UNDECIDED:
        return ""
    return "★" if puzzle.stars and mark == SHADED else GLYPHS[mark]


def _cell_text(puzzle: Puzzle, marks: str, cell: Cell, asked: Collection[Cell]) -> str:
    clue = puzzle.clue_texts.get(cell, "")
    if puzzle.blank[cell] == SHADED:
        return f"[{clue or GLYPHS[SHADED]}]"
    glyph = "?" if cell in asked else _glyph(puzzle, marks[cell])
    return f"{clue}{glyph}".center(3)


def _is_thick_between(puzzle: Puzzle, earlier: _Place, later: _Place) -> bool:
    one = puzzle.grid.cell_at(*earlier)
    other = puzzle.grid.cell_at(*later)
    if one is None or other is None:
        return one != other
    return bool(puzzle.room_ids) and puzzle.has_border(one, other)


def _thick_borders_at(puzzle: Puzzle, row: int, col: int) -> int:
    """The result sums the borders that leave the top left corner of this cell."""
    sides = {
        _UP: ((row - 1, col - 1), (row - 1, col)),
        _DOWN: ((row, col - 1), (row, col)),
        _LEFT: ((row - 1, col - 1), (row, col - 1)),
        _RIGHT: ((row - 1, col), (row, col)),
    }
    return sum(way for way, places in sides.items() if _is_thick_between(puzzle, *places))


def board_text(puzzle: Puzzle, marks: str, asked: Collection[Cell] = ()) -> str:
    """The board is drawn with its thick borders, and the cells `asked` show a question mark."""
    grid = puzzle.grid
    texts = [_cell_text(puzzle, marks, cell, asked) for cell in range(grid.size)]
    width = max(map(len, texts))
    lines = []
    for row in range(grid.rows + 1):
        border_line = ""
        cell_line = ""
        for col in range(grid.cols + 1):
            borders = _thick_borders_at(puzzle, row, col)
            border_line += _JOINTS[borders] + ("─" if borders & _RIGHT else " ") * width
            cell_line += "│" if borders & _DOWN else " "
            if (cell := grid.cell_at(row, col)) is not None:
                cell_line += texts[cell].center(width)
        if puzzle.room_ids or row in (0, grid.rows):
            lines.append(border_line.rstrip())
        if row < grid.rows:
            lines.append(cell_line.rstrip())
    return "\n".join(lines)
