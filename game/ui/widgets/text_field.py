"""One line of text that the player types."""

from collections.abc import Callable

from pygame import FRect

from game.ui.commands import Command
from game.ui.graphics.layout import cut_left
from game.ui.graphics.theme import BODY, GAP
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, verbatim

_LONGEST = 200


class TextField:
    def __init__(self, command: Command, text: str, on_change: Callable[[str], object]) -> None:
        self._command, self.text, self._on_change = command, text, on_change
        self.is_editing, self._caret = False, 0

    def start(self) -> None:
        self.is_editing, self._caret = True, len(self.text)

    def stop(self) -> None:
        self.is_editing = False

    def insert(self, text: str) -> None:
        printable = "".join(sign if sign.isprintable() else " " for sign in text[: max(0, _LONGEST - len(self.text))])
        self._replace(self._caret, self._caret, printable)

    def on_commands(self, commands: list[Command]) -> None:
        if Command.BACKSPACE in commands:
            self._replace(max(0, self._caret - 1), self._caret, "")
        elif Command.ERASE in commands:
            self._replace(self._caret, self._caret + 1, "")
        elif Command.LEFT in commands or Command.RIGHT in commands:
            self._caret = min(len(self.text), max(0, self._caret + (1 if Command.RIGHT in commands else -1)))
        elif {Command.NEXT, Command.CANCEL, Command.FOCUS_NEXT, Command.FOCUS_PREVIOUS}.intersection(commands):
            self.stop()

    def _replace(self, start: int, end: int, text: str) -> None:
        self.text, self._caret = self.text[:start] + text + self.text[end:], start + len(text)
        self._on_change(self.text)

    def draw(self, frame: Frame, rect: FRect, placeholder: Words) -> None:
        theme, inner = frame.theme, rect.inflate(-3 * GAP, 0)
        face(frame, Control(self._command, rect, self.start), Style.QUIET)
        frame.box(rect, theme.card, 10, theme.accent if self.is_editing else theme.edge)
        if icon := self._command.icon:
            frame.icon(icon, cut_left(inner, 18).center, 18, theme.muted)
        first = 0  # A long text is shown from where the caret stays in view.
        while self.is_editing and frame.text_width(verbatim(self.text[first : self._caret])) > inner.w - 2 * GAP:
            first += 4
        words, ink = (verbatim(self.text[first:]), theme.text) if self.text else (placeholder, theme.muted)
        frame.text(words, inner.midleft, BODY, ink, width=inner.w, least=BODY)
        if self.is_editing:
            x = inner.x + frame.text_width(verbatim(self.text[first : self._caret]))
            frame.box(FRect(x, inner.centery - 10, 2, 20), theme.accent, 0)
