"""The mouse and the keyboard on a board that is being played."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.play import notes
from game.play.notes import SOME_PIECE, Note
from game.play.session import Session
from game.points import Point
from game.rules.grid import Cell, has_cell
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, SHADED, UNDECIDED, Change
from game.settings import Settings
from game.ui.board.input.gestures import Linking, Stroke, Tool, note_sign_at, pressed_mark, with_neighbours
from game.ui.board.overlays.chains import draw_lit_chain
from game.ui.board.overlays.notes import draw_note_signs
from game.ui.board.pen import Pen
from game.ui.board.viewport import Viewport, cells_of
from game.ui.commands import CORNERS, DIRECTIONS, NOTES, SELECTING, Command
from game.ui.pointer import Button, Motion, PointerEvent, Press, Release, Scroll

HOLD_SECONDS = 0.5
_LONGEST_CLICK = 0.2  # After these seconds, a press begins to look like a hold.
_STILL = 0.3  # In cells. A pointer that has moved further is not being held.


class _Hold(NamedTuple):
    """This is a press whose piece is only shown so far, as holding on would mark the cell empty instead."""

    place: Point
    since: float


class BoardInput:
    def __init__(
        self, session: Session, viewport: Viewport, settings: Callable[[], Settings], now: Callable[[], float],
        on_move: Callable[[], None],
    ) -> None:  # fmt: skip
        """`on_move` is called when a gesture is over."""
        self._session = session
        self._viewport = viewport
        self._settings = settings
        self._now = now
        self._on_move = on_move
        self._puzzle = session.puzzle
        self._has_corners = kind_of(session.puzzle).piece.has_corners
        self.tool = Tool.PIECE
        self.cursor: Cell | None = None
        self._pointer: Point = (-1, -1)
        self._gesture: Stroke | Linking | None = None
        self._has_moved = False  # Whether the gesture has changed anything yet, and so has a move to add to.
        self._hold: _Hold | None = None
        self._panned_from: Point | None = None

    @property
    def is_held(self) -> bool:
        return self._gesture is not None or self._panned_from is not None

    @property
    def is_timing_a_hold(self) -> bool:
        return self._hold is not None

    def choose(self, tool: Tool) -> None:
        self.tool = tool

    def update(self) -> None:
        if self.tool is Tool.PAN and not self._viewport.is_zoomed:
            self.tool = Tool.PIECE
        if (hold := self._hold) and self._now() >= hold.since + HOLD_SECONDS:
            self._hold = None
            self._gesture = stroke = Stroke(
                self._puzzle, self._session.game.marks, hold.place, Button.MIDDLE, self.tool
            )
            self._play([(stroke.cell, stroke.mark)])

    def on_pointer(self, event: PointerEvent) -> None:
        if self._viewport.cell_at(event.point) not in (None, self._viewport.cell_at(self._pointer)):
            self.cursor = None  # The keys follow the pointer again.
        self._pointer = event.point
        match event:
            case Scroll():
                self._viewport.scroll(event)
            case Press():
                self._press(event)
            case Motion(point, is_dragging=True):
                self._drag(point)
            case Motion():
                self.let_go()  # The release may have gone to another window.
            case Release(point):
                self._drag(point)
                self.let_go()

    def let_go(self) -> None:
        self._end_hold()
        if isinstance(self._gesture, Linking) and not self._has_moved:
            self._note(self._gesture.cell, SOME_PIECE)
        has_moved = self._has_moved
        self._gesture = None
        self._has_moved = False
        self._panned_from = None
        if has_moved:
            self._on_move()

    def _end_hold(self) -> None:
        """The press was a click or the start of a drag, so its piece goes down."""
        if self._hold and isinstance(stroke := self._gesture, Stroke):
            self._hold = None
            self._play([(stroke.cell, stroke.mark)])

    def _press(self, press: Press) -> None:
        self.let_go()
        viewport = self._viewport
        tool = self.tool if press.button is Button.LEFT else None
        cell = viewport.cell_at(press.point)
        self.cursor = None
        if cell is None:
            return
        place = viewport.place_of(press.point)
        is_black = self._puzzle.blank[cell] != UNDECIDED
        is_locked = self._session.is_locked
        if viewport.is_zoomed and (tool is Tool.PAN or is_black or is_locked or press.with_shift):
            self._panned_from = press.point
        elif is_locked or tool is Tool.PAN or (is_black and tool is Tool.PIECE):
            pass  # From a black cell a drag can still mark or erase, but it has no side to extend.
        elif tool is Tool.NOTE and self._has_corners:
            self._note(cell, note_sign_at(self._puzzle, place))
        elif tool is Tool.NOTE:
            self._gesture = Linking(self._puzzle, place)
        elif not (tool is Tool.ERASE and self._erase_notes(cell)):
            marks = self._puzzle.blank.replace(SHADED, UNDECIDED) if is_black else self._session.game.marks
            self._gesture = stroke = Stroke(self._puzzle, marks, place, press.button, self.tool)
            if tool is Tool.PIECE and self._settings().hold_to_mark:
                self._hold = _Hold(place, self._now())
            else:
                self._play([(cell, stroke.mark)])

    def _drag(self, point: Point) -> None:
        place = self._viewport.place_of(point)
        game = self._session.game
        if self._hold and math.dist(place, self._hold.place) > _STILL:
            self._end_hold()
        if self._panned_from:
            self._viewport.pan_with_drag(self._panned_from, point)
            self._panned_from = point
        elif isinstance(self._gesture, Linking):
            for one, other in self._gesture.drag_to(place):
                self._link(one, other)
        elif self._gesture and not self._hold:
            changes = self._gesture.drag_to(place, game.marks)
            visible = cells_of(self._puzzle.grid, self._viewport.cells_in_view)
            self._play([(cell, mark) for cell, mark in changes if has_cell(visible, cell)])

    def _note(self, cell: Cell, sign: str) -> None:
        """A mark hides a note, so a marked cell takes none."""
        game = self._session.game
        if game.marks[cell] == UNDECIDED:
            self._play([], [notes.toggled(game.notes, cell, sign)])

    def _link(self, one: Cell, other: Cell) -> None:
        game = self._session.game
        if game.marks[one] == game.marks[other] == UNDECIDED:
            self._play([], [notes.toggled_link(self._puzzle.grid, game.notes, one, other)])

    def _erase_notes(self, cell: Cell) -> bool:
        """Returns whether the cell showed any."""
        game = self._session.game
        erased = notes.erased(self._puzzle.grid, game.notes, cell) if game.marks[cell] == UNDECIDED else []
        self._play([], erased)
        return bool(erased)

    def _play(self, changes: list[Change], noted: Sequence[Note] = ()) -> None:
        session = self._session
        if self._settings().mark_neighbours:
            changes = with_neighbours(self._puzzle, session.game.marks, changes)
        if not ((changes or noted) and session.play(changes, extends=self._has_moved, notes=noted)):
            return
        if self._gesture is None:
            self._on_move()
        else:
            self._has_moved = True
            if session.game.is_won:
                self.let_go()

    def on_command(self, command: Command) -> bool:
        """Returns whether the board used the command.

        It acts at the cursor, or else under the pointer. Without either, it only shows the cursor.
        """
        step = DIRECTIONS.get(command) or (None if self._has_corners else SELECTING.get(command))
        sign = NOTES.get(command) if self._has_corners or command is Command.NOTE_SOME_PIECE else None
        if self._session.is_locked or not (step or sign or self._mark_for(command, UNDECIDED)):
            return False
        self.let_go()
        pointed = self._viewport.cell_at(self._pointer)
        cell = pointed if self.cursor is None and command not in DIRECTIONS else self.cursor
        if cell is None:
            self.cursor = self._session.game.last_cell
        elif step:
            self._move_cursor(cell, step, links=command in SELECTING)
        elif sign:
            self._note(cell, sign)
        elif not (command is Command.ERASE and self._erase_notes(cell)):
            self._play([(cell, self._mark_for(command, self._session.game.marks[cell]))])
        if self.cursor is not None:
            self._viewport.bring_into_view(self.cursor)
        return True

    def _move_cursor(self, cell: Cell, step: tuple[int, int], links: bool) -> None:
        """The cursor wraps round at the edges, but a link does not."""
        grid = self._puzzle.grid
        row, col = grid.place(cell)
        right, down = step
        self.cursor = grid.cell_at((row + down) % grid.rows, (col + right) % grid.cols)
        if links and (beside := grid.cell_at(row + down, col + right)) is not None:
            self._link(cell, beside)

    def _mark_for(self, command: Command, present: str) -> str:
        """Returns the mark that the command leaves in a cell, or nothing if it is not one that marks."""
        pieces = kind_of(self._puzzle).pieces
        if command is Command.PLACE_PIECE:  # Goes through the pieces, and then clears.
            return (pieces + UNDECIDED)[pieces.find(present) + 1]
        if command is Command.ERASE:
            return UNDECIDED
        wanted = EMPTY if command is Command.MARK_EMPTY else CORNERS.get(command, "")
        if wanted == present:
            return UNDECIDED
        return wanted if wanted in (EMPTY, *pieces) else ""

    def draw(self, pen: Pen, pointer: Point) -> None:
        """Draws the keyboard's cursor or the ghost of what a click would put down, and lights the chain there."""
        session = self._session
        if self._hold and isinstance(self._gesture, Stroke):
            self._draw_hold(pen, self._gesture, self._now() - self._hold.since)
        if session.is_locked or self.is_held:
            return
        cell = self._viewport.cell_at(pointer) if self.cursor is None else self.cursor
        if cell is None:
            return
        draw_lit_chain(pen, session.game.marks, cell)
        if self.cursor is not None:
            pen.outline(1 << cell, pen.theme.trial)
        elif self._puzzle.blank[cell] == UNDECIDED and self.tool is not Tool.PAN:
            place = self._viewport.place_of(pointer)
            mark = pressed_mark(self._puzzle, session.game.marks[cell], place, Button.LEFT, self.tool)
            if self.tool is Tool.NOTE and session.game.marks[cell] == UNDECIDED:
                draw_note_signs(pen, cell, note_sign_at(self._puzzle, place), pen.theme.grid)
            elif mark != UNDECIDED:
                pen.ghost(cell, mark, pen.theme.piece_at_depth(len(session.game.trials)), alpha=80)

    def _draw_hold(self, pen: Pen, stroke: Stroke, seconds: float) -> None:
        """The piece shows at once, and gives way to the yellow of an empty cell while the button stays down."""
        share = min(1, max(0, (seconds - _LONGEST_CLICK) / (HOLD_SECONDS - _LONGEST_CLICK)))
        colour = pen.theme.piece_at_depth(len(self._session.game.trials))
        if stroke.mark == UNDECIDED:
            pen.wash(1 << stroke.cell, pen.theme.paper, alpha=170)
        else:
            pen.ghost(stroke.cell, stroke.mark, colour, alpha=round(235 * (1 - share)))
        if share > 0:
            pen.ghost(stroke.cell, EMPTY, colour, alpha=round(255 * share))
