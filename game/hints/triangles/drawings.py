"""Several techniques of Shakashaka share these figures."""

from game.hints.explaining.figures import (
    Angle,
    Annotations,
    Dots,
    GridPoint,
    Overlap,
    SlantedLine,
    Spokes,
    Tone,
)
from game.hints.triangles.rectangles import Rectangle, white_corner
from game.rules.grid import Cell, CellSet, Grid
from game.rules.marks import TRIANGLES, Change
from game.rules.triangles import BLACK_SIDES, STEPS

# Where a triangle's white half meets a wall at 45 degrees: the corner of its cell, and the wedge there.
_SHARP_CORNERS = {
    ("1", "W"): (0, 0, 5),
    ("1", "S"): (1, 1, 0),
    ("2", "E"): (0, 1, 6),
    ("2", "S"): (1, 0, 3),
    ("3", "N"): (0, 0, 4),
    ("3", "E"): (1, 1, 1),
    ("4", "N"): (0, 1, 7),
    ("4", "W"): (1, 0, 2),
}


def spokes(clue: Cell, cells: CellSet, tone: Tone = Tone.EVIDENCE) -> Spokes:
    return Spokes(cells | 1 << clue, tone, clue)


def outline_of(rectangle: Rectangle, tone: Tone, grows_from: GridPoint | None = None) -> SlantedLine:
    corners = rectangle.bounds.corners
    return SlantedLine(rectangle.cells, tone, (*corners, corners[0]), grows_from=grows_from)


def overlap(black: Change, own_mark: str) -> Overlap:
    """Shows where a cell's black lies in the white of a rectangle that would give the cell `own_mark`."""
    cell, mark = black
    return Overlap(
        1 << cell, Tone.FAULT, "".join(side for side in BLACK_SIDES[mark] if side not in BLACK_SIDES[own_mark])
    )


def blocked_diamond(grid: Grid, triangle: Change, obstacle: Change) -> Annotations:
    """Shows the smallest tilted rectangle on a triangle's slanted side, and the black that lies in it."""
    centre = white_corner(grid, triangle)
    row, col = centre
    corners = (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)
    cell, _mark = obstacle
    facing = next(mark for mark in TRIANGLES if white_corner(grid, (cell, mark)) == centre)
    cells = grid.box(row - 1, col - 1, 2, 2)
    return SlantedLine(cells, Tone.FAULT, corners), overlap(obstacle, facing), Dots(cells, Tone.FAULT, (centre,))


def sharp_corner(grid: Grid, triangle: Change, walls: str = "") -> Angle | None:
    """Returns the 45 degrees at which a triangle's white half meets the edge or one of `walls`, if it does."""
    cell, mark = triangle
    row, col = grid.place(cell)
    for side, (down, right) in STEPS.items():
        is_wall = side in walls or grid.cell_at(row + down, col + right) is None
        if is_wall and side not in BLACK_SIDES[mark]:
            corner_down, corner_right, wedge = _SHARP_CORNERS[mark, side]
            wall = grid.box(row + down, col + right, 1, 1)
            return Angle(1 << cell | wall, Tone.FAULT, (row + corner_down, col + corner_right), wedge, span=1)
    return None
