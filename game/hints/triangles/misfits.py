"""A list of rectangles is complete because all others run into something. These are the smallest that show it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.hints.engine.deduction import SOME_TRIANGLE
from game.hints.explaining.figures import CellOutline, Figure, Ghost, SlantedLine, Tone, Walls
from game.hints.explaining.page import SmallBoard
from game.hints.triangles.drawings import outline_of, overlap, sharp_corner
from game.hints.triangles.rectangles import (
    SIDE_OF,
    Rectangle,
    TiltedBounds,
    rectangle_at,
    rectangles_with,
    smallest_with,
)
from game.rules.grid import Cell, CellSet, Grid, cells_in
from game.rules.marks import EMPTY, SHADED, TRIANGLES, Change
from game.words import _


class Obstacles(NamedTuple):
    grid: Grid
    blocks: CellSet
    marks: tuple[Change, ...]

    def met_by(self, rectangle: Rectangle) -> list[Change]:
        """Returns the black cells that a rectangle covers and the marks that differ from its own, empty ones last."""
        met = [(cell, SHADED) for cell in cells_in(rectangle.cells & self.blocks)]
        for cell, mark in self.marks:
            allowed = TRIANGLES if mark == SOME_TRIANGLE else mark
            met += [(cell, mark) for _cells, own in rectangle.fills(self.grid, 1 << cell) if own not in allowed]
        return sorted(met, key=lambda obstacle: obstacle[1] == EMPTY)


class Misfit(NamedTuple):
    triangle: Change  # It is grown from this.
    bounds: TiltedBounds
    obstacle: Change | None  # None for the edge.

    @property
    def can_be_outgrown(self) -> bool:
        """An empty cell on a rectangle's side may lie inside a larger one, but all black stays in the way."""
        return self.obstacle is not None and self.obstacle[1] == EMPTY

    def stands_for(self, bounds: TiltedBounds, met: list[Change]) -> bool:
        return bounds.holds(self.bounds) and (not self.can_be_outgrown or self.obstacle in met)


def _candidates(obstacles: Obstacles, cell: Cell, triangle: str) -> list[TiltedBounds]:
    """Returns the rectangles between the black cells and those one step larger, the smallest first."""
    between_blocks = [each.bounds for each in rectangles_with(obstacles.grid, obstacles.blocks, cell, triangle) or ()]
    grown = (bounds.moved(side, 1) for bounds in between_blocks for side in range(4) if side != SIDE_OF[triangle])
    return sorted({*between_blocks, *grown}, key=lambda bounds: (bounds.area, bounds))


def _grown_misfits(obstacles: Obstacles, cell: Cell, triangle: str) -> list[Misfit]:
    misfits: list[Misfit] = []
    for bounds in _candidates(obstacles, cell, triangle):
        rectangle = rectangle_at(obstacles.grid, bounds)
        met = obstacles.met_by(rectangle) if rectangle else []
        if (met or not rectangle) and not any(each.stands_for(bounds, met) for each in misfits):
            misfits.append(Misfit((cell, triangle), bounds, met[0] if met else None))
    return misfits


def first_misfits(obstacles: Obstacles, cell: Cell, triangles: str) -> list[Misfit]:
    """One of these stands for each rectangle that does not fit, but for the triangles that are crossed out at once."""
    hopeful = (triangle for triangle in triangles if not first_rectangle(obstacles, (cell, triangle)).is_crossed)
    return [misfit for triangle in hopeful for misfit in _grown_misfits(obstacles, cell, triangle)]


def _over_the_edge(grid: Grid, bounds: TiltedBounds) -> Iterator[Figure]:
    """Shows a rectangle that reaches off the board, and in red the edge where it does."""
    corners = bounds.corners
    (top, top_col), (right_row, right), (bottom, bottom_col), (left_row, left) = corners
    yield SlantedLine(grid.box(top, left, bottom - top, right - left), Tone.SUPPOSED, (*corners, corners[0]))
    crossings = {
        "N": grid.box(0, top_col - 1, 1, 2) if top < 0 else 0,
        "S": grid.box(grid.rows - 1, bottom_col - 1, 1, 2) if bottom > grid.rows else 0,
        "W": grid.box(left_row - 1, 0, 2, 1) if left < 0 else 0,
        "E": grid.box(right_row - 1, grid.cols - 1, 2, 1) if right > grid.cols else 0,
    }
    for side, cells in crossings.items():
        yield from (Walls(1 << cell, Tone.FAULT, side) for cell in cells_in(cells))


def misfit_board(grid: Grid, misfit: Misfit) -> SmallBoard:
    cell, triangle = misfit.triangle
    ghost = Ghost(1 << cell, Tone.EVIDENCE, triangle)
    rectangle = rectangle_at(grid, misfit.bounds)
    if rectangle is None or misfit.obstacle is None:
        return SmallBoard((ghost, *_over_the_edge(grid, misfit.bounds)), is_crossed=True, caption=_("leaves the board"))
    at, mark = misfit.obstacle
    fault: Figure = CellOutline(1 << at, Tone.FAULT)
    if mark == EMPTY:
        caption = _("cuts an empty cell")
    elif mark == SOME_TRIANGLE:
        caption = _("covers a triangle")
    else:
        ((_cells, own_mark),) = rectangle.fills(grid, 1 << at)
        fault = overlap(misfit.obstacle, own_mark)
        caption = _("covers black")
    return SmallBoard((ghost, outline_of(rectangle, Tone.SUPPOSED), fault), is_crossed=True, caption=caption)


def first_rectangle(obstacles: Obstacles, triangle: Change) -> SmallBoard:
    """Shows a triangle with its smallest rectangle, crossed out if no rectangle can grow from that."""
    grid = obstacles.grid
    cell, mark = triangle
    ghost = Ghost(1 << cell, Tone.EVIDENCE, mark)
    if angle := sharp_corner(grid, triangle):
        return SmallBoard((ghost, angle), is_crossed=True, caption=_("{degrees}° corner", degrees=45))
    smallest = smallest_with(grid, [triangle])
    assert smallest
    for obstacle in obstacles.met_by(smallest):
        misfit = Misfit(triangle, smallest.bounds, obstacle)
        if not misfit.can_be_outgrown:
            return misfit_board(grid, misfit)
    return SmallBoard((ghost, outline_of(smallest, Tone.SUPPOSED)), caption=_("may grow"))
