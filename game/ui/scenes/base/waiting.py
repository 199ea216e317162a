"""The scenes in which nothing happens: the pause, and the wait for a puzzle that is being made."""

from collections.abc import Callable

from game.play.puzzle_pool import PuzzleSpec
from game.rules.level import Level
from game.ui.commands import Command
from game.ui.graphics.canvas import LOW_LAYOUT
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_top
from game.ui.graphics.theme import BUTTON, PAD, TITLE
from game.ui.scene import Context, Scene
from game.ui.scenes.base.pages import Dialog
from game.ui.town.guide import Mood, draw_guide
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import _


class PauseScene(Scene):
    least_height = LOW_LAYOUT

    def draw(self, frame: Frame) -> None:
        space = centred(frame.rect, 240, 270)
        draw_guide(frame, cut_top(space, 130).center, 130, Mood.ASLEEP)
        frame.text(_("Paused"), cut_top(space, 44, PAD).center, TITLE, frame.theme.on_sky, bold=True, anchor="center")
        button(frame, Control(Command.PLAY_ON, cut_top(space, 52), self.back), Style.GOLD)


class MakingScene(Dialog):
    def __init__(self, context: Context, spec: PuzzleSpec, use: Callable[[Level], None]) -> None:
        super().__init__(context, 440, 230)
        self._queue = context.pool.queue(spec)
        self._use = use
        self.orders = {spec: 1}
        self._queue.keep_ready(1)  # Afresh, if it failed before.
        self._farthest = 0.0  # The generator starts afresh after a dead end, but a bar should not run back.

    def update(self) -> None:
        self._farthest = max(self._farthest, self._queue.progress)
        if (level := self._queue.take()) or self._queue.has_failed:
            self.back()
        if level:
            self._use(level)

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, _("Making your puzzle…"))
        button(frame, Control(Command.CANCEL, cut_bottom(body, BUTTON), self.back))
        draw_guide(frame, cut_left(body, 80, PAD).center, 80, Mood.THINKING)
        cut_top(body, 4)
        bar(frame, cut_top(body, 12, PAD), max(0.03, self._farthest))
        words = _("It will have exactly one solution. Large or hard ones take longer.")
        frame.paragraph(words, body, colour=frame.theme.muted)


def when_made(context: Context, spec: PuzzleSpec, use: Callable[[Level], None]) -> None:
    if level := context.pool.queue(spec).take():
        use(level)
    else:
        context.go(MakingScene, spec, use)
