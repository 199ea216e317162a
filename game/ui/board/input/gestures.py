"""Turns a press and the drag after it into changes of marks. Places are x and y in cells, with fractions."""

import math
from collections.abc import Iterator
from enum import Enum

from game.play.notes import SOME_PIECE
from game.points import Point
from game.rules.grid import Cell, cell_set, cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED, Change, cells_with
from game.rules.puzzle import Puzzle
from game.ui.board.input.trails import TRIANGLE_AT, RowTrail, SideTrail, StepTrail, places_along
from game.ui.pointer import Button

_MIDDLE = 0.2  # The radius of a cell's middle, as opposed to its four corners.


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


def piece_at(puzzle: Puzzle, place: Point) -> str:
    """Returns the triangle whose black corner lies in this quadrant, or the kind's one piece."""
    piece = kind_of(puzzle).piece
    if not piece.has_corners:
        return piece.marks
    x, y = (0 if coordinate % 1 < 0.5 else 1 for coordinate in place)
    return TRIANGLE_AT[x, y]


def note_sign_at(puzzle: Puzzle, place: Point) -> str:
    x, y = place
    is_in_a_corner = math.hypot(x % 1 - 0.5, y % 1 - 0.5) >= _MIDDLE
    return piece_at(puzzle, place) if is_in_a_corner and kind_of(puzzle).piece.has_corners else SOME_PIECE


def pressed_mark(puzzle: Puzzle, present: str, place: Point, button: Button, tool: Tool) -> str:
    """Returns the mark that a click leaves in its cell."""
    if button is Button.LEFT:
        wanted = {Tool.PIECE: piece_at(puzzle, place), Tool.EMPTY: EMPTY}.get(tool, UNDECIDED)
    else:
        wanted = UNDECIDED if button is Button.RIGHT and present in TRIANGLES else EMPTY
    return UNDECIDED if wanted == present else wanted


class Stroke:
    """A stroke is one gesture. After its first cell it touches only cells like that one, so other marks survive."""

    def __init__(self, puzzle: Puzzle, marks: str, place: Point, button: Button, tool: Tool) -> None:
        self._puzzle = puzzle
        self._last = place
        self.cell = cell_under(puzzle, place)
        present = marks[self.cell]
        self.mark = pressed_mark(puzzle, present, place, button, tool)
        if self.mark != UNDECIDED:
            self._replaces = UNDECIDED
        elif present == UNDECIDED or (tool is Tool.ERASE and button is Button.LEFT):
            self._replaces = EMPTY + kind_of(puzzle).pieces
        else:
            self._replaces = TRIANGLES if present in TRIANGLES else present
        self._row = RowTrail(puzzle.grid, self.cell)
        self._side = SideTrail(puzzle.grid, self.cell, self.mark) if self.mark in TRIANGLES else None

    def drag_to(self, place: Point, marks: str) -> list[Change]:
        """Returns the changes after the first cell's."""
        places = list(places_along(self._last, place))
        self._last = place
        passed: Iterator[Change]
        if self._side:
            passed = filter(None, [self._side.entered(each, marks) for each in places])
        else:
            passed = ((cell, self.mark) for cell in map(self._row.entered, places) if cell is not None)
        changes = [(cell, mark) for cell, mark in dict(passed).items() if marks[cell] in self._replaces]
        return list(self._kept_apart(changes, marks)) if self.mark == SHADED else changes

    def _kept_apart(self, changes: list[Change], marks: str) -> Iterator[Change]:
        """Shading keeps to the first cell's colour on a chessboard, and leaves out what would touch a shaded cell."""
        grid = self._puzzle.grid
        touching = kind_of(self._puzzle).touching(grid)
        shaded = cells_with(marks, SHADED) | 1 << self.cell
        colour = sum(grid.place(self.cell)) % 2
        for cell, mark in changes:
            if sum(grid.place(cell)) % 2 == colour and not touching(1 << cell) & shaded:
                shaded |= 1 << cell
                yield cell, mark


class Linking:
    """With the note tool in a room kind, a drag links each cell to the next."""

    def __init__(self, puzzle: Puzzle, place: Point) -> None:
        self.cell = cell_under(puzzle, place)
        self._last = place
        self._trail = StepTrail(puzzle.grid, self.cell)

    def drag_to(self, place: Point) -> list[tuple[Cell, Cell]]:
        pairs = []
        for each in places_along(self._last, place):
            left = self._trail.cell
            if (entered := self._trail.entered(each)) is not None:
                pairs.append((left, entered))
        self._last = place
        return pairs


def with_neighbours(puzzle: Puzzle, marks: str, changes: list[Change]) -> list[Change]:
    """Adds white marks to the undecided cells that a new shaded cell or star rules out."""
    shaded = cell_set(cell for cell, mark in changes if mark == SHADED)
    reach = kind_of(puzzle).touching(puzzle.grid)
    return [(cell, EMPTY) for cell in cells_in(reach(shaded) & ~shaded & cells_with(marks, UNDECIDED))] + changes
