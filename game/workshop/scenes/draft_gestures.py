"""The editor's tools, and what a drag with each does to a draft. Places are x and y in cells, with fractions."""

import math
from enum import Enum, auto

from game.points import Point
from game.rules import rooms
from game.rules.grid import Cell, CellSet, cell_set, has_cell
from game.rules.kinds import kind_of
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle
from game.ui.board.input.gestures import cell_under
from game.ui.board.input.trails import places_along
from game.workshop.editing import edits
from game.workshop.editing.edits import Pair

_SIDE_BEGINS = 0.2  # From a cell's centre. A drag this near to the middle of a side touches it.


class DraftTool(Enum):
    BLACK = auto()
    ROOM = auto()  # A rectangle.
    SHAPE = auto()  # A room of any shape.
    BORDER = auto()
    NUMBER = auto()
    LETTER = auto()
    ERASE = auto()
    LOCK = auto()
    SIZE = auto()  # It has buttons round the board, and no drag.


def tools_for(puzzle: Puzzle) -> list[DraftTool]:
    kind = kind_of(puzzle)
    for_all = [DraftTool.ERASE, DraftTool.LOCK, DraftTool.SIZE]
    if not puzzle.rooms:
        return [DraftTool.BLACK, DraftTool.NUMBER, *for_all]
    shapes = [DraftTool.SHAPE] if kind.odd_rooms else []
    letters = [DraftTool.LETTER] if kind.uses(rooms.room_letters) else []
    return [DraftTool.ROOM, *shapes, DraftTool.BORDER, DraftTool.NUMBER, *letters, *for_all]


def box_between(puzzle: Puzzle, one: Cell, other: Cell) -> CellSet:
    return puzzle.grid.box(*puzzle.grid.bounds(cell_set((one, other))))


def _from_the_centre(place: Point) -> Point:
    x, y = place
    return x % 1 - 0.5, y % 1 - 0.5


def _is_by_the_middle_of_a_side(place: Point) -> bool:
    along, across = sorted(map(abs, _from_the_centre(place)))
    return along <= _SIDE_BEGINS <= across


def _nearest_side(puzzle: Puzzle, place: Point) -> Pair | None:
    """The board's own edge is no side."""
    right, down = _from_the_centre(place)
    col, row = map(math.floor, place)
    one = puzzle.grid.cell_at(row, col)
    if abs(right) > abs(down):
        other = puzzle.grid.cell_at(row, col + 1 if right > 0 else col - 1)
    else:
        other = puzzle.grid.cell_at(row + 1 if down > 0 else row - 1, col)
    if one is None or other is None:
        return None
    return min(one, other), max(one, other)


def _kept_on_the_board(puzzle: Puzzle, place: Point) -> Point:
    x, y = place
    return min(puzzle.cols - 0.01, max(0, x)), min(puzzle.rows - 0.01, max(0, y))


class Drag:
    """A drag is one gesture. What it has passed so far gives the puzzle that it would leave."""

    def __init__(self, puzzle: Puzzle, tool: DraftTool, place: Point) -> None:
        self._puzzle = puzzle
        self._tool = tool
        self._start = cell_under(puzzle, place)
        self._last = place
        self.cells: CellSet = 1 << self._start
        self._sides: list[Pair] = []

    def go_to(self, place: Point) -> None:
        puzzle = self._puzzle
        place = _kept_on_the_board(puzzle, place)
        _, last_y = self._last
        for x, y in places_along(self._last, place):
            # It goes by way of the cell at the corner, so that a slanting drag stays in one piece.
            self.cells |= cell_set((cell_under(puzzle, (x, last_y)), cell_under(puzzle, (x, y))))
            last_y = y
            side = _nearest_side(puzzle, (x, y))
            if side and side not in self._sides and _is_by_the_middle_of_a_side((x, y)):
                self._sides.append(side)
        self._last = place
        if self._tool is DraftTool.ROOM:
            self.cells = box_between(puzzle, self._start, cell_under(puzzle, place))

    def result(self, mirror: Mirror) -> Puzzle:
        """The first cell or side decides whether the drag adds black cells or borders, or takes them away."""
        puzzle = self._puzzle
        match self._tool:
            case DraftTool.BLACK:
                adds = not has_cell(puzzle.blocks, self._start)
                return edits.with_black(puzzle, self.cells, adds, mirror)
            case DraftTool.ROOM | DraftTool.SHAPE:
                return edits.with_room(puzzle, self.cells, mirror, is_box=self._tool is DraftTool.ROOM)
            case DraftTool.BORDER:
                sides = self._sides
                if not sides and (nearest := _nearest_side(puzzle, self._last)):  # A click need not be exact.
                    sides = [nearest]
                adds = bool(sides) and sides[0] not in edits.borders_of(puzzle)
                return edits.with_borders(puzzle, sides, adds, mirror)
        return edits.erased(puzzle, self.cells, mirror)
