"""Turns a press and the drag after it into changes of marks. Places are x and y in cells, with fractions."""

import math
from collections.abc import Iterator
from enum import Enum

from game.play.game import SOME_PIECE
from game.points import Point
from game.rules.grid import Cell, cell_set, cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED, Change, cells_with
from game.rules.puzzle import Puzzle
from game.ui.board.tiles import BLACK_CORNERS
from game.ui.pointer import Button

_SLIP = 0.35  # How far, in cells, a drag may stray into the next row or column without marking it.
_SAMPLES_A_CELL = 4
_MIDDLE = 0.2  # The radius of a cell's middle, as opposed to its four corners.
_TRIANGLE_AT = {corner: mark for mark, corner in BLACK_CORNERS.items()}
_FALLING = _TRIANGLE_AT[1, 0] + _TRIANGLE_AT[0, 1]  # Their slanted side goes down to the right.


class Tool(Enum):
    """The tool says what the left button does."""

    PIECE = "piece"
    EMPTY = "empty"
    NOTE = "note"
    ERASE = "erase"
    PAN = "pan"


def cell_under(puzzle: Puzzle, place: Point) -> Cell:
    x, y = place
    return int(y) * puzzle.cols + int(x)


def places_along(start: Point, end: Point) -> Iterator[Point]:
    """A fast drag skips cells between two events, so the line between them is sampled."""
    x, y = start
    end_x, end_y = end
    steps = math.ceil(_SAMPLES_A_CELL * max(abs(end_x - x), abs(end_y - y), 0.1))
    for step in range(1, steps + 1):
        yield x + (end_x - x) * step / steps, y + (end_y - y) * step / steps


def piece_at(puzzle: Puzzle, place: Point) -> str:
    """Returns the triangle whose black corner lies in this quadrant, or the kind's one piece."""
    piece = kind_of(puzzle).piece
    if not piece.has_corners:
        return piece.marks
    x, y = (0 if coordinate % 1 < 0.5 else 1 for coordinate in place)
    return _TRIANGLE_AT[x, y]


def toggled_note(present: str, sign: str) -> str:
    """Several triangles can be noted in one cell, but the sign for some triangle stands alone."""
    if SOME_PIECE in (present, sign):
        return "" if present == sign else sign
    return "".join(sorted(set(present) ^ {sign}))


def note_sign_at(puzzle: Puzzle, place: Point) -> str:
    x, y = place
    is_in_the_middle = math.hypot(x % 1 - 0.5, y % 1 - 0.5) < _MIDDLE
    return SOME_PIECE if is_in_the_middle else piece_at(puzzle, place)


def pressed_mark(puzzle: Puzzle, present: str, place: Point, button: Button, tool: Tool) -> str:
    """Returns the mark that a click leaves in its cell."""
    if button is Button.LEFT:
        wanted = {Tool.PIECE: piece_at(puzzle, place), Tool.EMPTY: EMPTY}.get(tool, UNDECIDED)
    else:
        wanted = UNDECIDED if button is Button.RIGHT and present in TRIANGLES else EMPTY
    return UNDECIDED if wanted == present else wanted


def _followed(line: int, place: float, is_heading: bool) -> int:
    """Returns the row or column that a drag is in. It leaves one sideways only by a clear margin."""
    margin = 0 if is_heading else _SLIP
    return line if line - margin <= place < line + 1 + margin else math.floor(place)


class Stroke:
    """A stroke is one gesture. After its first cell it touches only cells like that one, so other marks survive."""

    def __init__(self, puzzle: Puzzle, marks: str, place: Point, button: Button, tool: Tool) -> None:
        self._grid = puzzle.grid
        self._start = place
        self._last = place
        self.cell = cell_under(puzzle, place)
        self._row, self._col = puzzle.grid.place(self.cell)  # Where the drag counts as being.
        self._heads_across = False
        self._heads_up_or_down = False
        present = marks[self.cell]
        self.mark = pressed_mark(puzzle, present, place, button, tool)
        if self.mark != UNDECIDED:
            self._replaces = UNDECIDED
        elif present == UNDECIDED or (tool is Tool.ERASE and button is Button.LEFT):
            self._replaces = EMPTY + kind_of(puzzle).pieces
        else:
            self._replaces = TRIANGLES if present in TRIANGLES else present
        self.has_moved = False  # Whether it has changed a mark yet, and so has a move to add to.

    def drag_to(self, place: Point, marks: str) -> list[Change]:
        passed = self._along_side(place) if self.mark in TRIANGLES else self._along_path(place)
        cells = dict.fromkeys(self._grid.cell_at(row, col) for row, col in passed)
        self._last = place
        return [(cell, self.mark) for cell in cells if cell is not None and marks[cell] in self._replaces]

    def _along_path(self, place: Point) -> Iterator[tuple[int, int]]:
        """Yields the row and column of each cell that the drag enters."""
        for x, y in places_along(self._last, place):
            row = _followed(self._row, y, self._heads_up_or_down)
            col = _followed(self._col, x, self._heads_across)
            if (row, col) != (self._row, self._col):
                self._heads_across = row == self._row
                self._heads_up_or_down = col == self._col
                self._row, self._col = row, col
                yield row, col

    def _along_side(self, place: Point) -> Iterator[tuple[int, int]]:
        """Yields the cells that carry the first triangle's slanted side on towards the pointer."""
        row, col = self._grid.place(self.cell)
        slope = 1 if self.mark in _FALLING else -1
        right = place[0] - self._start[0]
        down = (place[1] - self._start[1]) * slope
        # A drag along a row or a column is no side, and neither is a slip of the hand.
        length = int(min(abs(right), abs(down)) + 0.4) if right * down > 0 else 0
        way = 1 if right > 0 else -1
        for step in range(1, length + 1):
            yield row + way * slope * step, col + way * step


def with_neighbours(puzzle: Puzzle, marks: str, changes: list[Change]) -> list[Change]:
    """Adds white marks to the undecided cells that a new shaded cell or star rules out."""
    shaded = cell_set(cell for cell, mark in changes if mark == SHADED)
    reach = kind_of(puzzle).touching(puzzle.grid)
    return [(cell, EMPTY) for cell in cells_in(reach(shaded) & ~shaded & cells_with(marks, UNDECIDED))] + changes
