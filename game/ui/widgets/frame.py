"""One picture of the window. Drawing changes nothing but the frame: all that it gives or asks for is noted here."""

from pygame import FRect, Surface

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.theme import Theme
from game.ui.widgets.controls import Action, Control, Controls


class Frame(Canvas):
    def __init__(
        self, surface: Surface, unit: float, theme: Theme, now: float, has_reduced_motion: bool, last: Controls
    ) -> None:
        super().__init__(surface, unit, theme, now, has_reduced_motion)
        self.pointer = last.pointer
        self.held = last.held
        self.focus = last.focus
        self.controls: list[Control] = []
        self.board = FRect()
        self.beside_board = FRect()  # A notice would like to go here.
        self.floating: list[FRect] = []  # The notices and the tooltip that have been drawn.
        self.deferred_work: list[Action] = []  # What the picture lacks. The loop does a few of them between frames.
