"""A board that is being played: it shows a session, and moves with what the session reports."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pygame import FRect, Rect

from game.play.events import Event, HintShown, Won
from game.play.session import Session
from game.rules.grid import CellSet, cell_set, union
from game.rules.marks import completed
from game.ui.board.glass import Reveal
from game.ui.board.overlays.chains import draw_bridges
from game.ui.board.overlays.effects import Effects
from game.ui.board.overlays.errors import draw_broken, draw_wrong
from game.ui.board.overlays.notes import draw_guesses, draw_notes
from game.ui.board.painter import BoardState, Painter
from game.ui.board.pen import Pen
from game.ui.board.picture import draw_board_frame
from game.ui.board.tiles import border_width
from game.ui.board.viewport import Viewport
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas, Screen
from game.ui.graphics.layout import inset
from game.ui.graphics.theme import GAP

_LARGEST_CELL = 140


def fit_board(viewport: Viewport, screen: Screen, rect: FRect) -> None:
    viewport.fit(screen.pixel_rect(inset(rect, GAP + min(rect.size) / 45)), screen.pixels(_LARGEST_CELL))


def _draw_mat(canvas: Canvas, board: Rect, size: int) -> None:
    """The mat sets the black cells off from the night. Only its rim is drawn, as the board covers the rest."""
    width = max(6, 2 * border_width(size)) + canvas.pixels(6)
    mat = board.inflate(2 * width, 2 * width)
    colour = canvas.theme.mat
    for end in (mat.move_to(h=2 * width), mat.move_to(h=2 * width, bottom=mat.bottom)):
        sprites.rounded(canvas.surface, end, colour, width)
    for x in (mat.left, board.right):
        sprites.fill(canvas.surface, colour, Rect(x, board.y, width, board.h))
    if trim := canvas.theme.trim:
        stud = sprites.polygon(canvas.pixels(7), trim, sprites.DIAMOND)
        rim = mat.inflate(-stud.width, -stud.width)
        step = 2 * stud.width
        places = [(x, y) for x in range(board.left, board.right, step) for y in (rim.top, rim.bottom)]
        places += [(x, y) for y in range(board.top, board.bottom, step) for x in (rim.left, rim.right)]
        canvas.surface.fblits((stud, stud.get_rect(center=place)) for place in places)


@contextmanager
def painted_board(canvas: Canvas, viewport: Viewport, painter: Painter, state: BoardState) -> Iterator[Pen]:
    """Draws a board's visible cells, and gives a pen that stays inside the viewport."""
    surface = canvas.surface
    board = viewport.board.move(viewport.shift)
    in_view = viewport.cells_in_view
    size = viewport.size
    _draw_mat(canvas, board.clip(viewport.area) if viewport.is_zoomed else board, size)
    surface.set_clip(viewport.area.inflate(12, 12) if viewport.is_zoomed else None)
    draw_board_frame(surface, board, size, canvas.theme)
    picture = painter.picture(state, size, canvas.theme, in_view)
    surface.blit(picture, (board.x + in_view.x * size, board.y + in_view.y * size))
    yield Pen(surface, painter.puzzle, viewport, canvas.theme)
    surface.set_clip(None)


class BoardView:
    def __init__(self, session: Session, now: float) -> None:
        self._session = session
        self._effects = Effects(now)
        self._painter = Painter(session.puzzle, session.picture)
        self._reveal = Reveal(session.picture, now) if session.picture else None
        self.viewport = Viewport(session.puzzle.grid)
        self._rect = FRect()

    def hear(self, event: Event, now: float) -> None:
        if isinstance(event, Won) and self._reveal:  # The picture has the moment to itself.
            self._reveal.begin(now)
        else:
            self._effects.hear(event, now)
        if isinstance(event, Won):
            self.viewport.zoom = 1
        elif isinstance(event, HintShown) and event.hint.moves:
            cell, _mark = event.hint.moves[0]
            self.viewport.bring_into_view(cell)

    def close(self) -> None:
        self._painter.forget_pictures()

    def lay_out(self, screen: Screen, rect: FRect) -> None:
        self._rect = rect
        fit_board(self.viewport, screen, rect)
        if self._reveal and not self.viewport.is_zoomed:
            self._reveal.prepare(self.viewport.size)

    def _filled_areas(self, has_fills: bool) -> list[CellSet]:
        """A fill would hide the colours of a trial, so it waits until that is kept. A won picture has them all."""
        session = self._session
        in_trials = union(session.trial_cells)
        return [area for area in session.lit if not area & in_trials] if has_fills or session.game.is_won else []

    def draw(
        self, canvas: Canvas, shows_errors: bool, has_fills: bool, is_picture: bool, draw_over: Callable[[Pen], None]
    ) -> None:
        session = self._session
        viewport = self.viewport.shifted(self._effects.shift(canvas))
        marks = completed(session.shown_marks) if is_picture else session.shown_marks
        state = BoardState(marks, self._filled_areas(has_fills), session.met, session.trial_cells, is_final=is_picture)
        with painted_board(canvas, viewport, self._painter, state) as pen:
            self._effects.draw(canvas, pen, self._painter)
            draw_bridges(pen, marks, session.trial_cells)
            draw_notes(pen, session.game.notes, marks)
            draw_guesses(pen, session.guesses)
            if shows_errors:
                draw_broken(pen, session.broken, marks)
            if session.wrong:
                draw_wrong(pen, cell_set(session.wrong))
            draw_over(pen)
            if self._reveal and session.game.is_won and not viewport.is_zoomed:
                self._reveal.draw(canvas, viewport.board.move(viewport.shift))
        self._effects.draw_confetti(canvas, self._rect)
