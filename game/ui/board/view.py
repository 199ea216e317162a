"""A board that is being played: it shows a session, and moves with what the session reports."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pygame import FRect

from game.play.events import Event, HintShown, Nudged, Won
from game.play.session import Session
from game.rules.grid import bits, mask_of
from game.rules.marks import completed
from game.ui.board.effects import Effects
from game.ui.board.errors import draw_broken, draw_wrong
from game.ui.board.notes import draw_guesses, draw_notes
from game.ui.board.painter import Painter, Position
from game.ui.board.pen import Pen
from game.ui.board.picture import draw_frame
from game.ui.board.viewport import Viewport
from game.ui.graphics.canvas import Canvas, Screen
from game.ui.graphics.layout import inset
from game.ui.graphics.theme import GAP

_LARGEST_CELL = 116


def fit_board(viewport: Viewport, screen: Screen, rect: FRect) -> None:
    viewport.fit(screen.pixel_rect(inset(rect, GAP + min(rect.size) / 45)), screen.pixels(_LARGEST_CELL))


@contextmanager
def painted(canvas: Canvas, viewport: Viewport, painter: Painter, position: Position) -> Iterator[Pen]:
    """Draws a board's visible cells, and gives a pen that stays inside the viewport."""
    surface, board, window, size = canvas.surface, viewport.board.move(viewport.shift), viewport.window, viewport.size
    surface.set_clip(viewport.area.inflate(12, 12) if viewport.is_zoomed else None)
    draw_frame(surface, board, size, canvas.theme)
    picture = painter.picture(position, size, canvas.theme, window)
    surface.blit(picture, (board.x + window.x * size, board.y + window.y * size))
    yield Pen(surface, painter.puzzle, viewport, canvas.theme)
    surface.set_clip(None)


class BoardView:
    def __init__(self, session: Session, now: float) -> None:
        self._session, self._effects, self._painter = session, Effects(now), Painter(session.puzzle)
        self.viewport, self._rect = Viewport(session.puzzle.grid), FRect()

    def hear(self, event: Event, now: float) -> None:
        self._effects.hear(event, now)
        if isinstance(event, Won):
            self.viewport.zoom = 1
        elif isinstance(event, HintShown) and event.hint.moves:
            self.viewport.bring_into_view(event.hint.moves[0][0])
        elif isinstance(event, Nudged):
            for cell in bits(event.area):
                self.viewport.bring_into_view(cell)

    def close(self) -> None:
        self._painter.forget_pictures()

    def lay_out(self, screen: Screen, rect: FRect) -> None:
        self._rect = rect
        fit_board(self.viewport, screen, rect)

    def draw(self, canvas: Canvas, shows_errors: bool, draw_over: Callable[[Pen], None]) -> None:
        session, viewport = self._session, self.viewport.shifted(self._effects.shift(canvas))
        marks = completed(session.shown_marks) if session.is_locked else session.shown_marks
        position = Position(marks, session.finished, session.met, session.trial, session.is_locked)
        with painted(canvas, viewport, self._painter, position) as pen:
            self._effects.draw(canvas, pen, self._painter)
            draw_notes(pen, session.game.notes, marks)
            draw_guesses(pen, session.guesses)
            if shows_errors:
                draw_broken(pen, session.broken, marks)
            if session.wrong:
                draw_wrong(pen, mask_of(session.wrong))
            draw_over(pen)
        self._effects.draw_confetti(canvas, self._rect)
