"""Several techniques of Shakashaka share these figures."""

from game.hints.explaining.figures import Annotations, Blocked, GridPoint, SlantedLine, Spokes, Tone
from game.hints.triangles.rectangles import Rectangle, diamond_on, white_corner
from game.rules.grid import Cell, CellSet, Grid
from game.rules.marks import EMPTY, SHADED, TRIANGLES, Change
from game.rules.triangles import BLACK_SIDES, OPPOSITE, STEPS
from game.words import Words, _


def spokes(clue: Cell, cells: CellSet, tone: Tone = Tone.EVIDENCE) -> Spokes:
    return Spokes(cells | 1 << clue, tone, clue)


def outline_of(rectangle: Rectangle, tone: Tone, grows_from: GridPoint | None = None) -> SlantedLine:
    corners = rectangle.bounds.corners
    return SlantedLine(rectangle.cells, tone, (*corners, corners[0]), grows_from=grows_from)


def slanted_side(grid: Grid, triangle: Change) -> SlantedLine:
    cell, mark = triangle
    row, col = grid.place(cell)
    ends = ((row, col), (row + 1, col + 1)) if mark in "13" else ((row + 1, col), (row, col + 1))
    return SlantedLine(1 << cell, Tone.EVIDENCE, ends)


def stopped_by(mark: str | None) -> Words:
    """Says what a side or a rectangle does to an obstacle. The edge has no mark."""
    if mark is None:
        return _("leaves the board")
    return _("cuts an empty cell") if mark == EMPTY else _("hits black") if mark == SHADED else _("hits a triangle")


def walls_of(grid: Grid, marks: str, cell: Cell) -> str:
    """Returns the compass points at which a cell has the edge, a black cell or the black side of one of the marks."""
    row, col = grid.place(cell)
    beside = {side: grid.cell_at(row + down, col + right) for side, (down, right) in STEPS.items()}
    return "".join(
        side for side, other in beside.items() if other is None or OPPOSITE[side] in BLACK_SIDES.get(marks[other], "")
    )


def overlap(grid: Grid, black: Change, own_mark: str) -> Blocked:
    """Shows where a cell's black lies in the white of a rectangle that would give the cell `own_mark`."""
    cell, mark = black
    row, col = grid.place(cell)
    steps = [STEPS[side] for side in BLACK_SIDES[mark] if side not in BLACK_SIDES[own_mark]]
    down, right = (sum(each) / len(steps) / 3 for each in zip(*steps))
    return Blocked(1 << cell, Tone.FAULT, (row + 0.5 + down, col + 0.5 + right))


def blocked_diamond(grid: Grid, triangle: Change, obstacle: Change) -> Annotations:
    """Shows the smallest tilted rectangle on a triangle's slanted side, and the black that lies in it."""
    centre = white_corner(grid, triangle)
    row, col = centre
    corners = diamond_on(grid, triangle).corners
    cell, _mark = obstacle
    facing = next(mark for mark in TRIANGLES if white_corner(grid, (cell, mark)) == centre)
    cells = grid.box(row - 1, col - 1, 2, 2)
    outline = SlantedLine(cells, Tone.FAULT, (*corners, corners[0]))
    return outline, slanted_side(grid, triangle), overlap(grid, obstacle, facing)
