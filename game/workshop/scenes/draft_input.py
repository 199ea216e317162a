"""The mouse and the keyboard on a draft."""

from collections.abc import Callable

from game.points import Point
from game.rules.grid import Cell, CellSet
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle
from game.ui.board.viewport import Viewport
from game.ui.commands import BORDERS, DIRECTIONS, SELECTING, Command
from game.ui.pointer import Button, Motion, PointerEvent, Press, Release, Scroll
from game.workshop.editing import edits
from game.workshop.scenes.draft_gestures import DraftTool, Drag, box_between, tools_for

_NEXT_LETTER = {None: "S", "S": "A", "A": None}


class DraftInput:
    def __init__(self, puzzle: Puzzle, commit: Callable[[Puzzle], None], lock: Callable[[Cell], None]) -> None:
        self._puzzle = puzzle
        self._commit = commit
        self._lock = lock
        self.viewport = Viewport(puzzle.grid)
        self.tool = tools_for(puzzle)[0]
        self.mirror = Mirror.NONE
        self.shown = puzzle  # With the drag that is under way.
        self.cursor: Cell = 0
        self._anchor: Cell = 0  # The selection reaches from here to the cursor.
        self._typed = ""  # The digits of the number that is being typed.
        self.shows_cursor = False
        self._drag: Drag | None = None
        self._panned_from: Point | None = None

    @property
    def selection(self) -> CellSet:
        if self._drag:
            return self._drag.cells if self.tool in (DraftTool.ROOM, DraftTool.SHAPE) else 0
        return box_between(self._puzzle, self._anchor, self.cursor) if self.shows_cursor else 0

    def follow(self, puzzle: Puzzle) -> None:
        """Takes on the draft as it is now, which undo or the set-up may have changed."""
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

    def _move_cursor(self, cell: Cell, selects: bool = False) -> None:
        self.cursor = cell
        self._typed = ""
        if not selects:
            self._anchor = cell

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
        elif self.tool is DraftTool.LOCK:
            self._lock(cell)
        elif self.tool is not DraftTool.SIZE:
            tool = self.tool if is_left else DraftTool.ERASE
            self._drag = Drag(self._puzzle, tool, self.viewport.place_of(press.point))
            self._drag_to(press.point)

    def _drag_to(self, point: Point) -> None:
        if self._panned_from:
            self.viewport.pan_with_drag(self._panned_from, point)
            self._panned_from = point
        elif self._drag:
            self._drag.go_to(self.viewport.place_of(point))
            self.shown = self._drag.result(self.mirror)

    def _count(self, way: int) -> None:
        """Steps the clue round through no number, 0, 1 and on to the largest."""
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
        """A digit goes into the cursor's cell, or else the one under the pointer."""
        self.let_go()
        pointed_at = self.viewport.cell_at(pointer)
        if not self.shows_cursor and pointed_at is not None and pointed_at != self.cursor:
            self._move_cursor(pointed_at)
        largest = edits.largest_number(self._puzzle, self.cursor)
        # A second digit follows on only where it makes a likely number: one up to about half the largest.
        follows_on = 2 * int(self._typed + digit) <= largest + 1
        self._typed = self._typed + digit if follows_on else digit
        if int(self._typed) <= largest:
            self._commit(edits.with_number(self._puzzle, self.cursor, int(self._typed), self.mirror))

    def on_command(self, command: Command) -> bool:
        """Returns whether the draft used the command. The first one only shows the cursor."""
        step = DIRECTIONS.get(command) or SELECTING.get(command) or BORDERS.get(command)
        if not step and command not in (Command.PLACE_PIECE, Command.ERASE, Command.LETTER, Command.LOCK):
            return False
        self.let_go()
        if not self.shows_cursor:
            self.shows_cursor = True
        elif step:
            self._follow_arrow(command, step)
        elif command is Command.LETTER:
            self._next_letter()
        elif command is Command.LOCK:
            self._lock(self.cursor)
        elif command is Command.ERASE:
            self._typed = ""
            self._commit(edits.erased(self._puzzle, self.selection, self.mirror))
        elif command is Command.PLACE_PIECE:
            self._place()
        return True

    def _follow_arrow(self, command: Command, step: tuple[int, int]) -> None:
        puzzle = self._puzzle
        row, col = puzzle.grid.place(self.cursor)
        right, down = step
        beside = puzzle.grid.cell_at(row + down, col + right)
        if beside is None:
            return
        if command not in BORDERS:
            self._move_cursor(beside, selects=command in SELECTING)
            self.viewport.bring_into_view(beside)
        elif puzzle.rooms:
            side = min(self.cursor, beside), max(self.cursor, beside)
            self._commit(edits.with_borders(puzzle, [side], side not in edits.borders_of(puzzle), self.mirror))

    def _place(self) -> None:
        puzzle = self._puzzle
        cells = self.selection
        self._move_cursor(self.cursor)
        if puzzle.rooms:
            self._commit(edits.with_room(puzzle, cells, self.mirror, is_box=True))
        else:
            self._commit(edits.with_black(puzzle, cells, bool(cells & ~puzzle.blocks), self.mirror))
