"""The pause, which hides the board while the clock stands still."""

from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_top
from game.ui.graphics.theme import PAD, TITLE
from game.ui.scenes.base.scene import Scene
from game.ui.town.guide import Mood, draw_guide
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _


class PauseScene(Scene):
    def draw(self, frame: Frame) -> None:
        space = centred(frame.rect, 240, 270)
        draw_guide(frame, cut_top(space, 130).center, 130, Mood.ASLEEP)
        frame.text(_("Paused"), cut_top(space, 44, PAD).center, TITLE, frame.theme.on_sky, bold=True, anchor="center")
        button(frame, Control(Command.PLAY_ON, cut_top(space, 52), self.back), Style.GOLD)
