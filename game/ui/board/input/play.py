"""The mouse and the keyboard on a board that is being played."""

from collections.abc import Callable

from game.play.session import Session
from game.points import Point
from game.rules.grid import Cell, has_cell
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, SHADED, UNDECIDED, Change
from game.settings import Settings
from game.ui.board.input.gestures import Stroke, Tool, note_sign_at, pressed_mark, toggled_note, with_neighbours
from game.ui.board.overlays.notes import draw_note_signs
from game.ui.board.pen import Pen
from game.ui.board.viewport import Viewport, cells_of
from game.ui.commands import CORNERS, DIRECTIONS, NOTES, Command
from game.ui.pointer import Button, Motion, PointerEvent, Press, Release, Scroll


class BoardInput:
    def __init__(
        self, session: Session, viewport: Viewport, settings: Callable[[], Settings], on_move: Callable[[], None]
    ) -> None:
        """`on_move` is called when a gesture is over."""
        self._session = session
        self._viewport = viewport
        self._settings = settings
        self._on_move = on_move
        self._puzzle = session.puzzle
        self.tool = Tool.PIECE
        self.cursor: Cell | None = None
        self._stroke: Stroke | None = None
        self._panned_from: Point | None = None

    @property
    def is_held(self) -> bool:
        return self._stroke is not None or self._panned_from is not None

    def choose(self, tool: Tool) -> None:
        self.tool = tool

    def update(self) -> None:
        if self.tool is Tool.PAN and not self._viewport.is_zoomed:
            self.tool = Tool.PIECE

    def on_pointer(self, event: PointerEvent) -> None:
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
        stroke = self._stroke
        self._stroke = None
        self._panned_from = None
        if stroke and stroke.has_moved:
            self._on_move()

    def _press(self, press: Press) -> None:
        self.let_go()
        viewport = self._viewport
        session = self._session
        is_left = press.button is Button.LEFT
        cell = viewport.cell_at(press.point)
        self.cursor = None
        if cell is None:
            return
        wants_pan = self.tool is Tool.PAN and is_left
        is_black = self._puzzle.blank[cell] != UNDECIDED
        if viewport.is_zoomed and (wants_pan or is_black or session.is_locked or press.with_shift):
            self._panned_from = press.point
        elif self.tool is Tool.NOTE and is_left:
            self._note(cell, note_sign_at(self._puzzle, viewport.place_of(press.point)))
        elif self.tool is Tool.ERASE and is_left and self._shows_note(cell):
            self._note(cell, None)
        elif not wants_pan and not session.is_locked:
            # From a black cell a drag can still mark or erase, but it has no side to extend.
            if is_black and is_left and self.tool is Tool.PIECE:
                return
            marks = self._puzzle.blank.replace(SHADED, UNDECIDED) if is_black else session.game.marks
            self._stroke = Stroke(self._puzzle, marks, viewport.place_of(press.point), press.button, self.tool)
            self._play([(cell, self._stroke.mark)])

    def _drag(self, point: Point) -> None:
        if self._panned_from:
            self._viewport.pan_with_drag(self._panned_from, point)
            self._panned_from = point
        elif self._stroke:
            changes = self._stroke.drag_to(self._viewport.place_of(point), self._session.game.marks)
            visible = cells_of(self._puzzle.grid, self._viewport.cells_in_view)
            self._play([(cell, mark) for cell, mark in changes if has_cell(visible, cell)])

    def _shows_note(self, cell: Cell) -> bool:
        return cell in self._session.game.notes and self._session.game.marks[cell] == UNDECIDED

    def _note(self, cell: Cell, sign: str | None) -> None:
        """Without a sign, the cell's note goes. A mark hides a note, so a marked cell takes none."""
        game = self._session.game
        note = toggled_note(game.notes.get(cell, ""), sign) if sign else ""
        if game.marks[cell] == UNDECIDED and self._session.play((), notes=[(cell, note)]):
            self._on_move()

    def _play(self, changes: list[Change]) -> None:
        session = self._session
        stroke = self._stroke
        if self._settings().mark_neighbours:
            changes = with_neighbours(self._puzzle, session.game.marks, changes)
        continues_a_move = stroke is not None and stroke.has_moved
        if not (changes and session.play(changes, extends=continues_a_move)):
            return
        if stroke is None:
            self._on_move()
        else:
            stroke.has_moved = True
            if session.game.is_won:
                self.let_go()

    def on_command(self, command: Command) -> bool:
        """Returns whether the board used the command. The first one only shows the cursor."""
        grid = self._puzzle.grid
        sign = NOTES.get(command) if kind_of(self._puzzle).piece.has_corners else None
        if self._session.is_locked or not (command in DIRECTIONS or sign or self._mark_for(command, UNDECIDED)):
            return False
        self.let_go()
        if self.cursor is None:
            self.cursor = self._session.game.last_cell
        elif command in DIRECTIONS:
            row, col = grid.place(self.cursor)
            right, down = DIRECTIONS[command]
            self.cursor = grid.cell_at((row + down) % grid.rows, (col + right) % grid.cols)
            assert self.cursor is not None  # It wraps round at the edges.
        elif sign or (command is Command.ERASE and self._shows_note(self.cursor)):
            self._note(self.cursor, sign)
        else:
            self._play([(self.cursor, self._mark_for(command, self._session.game.marks[self.cursor]))])
        self._viewport.bring_into_view(self.cursor)
        return True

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
        """Draws the keyboard's cursor, or the ghost of what a click would put down."""
        session = self._session
        theme = pen.theme
        if session.is_locked or self._stroke or self._panned_from:
            return
        if self.cursor is not None:
            pen.outline(1 << self.cursor, theme.trial)
            return
        cell = self._viewport.cell_at(pointer)
        if cell is not None and self._puzzle.blank[cell] == UNDECIDED and self.tool is not Tool.PAN:
            place = self._viewport.place_of(pointer)
            mark = pressed_mark(self._puzzle, session.game.marks[cell], place, Button.LEFT, self.tool)
            if self.tool is Tool.NOTE and session.game.marks[cell] == UNDECIDED:
                draw_note_signs(pen, cell, note_sign_at(self._puzzle, place), theme.grid)
            elif mark != UNDECIDED:
                pen.ghost(cell, mark, theme.trial if session.game.trials else theme.piece, alpha=80)
