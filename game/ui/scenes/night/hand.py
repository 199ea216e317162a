"""The mouse on a run's board. Pieces are only ghosts until the button comes up, so a slip of the hand costs nothing."""

from collections.abc import Callable

from game.night.chain import who_would_answer
from game.night.moves import may_play
from game.night.run import NightRun
from game.points import Point
from game.rules.marks import EMPTY, Change, changed
from game.ui.board.input.gestures import Stroke, Tool, piece_at
from game.ui.board.pen import Pen
from game.ui.board.viewport import Viewport
from game.ui.pointer import Button, Motion, PointerEvent, Press, Release

Play = Callable[[list[Change]], None]


class Hand:
    def __init__(self, viewport: Viewport, place: Play, note: Play) -> None:
        self._viewport = viewport
        self._place = place
        self._note = note
        self._stroke: Stroke | None = None
        self._ghosts: list[Change] = []
        self.eager: set[int] = set()  # The houses of those who would play on from the piece under the pointer.
        self._eager_for: object = None

    def let_go(self) -> None:
        self._stroke = None
        self._ghosts = []

    def on_pointer(self, event: PointerEvent, run: NightRun) -> None:
        cell = self._viewport.cell_at(event.point)
        place = self._viewport.place_of(event.point)
        noted = changed(run.marks, ((each, EMPTY) for each in run.notes if may_play(run, each)))
        match event:
            case Press(_, button) if cell is not None and may_play(run, cell) and not self._stroke:
                self._stroke = Stroke(run.puzzle, noted, place, button, Tool.PIECE)
                self._take([(cell, self._stroke.mark)], button is Button.LEFT)
            case Motion(is_dragging=True) if self._stroke:
                self._take(self._stroke.drag_to(place, changed(noted, self._ghosts)), bool(self._ghosts))
            case Release() if self._ghosts and cell is not None:
                ghosts = self._ghosts
                self.let_go()
                self._place(ghosts)
            case Press() | Motion() | Release():
                self.let_go()

    def _take(self, changes: list[Change], are_pieces: bool) -> None:
        if are_pieces:
            self._ghosts += changes
        elif changes:
            self._note(changes)

    def draw(self, pen: Pen, pointer: Point, run: NightRun) -> None:
        for cell in run.notes:
            if may_play(run, cell):
                pen.ghost(cell, EMPTY, pen.theme.piece, alpha=200)
        for cell, mark in self._ghosts:
            pen.ghost(cell, mark, pen.theme.accent, alpha=190)
        pointed = self._viewport.cell_at(pointer)
        piece = None
        if not self._stroke and pointed is not None and run.is_in_play and may_play(run, pointed):
            piece = pointed, piece_at(run.puzzle, self._viewport.place_of(pointer))
            pen.ghost(*piece, pen.theme.piece, alpha=80)
        if self._eager_for != (run.step, piece):
            self._eager_for, self.eager = (run.step, piece), who_would_answer(run, piece) if piece else set()
