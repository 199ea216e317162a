"""The mouse and the keyboard on a draft."""

import math
from collections.abc import Callable
from enum import Enum, auto

from game.editing import edits
from game.editing.edits import Pair
from game.points import Point
from game.rules import rooms
from game.rules.grid import cells_in
from game.rules.kinds import kind_of
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle
from game.ui.board.viewport import Viewport
from game.ui.commands import BORDERS, DIRECTIONS, SELECTING, Command
from game.ui.pointer import Button, Motion, PointerEvent, Press, Release, Scroll

_NEAR_A_SIDE = 0.3
_SAMPLES_A_CELL = 4
_NEXT_LETTER = {None: "S", "S": "A", "A": None}


class DraftTool(Enum):
    BLACK = auto()
    ROOM = auto()
    SHAPE = auto()
    BORDER = auto()
    NUMBER = auto()
    LETTER = auto()
    ERASE = auto()


def tools_for(puzzle: Puzzle) -> list[DraftTool]:
    kind = kind_of(puzzle)
    if not puzzle.rooms:
        return [DraftTool.BLACK, DraftTool.NUMBER, DraftTool.ERASE]
    shapes = [DraftTool.SHAPE] * kind.odd_rooms
    letters = [DraftTool.LETTER] * kind.uses(rooms.room_letters)
    return [DraftTool.ROOM, *shapes, DraftTool.BORDER, DraftTool.NUMBER, *letters, DraftTool.ERASE]


def _side_at(puzzle: Puzzle, place: Point, is_exact: bool) -> Pair | None:
    """The side nearest to a place. If `is_exact`, only when the place is by its middle."""
    right = place[0] % 1 - 0.5
    down = place[1] % 1 - 0.5
    across, along = sorted((abs(right), abs(down)), reverse=True)
    if is_exact and (across < 0.5 - _NEAR_A_SIDE or along > 0.5 - _NEAR_A_SIDE):
        return None
    row, col = math.floor(place[1]), math.floor(place[0])
    step = (0, 1 if right > 0 else -1) if abs(right) > abs(down) else (1 if down > 0 else -1, 0)
    one, other = puzzle.grid.cell_at(row, col), puzzle.grid.cell_at(row + step[0], col + step[1])
    return None if one is None or other is None else (min(one, other), max(one, other))


def _box(puzzle: Puzzle, one: int, other: int) -> int:
    return puzzle.grid.box(*puzzle.grid.bounds(1 << one | 1 << other))


class Drag:
    """One gesture. What it has passed so far gives the puzzle that it would leave."""

    def __init__(self, puzzle: Puzzle, tool: DraftTool, place: Point) -> None:
        self._puzzle = puzzle
        self._tool = tool
        self._last = place
        self._first = self.cell = int(place[1]) * puzzle.cols + int(place[0])
        self.cells = 1 << self.cell
        self._sides: list[Pair] = []

    def go_to(self, place: Point) -> None:
        puzzle = self._puzzle
        x, y = self._last
        self._last = to_x, to_y = min(puzzle.cols - 0.01, max(0, place[0])), min(puzzle.rows - 0.01, max(0, place[1]))
        steps = math.ceil(_SAMPLES_A_CELL * max(abs(to_x - x), abs(to_y - y), 0.1))
        for step in range(1, steps + 1):
            sample = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            # By way of the cell at the corner, so that a slanting drag stays in one piece.
            self.cells |= 1 << self.cell - self.cell % puzzle.cols + int(sample[0])
            self.cell = int(sample[1]) * puzzle.cols + int(sample[0])
            self.cells |= 1 << self.cell
            if (side := _side_at(puzzle, sample, is_exact=True)) and side not in self._sides:
                self._sides.append(side)
        if self._tool is DraftTool.ROOM:
            self.cells = _box(puzzle, self._first, self.cell)

    def result(self, mirror: Mirror) -> Puzzle:
        puzzle = self._puzzle
        match self._tool:
            case DraftTool.BLACK:
                return edits.with_black(puzzle, self.cells, not puzzle.blocks >> self._first & 1, mirror)
            case DraftTool.ROOM | DraftTool.SHAPE:
                return edits.with_room(puzzle, self.cells, mirror, is_box=self._tool is DraftTool.ROOM)
            case DraftTool.BORDER:
                sides = self._sides or [side for side in [_side_at(puzzle, self._last, is_exact=False)] if side]
                return edits.with_borders(
                    puzzle, sides, bool(sides) and sides[0] not in edits.borders_of(puzzle), mirror
                )
        return edits.erased(puzzle, self.cells, mirror)


class DraftInput:
    def __init__(self, puzzle: Puzzle, commit: Callable[[Puzzle], None]) -> None:
        self._puzzle = puzzle
        self._commit = commit
        self.viewport = Viewport(puzzle.grid)
        self.tool = tools_for(puzzle)[0]
        self.mirror = Mirror.NONE
        self.shown = puzzle  # With the drag that is under way.
        self.cursor = 0
        self._anchor = 0
        self._typed = ""
        self.shows_cursor = False
        self._drag: Drag | None = None
        self._panned_from: Point | None = None

    @property
    def selection(self) -> int:
        if self._drag:
            return self._drag.cells if self.tool in (DraftTool.ROOM, DraftTool.SHAPE) else 0
        return _box(self._puzzle, self._anchor, self.cursor) if self.shows_cursor else 0

    def follow(self, puzzle: Puzzle) -> None:
        if puzzle is not self._puzzle:
            if puzzle.grid is not self.viewport.grid:
                self.viewport = Viewport(puzzle.grid)
                self._move_cursor(0)
            self._puzzle = puzzle
            self.shown = puzzle
            self._drag = None
            if self.tool not in tools_for(puzzle):
                self.tool = tools_for(puzzle)[0]

    def choose(self, tool: DraftTool) -> None:
        self.tool = tool

    def let_go(self) -> None:
        drag = self._drag
        self._drag = None
        self._panned_from = None
        if drag:
            finished = self.shown
            self.shown = self._puzzle
            self._commit(finished)

    def on_pointer(self, event: PointerEvent) -> None:
        match event:
            case Scroll():
                self.viewport.scroll(event)
            case Press():
                self._press(event)
            case Motion(point, is_dragging=True):
                self._drag_to(point)
            case Motion():
                self.let_go()
            case Release(point):
                self._drag_to(point)
                self.let_go()

    def _move_cursor(self, cell: int, selects: bool = False) -> None:
        self.cursor, self._anchor, self._typed = cell, self._anchor if selects else cell, ""

    def _press(self, press: Press) -> None:
        self.let_go()
        if (cell := self.viewport.cell_at(press.point)) is None:
            return
        if self.viewport.is_zoomed and (press.with_shift or press.button is Button.MIDDLE):
            self._panned_from = press.point
            return
        self._move_cursor(cell)
        self.shows_cursor = self.tool is DraftTool.NUMBER
        is_left = press.button is Button.LEFT
        if self.tool is DraftTool.NUMBER:
            self._count(1 if is_left else -1)
        elif self.tool is DraftTool.LETTER and is_left:
            self._next_letter()
        else:
            self._drag = Drag(
                self._puzzle, self.tool if is_left else DraftTool.ERASE, self.viewport.place_of(press.point)
            )
            self._drag_to(press.point)

    def _drag_to(self, point: Point) -> None:
        if self._panned_from:
            self.viewport.pan((point[0] - self._panned_from[0], point[1] - self._panned_from[1]))
            self._panned_from = point
        elif self._drag:
            self._drag.go_to(self.viewport.place_of(point))
            self.shown = self._drag.result(self.mirror)

    def _count(self, way: int) -> None:
        """Round through no number, 0, 1 and on to the largest."""
        puzzle = self._puzzle
        numbers = [None, *range(edits.largest_number(puzzle, self.cursor) + 1)]
        present = puzzle.number_at.get(edits.clue_cell(puzzle, self.cursor))
        at = numbers.index(present) if present in numbers else 0
        self._commit(edits.with_number(puzzle, self.cursor, numbers[(at + way) % len(numbers)], self.mirror))

    def _next_letter(self) -> None:
        if (
            DraftTool.LETTER in tools_for(self._puzzle)
            and (room := self._puzzle.room_of(self.cursor)).opposite_sum is not None
        ):
            self._commit(edits.with_letter(self._puzzle, self.cursor, _NEXT_LETTER[room.letter]))

    def on_digit(self, digit: str, pointer: Point) -> None:
        """Into the cursor's cell, or else the one under the pointer. In a large room a second digit follows on."""
        self.let_go()
        if not self.shows_cursor and (cell := self.viewport.cell_at(pointer)) not in (None, self.cursor):
            self._move_cursor(cell or 0)
        largest = edits.largest_number(self._puzzle, self.cursor)
        self._typed = self._typed + digit if 2 * int(self._typed + digit) <= largest + 1 else digit
        if int(self._typed) <= largest:
            self._commit(edits.with_number(self._puzzle, self.cursor, int(self._typed), self.mirror))

    def on_command(self, command: Command) -> bool:
        puzzle = self._puzzle
        grid = self._puzzle.grid
        step = DIRECTIONS.get(command) or SELECTING.get(command) or BORDERS.get(command)
        if not step and command not in (Command.PLACE_PIECE, Command.ERASE, Command.LETTER):
            return False
        self.let_go()
        was_shown = self.shows_cursor
        self.shows_cursor = True
        row, col = grid.place(self.cursor)
        if not was_shown:
            return True
        if step and (beside := grid.cell_at(row + step[1], col + step[0])) is not None:
            if command not in BORDERS:
                self._move_cursor(beside, selects=command in SELECTING)
                self.viewport.bring_into_view(beside)
            elif puzzle.rooms:
                one, other = cells_in(1 << self.cursor | 1 << beside)
                self._commit(
                    edits.with_borders(
                        puzzle, [(one, other)], (one, other) not in edits.borders_of(puzzle), self.mirror
                    )
                )
        elif command is Command.LETTER:
            self._next_letter()
        elif command is Command.ERASE:
            self._typed = ""
            self._commit(edits.erased(puzzle, self.selection, self.mirror))
        elif command is Command.PLACE_PIECE:
            self._place()
        return True

    def _place(self) -> None:
        puzzle = self._puzzle
        cells = self.selection
        self._move_cursor(self.cursor)
        if puzzle.rooms:
            self._commit(edits.with_room(puzzle, cells, self.mirror, is_box=True))
        else:
            self._commit(edits.with_black(puzzle, cells, bool(cells & ~puzzle.blocks), self.mirror))
