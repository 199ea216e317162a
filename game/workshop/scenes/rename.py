"""Gives one of the player's puzzles another title or author."""

from collections.abc import Callable

from game.formats.user_text import one_line
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_top
from game.ui.graphics.theme import BUTTON
from game.ui.scene import Context
from game.ui.scenes.base.pages import Dialog
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.text_field import TextField
from game.words import _


class RenameScene(Dialog):
    """What has been typed is kept however the dialog is left."""

    def __init__(self, context: Context, title: str, author: str, rename: Callable[[str, str], None]) -> None:
        super().__init__(context, 460, 250)
        self._before = title, author
        self._rename = rename
        self._title = TextField(Command.EDIT_TITLE, title, lambda text: None)
        self._author = TextField(Command.EDIT_AUTHOR, author, lambda text: None)
        self.text_fields = (self._title, self._author)
        self._title.start()

    def close(self) -> None:
        typed = one_line(self._title.text), one_line(self._author.text)
        if typed != self._before:
            self._rename(*typed)

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, Command.RENAME.label)
        self._title.draw(frame, cut_top(body, BUTTON), _("No title"))
        self._author.draw(frame, cut_top(body, BUTTON), _("No author"))
        button(
            frame, Control(Command.NEXT, cut_bottom(body, 46), self.back, label=Command.DONE.label), Style.PRIMARY, ""
        )
