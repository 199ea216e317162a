"""An outline is as much of a tilted rectangle's sides as the placed triangles show."""

from collections.abc import Iterator
from typing import NamedTuple

from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import ENDS_OF, SideEnd
from game.rules.grid import Cell, CellSet, cell_set, first_cell

Side = list[Cell]


class Outline(NamedTuple):
    sides: list[Side]  # In the order in which they join.
    is_closed: bool


def _walk(board: TriangleBoard, cell: Cell, end: SideEnd) -> tuple[Side, Cell | None]:
    """Returns a slanted side from a cell to one end, and the cell in which it is known to turn there."""
    side = [cell]
    while True:
        point = board.points.of_cell[side[-1]][end.position]
        cells = board.points.cells[point]
        if board.marks[cells[end.across]] != end.triangle:
            beside = cells[end.beside]
            return side, beside if board.marks[beside] == end.turn else None
        side.append(cells[end.across])


def _outline_through(board: TriangleBoard, cell: Cell) -> Outline:
    """Walks from a triangle round its rectangle, first one way and then the other."""
    backward_end, forward_end = ENDS_OF[board.marks[cell]]
    sides: list[Side] = []
    for first_end in (forward_end, backward_end):
        is_forward = first_end is forward_end
        first_side, turn = _walk(board, cell, first_end)
        if is_forward:
            sides.append(first_side)
        else:
            sides[0] = first_side[:0:-1] + sides[0]
        end = first_end
        while turn is not None:
            if len(sides) == 4 and board.marks[turn] == board.marks[cell]:
                fifth_side, _next_turn = _walk(board, turn, first_end)
                if cell in fifth_side:  # It is the first side again, and now whole.
                    return Outline([fifth_side, *sides[1:]], is_closed=True)
                sides[0] = first_side
            if len(sides) > 4:
                return Outline(sides, is_closed=False)
            end = next(other for other in ENDS_OF[end.turn] if other.position != end.beside)
            side, turn = _walk(board, turn, end)
            if is_forward:
                sides.append(side)
            else:
                sides.insert(0, side[::-1])
    return Outline(sides, is_closed=False)


def outlines(board: TriangleBoard, among: CellSet) -> Iterator[Outline]:
    """Yields each outline that has a triangle among these cells."""
    unvisited = among & board.placed
    while unvisited:
        start = first_cell(unvisited)
        outline = _outline_through(board, start)
        unvisited &= ~(1 << start) & ~cell_set(cell for side in outline.sides for cell in side)
        yield outline
