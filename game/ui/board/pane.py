"""A board that is being played: it shows a session, and answers each change with motion and sound."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from game.play.session import Session
from game.rules.grid import mask_of
from game.rules.marks import EMPTY, UNDECIDED, cells_with, completed
from game.ui.board.effects import Effects, draw_confetti
from game.ui.board.errors import draw_broken, draw_wrong
from game.ui.board.painter import Painter, Position
from game.ui.board.pen import Pen
from game.ui.board.picture import draw_frame
from game.ui.board.viewport import Viewport
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import inset
from game.ui.graphics.theme import GAP
from game.ui.sound import RISING_NOTES

if TYPE_CHECKING:
    from game.ui.app import App

_LARGEST_CELL = 116
_STREAK_SECONDS = 12  # Areas that close within this time of each other get rising notes.


class Pane:
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        self.view, self.effects = Viewport(session.puzzle.grid), Effects(app.now)
        self.painter = Painter(session.puzzle)
        self._note, self._last_closed = 0, -float(_STREAK_SECONDS)

    def apply(self, change: Callable[[], bool]) -> bool:
        """Make a change to the session, if it changes anything, and let the player feel it."""
        app, session = self._app, self._session
        marks, finished, broken = session.game.marks, set(session.finished), set(session.broken)
        if not change():
            return False
        now = session.game.marks
        marked = cells_with(now, EMPTY) & ~cells_with(marks, EMPTY)
        placed = 0
        for piece in set(now) - {EMPTY, UNDECIDED}:
            placed |= cells_with(now, piece) & ~cells_with(marks, piece)
        self.effects.pop(marked | placed, app.now)
        closed = sum(set(session.finished) - finished)
        if not session.game.is_won:
            self.effects.close(closed, app.now)
        app.sound("place" if placed else "mark" if marked else "erase")
        if session.game.is_won:
            self.effects.won, self.view.zoom = app.now, 1
            app.sound("win")
        elif app.store.settings.live_errors and (marked or placed) and set(session.broken) - broken:
            self.effects.nudged = app.now
            app.sound("error")
        elif closed:
            self._note = min(self._note + 1, RISING_NOTES - 1) if app.now - self._last_closed < _STREAK_SECONDS else 0
            self._last_closed = app.now
            app.sound(f"close-{self._note}")
        return True

    def draw(self, canvas: Canvas, rect: FRect, draw_over: Callable[[Pen], None]) -> None:
        session, view, surface, theme = self._session, self.view, canvas.surface, canvas.theme
        view.fit(canvas.pixel_rect(inset(rect, GAP + min(rect.size) / 45)), canvas.pixels(_LARGEST_CELL))
        view.shift = self.effects.shift(canvas)
        board, window, size = view.board.move(view.shift), view.window, view.size
        is_final = session.is_locked
        marks = completed(session.shown_marks) if is_final else session.shown_marks
        position = Position(marks, session.finished, session.met, session.trial, is_final)
        surface.set_clip(view.area.inflate(12, 12) if view.zoom > 1 else None)
        draw_frame(surface, board, size, theme)
        picture = self.painter.picture(position, size, theme, window)
        surface.blit(picture, (board.x + window.x * size, board.y + window.y * size))
        pen = Pen(surface, session.puzzle, view, theme)
        self.effects.draw(canvas, pen, self.painter)
        if self._app.store.settings.live_errors:
            draw_broken(pen, session.broken, marks)
        if session.wrong:
            draw_wrong(pen, mask_of(session.wrong))
        draw_over(pen)
        surface.set_clip(None)
        draw_confetti(canvas, rect, self.effects.won)
