"""The box in which a level's number is typed."""

from collections.abc import Callable

from pygame import FRect

from game.ui.commands import Command
from game.ui.graphics.theme import HEADING
from game.ui.widgets.buttons import Style, face, tool_label
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _, verbatim

_MOST_DIGITS = 4


class NumberBox:
    def __init__(self, number: int | None, highest: int, go_to: Callable[[int], None]) -> None:
        self._number = number
        self._highest = highest
        self._go_to = go_to
        self.typed: str | None = None

    def start(self) -> None:
        self.typed = ""

    def stop(self) -> None:
        self.typed = None

    def on_digit(self, digit: str) -> bool:
        if self.typed is not None:
            self.typed = (self.typed + digit)[:_MOST_DIGITS]
        return self.typed is not None

    def on_commands(self, commands: list[Command]) -> bool:
        """While a number is being typed, no key does anything else."""
        if (typed := self.typed) is None:
            return False
        if Command.BACKSPACE in commands:
            self.typed = typed[:-1]
        elif {Command.NEXT, Command.CANCEL, Command.FOCUS_NEXT}.intersection(commands):
            self.stop()
            if typed and Command.NEXT in commands:
                self._go_to(int(typed))
        return True

    def draw(self, frame: Frame, rect: FRect) -> None:
        theme = frame.theme
        tip = _("Type a level from 1 to {last}, then Enter", last=self._highest)
        control = Control(Command.LEVEL_NUMBER, rect, self.start, tip=tip)
        face(frame, control if self._highest else Control(Command.LEVEL_NUMBER, rect, None), Style.QUIET)
        tool_label(frame, rect, _("Puzzle no."), theme.muted)
        rect = rect.move_to(h=rect.h - 15)
        frame.box(rect.inflate(-2, 0), theme.card, 9, theme.edge if self.typed is None else theme.accent)
        if self.typed is None:
            frame.text(verbatim(self._number or "–"), rect.center, HEADING, bold=True, anchor="center")
        elif self.typed:
            frame.text(verbatim(f"{self.typed}|"), rect.center, HEADING, theme.accent, bold=True, anchor="center")
        else:
            frame.text(verbatim(f"1–{self._highest}"), rect.center, colour=theme.muted, anchor="center")
