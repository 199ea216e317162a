"""A draft's bottlenecks: the board as a solver meets each, and the steps that get past it."""

from functools import partial

from pygame import FRect

from game.modes.puzzles import PracticeMode
from game.play.game import Game
from game.points import Point
from game.rules.level import Level
from game.rules.rule import Broken
from game.ui.board.pen import Pen
from game.ui.commands import Command
from game.ui.graphics.layout import cut_left, cut_top
from game.ui.graphics.theme import BUTTON, GAP, PAD
from game.ui.panels.messages import reading_size
from game.ui.pointer import PointerEvent, Press, Scroll
from game.ui.scene import Context
from game.ui.scenes.base.board import BoardScene
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, verbatim
from game.workshop.editing.diagnosis import Bottleneck

_NUMBER_WIDTH = 54


class BottleneckScene(BoardScene):
    offers_tools = False

    def __init__(self, context: Context, level: Level, bottlenecks: tuple[Bottleneck, ...]) -> None:
        super().__init__(context, Game(level.puzzle, PracticeMode()), level)
        self._bottlenecks = dict(enumerate(bottlenecks, 1))
        self.number = 1
        self._explain(self.number)

    def _explain(self, number: int) -> None:
        self.number = number
        cell, marks = self._bottlenecks[number]
        self.session.show_position(marks)
        self.ask_about(cell)

    def on_move(self) -> None:
        """The steps of a reason stay on the board until another bottleneck is chosen."""

    def on_pointer(self, event: PointerEvent) -> None:
        if isinstance(event, Scroll):
            self.view.viewport.scroll(event)
        elif isinstance(event, Press) and (cell := self.view.viewport.cell_at(event.point)) is not None:
            self.session.show_position(self._bottlenecks[self.number].marks)
            self.ask_about(cell)

    def on_commands(self, commands: list[Command]) -> bool:
        other = self.number + (Command.RIGHT in commands) - (Command.LEFT in commands)
        if turns := other != self.number and other in self._bottlenecks:
            self._explain(other)
        return turns

    @property
    def obstacle(self) -> Broken | None:
        return None

    def titles(self) -> tuple[Words, Words]:
        title = _("Bottleneck {number}", number=self.number)
        return title, _("As a solver meets it")

    def draw_pointer(self, pen: Pen, pointer: Point) -> None:
        if not self.session.hint:
            self.draw_asking_pointer(pen, pointer)

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        back = Control(Command.BACK, cut_left(strip, 190, PAD), self.back, label=_("Back to the editor"))
        button(frame, back, Style.QUIET)
        labels = {number: verbatim(str(number)) for number in self._bottlenecks}
        row = cut_left(strip, _NUMBER_WIDTH * len(labels)).inflate(0, -GAP / 2)
        choice(frame, row, Command.BOTTLENECK, labels, self.number, self._explain)

    def draw_words(self, frame: Frame, space: FRect) -> None:
        if self.number + 1 in self._bottlenecks:
            go_on = Control(Command.NEXT, cut_top(space, BUTTON, PAD), partial(self._explain, self.number + 1))
            button(frame, go_on, Style.PRIMARY)
        words = _("Click any cell to see the steps that lead to it from here.")
        cut_top(space, frame.paragraph(words, space, reading_size(space), frame.theme.muted), PAD)
