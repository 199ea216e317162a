"""One line of text that the player types."""

from collections.abc import Callable

from pygame import FRect

from game.ui.commands import Command
from game.ui.graphics.layout import cut_left
from game.ui.graphics.theme import BODY, GAP, mix
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, verbatim

_LONGEST = 200


class TextField:
    def __init__(self, command: Command, text: str, on_change: Callable[[str], object]) -> None:
        self.command = command
        self.text = text
        self._on_change = on_change
        self.is_editing = False
        self._caret = 0
        self._is_all_selected = False
        self._composed = ""  # What an input method shows at the caret, until the player confirms it.

    def start(self) -> None:
        self.is_editing = True
        self._caret = len(self.text)

    def stop(self) -> None:
        """What was being composed is kept as it reads."""
        if self._composed:
            self.insert(self._composed)
        self.is_editing = self._is_all_selected = False

    def compose(self, text: str) -> None:
        if text and self._is_all_selected:
            self._replace(0, 0, "")
        self._composed = text

    def insert(self, text: str) -> None:
        room = _LONGEST if self._is_all_selected else max(0, _LONGEST - len(self.text))
        printable = "".join(sign if sign.isprintable() else " " for sign in text[:room])
        self._composed = ""
        self._replace(self._caret, self._caret, printable)

    def on_commands(self, commands: list[Command]) -> None:
        if self._composed:  # The keys are the input method's.
            return
        if Command.SELECT_ALL in commands:
            self._is_all_selected = True
            self._caret = len(self.text)
        elif self._is_all_selected and (Command.LEFT in commands or Command.RIGHT in commands):
            self._is_all_selected = False
            self._caret = 0 if Command.LEFT in commands else len(self.text)
        elif Command.BACKSPACE in commands:
            self._replace(max(0, self._caret - 1), self._caret, "")
        elif Command.ERASE in commands:
            self._replace(self._caret, self._caret + 1, "")
        elif Command.RIGHT in commands:
            self._caret = min(len(self.text), self._caret + 1)
        elif Command.LEFT in commands:
            self._caret = max(0, self._caret - 1)
        elif {Command.NEXT, Command.CANCEL, Command.FOCUS_NEXT, Command.FOCUS_PREVIOUS}.intersection(commands):
            self.stop()

    def _replace(self, start: int, end: int, text: str) -> None:
        if self._is_all_selected:
            start, end, self._is_all_selected = 0, len(self.text), False
        self.text = self.text[:start] + text + self.text[end:]
        self._caret = start + len(text)
        self._on_change(self.text)

    def draw(self, frame: Frame, rect: FRect, placeholder: Words) -> None:
        theme = frame.theme
        inner = rect.inflate(-3 * GAP, 0)
        face(frame, Control(self.command, rect, self.start), Style.QUIET)
        frame.box(rect, theme.card, 10, theme.accent if self.is_editing else theme.edge)
        if icon := self.command.icon:
            frame.icon(icon, cut_left(inner, 18).center, 18, theme.muted)
        text = self.text[: self._caret] + self._composed + self.text[self._caret :]
        composed_end = self._caret + len(self._composed)
        first_shown = 0  # A long text is shown from where the caret stays in view.

        def width_up_to(end: int) -> float:
            return frame.text_width(verbatim(text[first_shown:end]))

        while self.is_editing and width_up_to(composed_end) > inner.w - 2 * GAP:
            first_shown += 4
        if self._is_all_selected:
            selection = FRect(inner.x, inner.centery - 11, width_up_to(len(text)), 22)
            frame.box(selection, mix(theme.card, theme.accent, 0.3), radius=0)
        words = verbatim(text[first_shown:]) if text else placeholder
        frame.text(words, inner.midleft, BODY, theme.text if text else theme.muted, width=inner.w, least=BODY)
        if self.is_editing:
            left = inner.x + width_up_to(self._caret)
            right = inner.x + width_up_to(composed_end)
            underline = FRect(left, inner.centery + 9, right - left, 2)
            caret = FRect(right, inner.centery - 10, 2, 20)
            frame.box(underline, theme.accent, radius=0)
            frame.box(caret, theme.accent, radius=0)
