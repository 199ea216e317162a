"""The pause, which hides the board while the clock stands still."""

from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_top
from game.ui.graphics.theme import PAD, TITLE
from game.ui.scenes.base.scene import Scene
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _


class PauseScene(Scene):
    def draw(self, frame: Frame) -> None:
        space = centred(frame.rect, 240, 220)
        frame.icon("pause", cut_top(space, 80).center, 72, frame.theme.accent)
        frame.text(_("Paused"), cut_top(space, 44, PAD).center, TITLE, bold=True, anchor="center")
        button(frame, Control(Command.PLAY_ON, cut_top(space, 52), self.back), Style.PRIMARY)
