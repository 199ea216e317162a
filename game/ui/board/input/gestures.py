"""Turns a press and the drag after it into changes of marks. Places are x and y in cells, with fractions."""

import math
from collections.abc import Iterator
from enum import Enum

from game.play.game import SOME_PIECE
from game.points import Point
from game.rules.grid import cell_set, cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED, Change, cells_with
from game.rules.puzzle import Puzzle
from game.ui.pointer import Button

_SLIP = 0.35  # How far, in cells, a drag may stray into the next row or column without marking it.
_SAMPLES_A_CELL = 4
_MIDDLE = 0.2


class Tool(Enum):
    """What the left button does."""

    PIECE = "piece"
    EMPTY = "empty"
    NOTE = "note"
    ERASE = "erase"
    PAN = "pan"


def piece_at(puzzle: Puzzle, place: Point) -> str:
    """The triangle whose black corner lies in this quadrant, or the kind's one piece."""
    piece = kind_of(puzzle).piece
    return ("21", "34")[place[1] % 1 >= 0.5][place[0] % 1 >= 0.5] if piece.has_corners else piece.marks


def toggled_note(present: str, sign: str) -> str:
    if SOME_PIECE in (present, sign):
        return "" if present == sign else sign
    return "".join(sorted(set(present) ^ {sign}))


def note_sign_at(puzzle: Puzzle, place: Point) -> str:
    is_in_the_middle = math.hypot(place[0] % 1 - 0.5, place[1] % 1 - 0.5) < _MIDDLE
    return SOME_PIECE if is_in_the_middle else piece_at(puzzle, place)


def pressed_mark(puzzle: Puzzle, present: str, place: Point, button: Button, tool: Tool) -> str:
    """The mark that a click leaves in its cell."""
    if button is Button.LEFT:
        wanted = {Tool.PIECE: piece_at(puzzle, place), Tool.EMPTY: EMPTY}.get(tool, UNDECIDED)
    else:
        wanted = UNDECIDED if button is Button.RIGHT and present in TRIANGLES else EMPTY
    return UNDECIDED if wanted == present else wanted


def _followed(line: int, place: float, is_heading: bool) -> int:
    """The row or column that a drag is in. It leaves one sideways only by a clear margin."""
    margin = 0 if is_heading else _SLIP
    return line if line - margin <= place < line + 1 + margin else math.floor(place)


class Stroke:
    """One gesture. After its first cell it touches only cells like that one, so other marks survive."""

    def __init__(self, puzzle: Puzzle, marks: str, place: Point, button: Button, tool: Tool) -> None:
        self._grid = puzzle.grid
        self._start = place
        self._last = place
        self.cell = int(place[1]) * puzzle.cols + int(place[0])
        self._at = int(place[0]), int(place[1])  # The cell that the drag counts as being in.
        self._heading = (False, False)  # Along which axes it last went on.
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
        x, y = self._last
        to_x, to_y = place
        steps = math.ceil(_SAMPLES_A_CELL * max(abs(to_x - x), abs(to_y - y), 0.1))
        for step in range(1, steps + 1):
            sample = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            col, row = map(_followed, self._at, sample, self._heading)
            if (col, row) != self._at:
                is_straight = col == self._at[0] or row == self._at[1]
                self._heading = is_straight and col != self._at[0], is_straight and row != self._at[1]
                self._at = col, row
                yield row, col

    def _along_side(self, place: Point) -> Iterator[tuple[int, int]]:
        """The cells that carry the first triangle's slanted side on towards the pointer."""
        row, col = self._grid.place(self.cell)
        slope = 1 if self.mark in "13" else -1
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
