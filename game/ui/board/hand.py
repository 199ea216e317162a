"""The mouse and the keyboard on a board."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from game.play.session import Session
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, Change
from game.ui import keys
from game.ui.board.gestures import Stroke, Tool, pressed_mark, with_neighbours
from game.ui.board.pane import Pane
from game.ui.board.pen import Pen
from game.ui.graphics.sprites import Point

if TYPE_CHECKING:
    from game.ui.app import App

_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Hand:
    def __init__(self, app: App, session: Session, pane: Pane, on_move: Callable[[], None]) -> None:
        """`on_move` is called when a gesture is over."""
        self._app, self._session, self._pane, self._on_move = app, session, pane, on_move
        self._view, self._puzzle = pane.view, session.puzzle
        self.tool = Tool.PIECE
        self.cursor: int | None = None
        self._stroke: Stroke | None = None
        self._panned_from: Point | None = None

    @property
    def _pointer(self) -> Point:
        x, y = self._app.controls.pointer
        return x * self._app.unit, y * self._app.unit

    def on_pointer(self, event: pygame.Event) -> None:
        view, pointer = self._view, self._pointer
        if event.type == pygame.MOUSEWHEEL:
            if view.area.collidepoint(pointer):
                view.pan((-event.x * view.size, 0))
                view.zoom_by(max(-1, min(1, event.y)), pointer)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            if event.button in _BUTTONS:
                self._press(event.button)
        elif event.type == pygame.MOUSEMOTION and not any(event.buttons):
            self.let_go()  # The release may have gone to another window.
        else:
            self._drag()
            if event.type == pygame.MOUSEBUTTONUP and event.button in _BUTTONS:
                self.let_go()

    def let_go(self) -> None:
        stroke, self._stroke, self._panned_from = self._stroke, None, None
        if stroke and stroke.has_moved:
            self._on_move()

    def _press(self, button: int) -> None:
        self.let_go()
        view, pointer, session = self._view, self._pointer, self._session
        cell, self.cursor = view.cell_at(pointer), None
        if cell is None:
            return
        wants_pan = self.tool is Tool.PAN and button == pygame.BUTTON_LEFT
        is_black = self._puzzle.blank[cell] != UNDECIDED
        if view.zoom > 1 and (wants_pan or is_black or session.is_locked or pygame.key.get_mods() & pygame.KMOD_SHIFT):
            self._panned_from = pointer
        elif not wants_pan and not session.is_locked:
            # From a black cell a drag can still mark or erase, but it has no side to extend.
            if is_black and button == pygame.BUTTON_LEFT and self.tool is Tool.PIECE:
                return
            marks = self._puzzle.blank.replace("#", UNDECIDED) if is_black else session.game.marks
            self._stroke = Stroke(self._puzzle, marks, view.place_of(pointer), button, self.tool)
            self._play([(cell, self._stroke.mark)])

    def _drag(self) -> None:
        pointer = self._pointer
        if self._panned_from:
            self._view.pan((pointer[0] - self._panned_from[0], pointer[1] - self._panned_from[1]))
            self._panned_from = pointer
        elif self._stroke:
            changes = self._stroke.drag_to(self._view.place_of(pointer), self._session.game.marks)
            window, cols = self._view.window, self._puzzle.cols
            self._play([change for change in changes if window.collidepoint(change[0] % cols, change[0] // cols)])

    def _play(self, changes: list[Change]) -> None:
        session, stroke = self._session, self._stroke
        if self._app.store.settings.mark_neighbours:
            changes = with_neighbours(self._puzzle, session.game.marks, changes)
        if changes and self._pane.apply(lambda: session.play(changes, extends=bool(stroke and stroke.has_moved))):
            if stroke is None:
                self._on_move()
                return
            stroke.has_moved = True
            if session.game.is_won:
                self.let_go()

    def on_key(self, key: str) -> bool:
        controls, grid = self._app.controls, self._puzzle.grid
        if controls.focus and key == "Esc":
            controls.focus = ""
            return True
        if controls.focus or self._session.is_locked or not (key in keys.DIRECTIONS or self._mark_for(key, UNDECIDED)):
            return False
        self.let_go()
        if self.cursor is None:
            self.cursor = self._session.game.last_cell
        elif key in keys.DIRECTIONS:
            (row, col), (right, down) = grid.place(self.cursor), keys.DIRECTIONS[key]
            self.cursor = (row + down) % grid.rows * grid.cols + (col + right) % grid.cols
        else:
            self._play([(self.cursor, self._mark_for(key, self._session.game.marks[self.cursor]))])
        self._view.bring_into_view(self.cursor)
        return True

    def _mark_for(self, key: str, present: str) -> str:
        """Nothing, if the key is not one that marks."""
        pieces = kind_of(self._puzzle).pieces
        if key in keys.PIECE_KEYS:  # Goes through the pieces, and then clears.
            return (pieces + UNDECIDED)[pieces.find(present) + 1]
        if key in keys.ERASE_KEYS:
            return UNDECIDED
        wanted = EMPTY if key in keys.EMPTY_KEYS else keys.TRIANGLE_KEYS.get(key, "")
        return UNDECIDED if wanted == present else wanted if wanted in (EMPTY, *pieces) else ""

    def draw(self, pen: Pen) -> None:
        """The keyboard's cursor, or the ghost of what a click would put down."""
        session, theme = self._session, pen.theme
        if session.is_locked or self._stroke or self._panned_from:
            return
        if self.cursor is not None:
            pen.outline(1 << self.cursor, theme.trial)
            return
        cell = self._view.cell_at(self._pointer)
        if cell is not None and self._puzzle.blank[cell] == UNDECIDED and self.tool is not Tool.PAN:
            place = self._view.place_of(self._pointer)
            mark = pressed_mark(self._puzzle, session.game.marks[cell], place, pygame.BUTTON_LEFT, self.tool)
            if mark != UNDECIDED:
                pen.ghost(cell, mark, theme.trial if session.game.trial_from is not None else theme.piece, 80)
