"""Saved games as cards that open them."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.play.game import Game
from game.rules.kinds import kind_of
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import centred, cut_bottom, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, GAP, SMALL
from game.ui.panels.gallery import Gallery
from game.ui.routes import SavedGame
from game.ui.widgets.buttons import Style, face, icon_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _


def draw_empty_shelf(frame: Frame, body: FRect, icon: str, words: Words) -> None:
    note = centred(body, 460, 260)
    frame.icon(icon, cut_top(note, 90).center, 64, frame.theme.accent)
    frame.paragraph(words, note, BODY + 2, centred=True)


class Shelf:
    def __init__(
        self, context: Context, caption: Callable[[Game], Words], forget: Callable[[str], None] | None = None
    ) -> None:
        self._context, self._caption, self._forget = context, caption, forget
        self._gallery = Gallery()
        self._asked_for: set[str] = set()
        self._games: dict[str, Game | None] = {}

    def _fetch(self, key: str) -> None:
        self._asked_for.add(key)
        self._context.store.fetch_game(key, partial(self._games.__setitem__, key))

    def draw(self, frame: Frame, body: FRect, keys: Sequence[str]) -> None:
        for at, rect in self._gallery.places(frame, body, len(keys), (185, 205)):
            self._draw_card(frame, rect, keys[at])

    def _draw_card(self, frame: Frame, rect: FRect, key: str) -> None:
        inner = inset(rect, GAP * 1.5)
        face(frame, Control(Command.OPEN_SAVED, rect, self._context.link(SavedGame(key)), key), Style.CARD)
        top = cut_top(inner, 28, 4)
        if self._forget:
            forget = Control(Command.FORGET_PUZZLE, cut_right(top, 30), partial(self._forget, key), key)
            icon_button(frame, forget, Style.QUIET)
        if key not in self._asked_for:
            frame.chores.append(partial(self._fetch, key))
        if key not in self._games:
            return
        game = self._games[key]
        frame.text(kind_of(game.puzzle).title if game else _("File missing"), top.midleft, BODY, bold=True, width=top.w)
        if game:
            frame.text(self._caption(game), cut_bottom(inner, 16).midleft, SMALL, frame.theme.muted, width=inner.w)
            self._gallery.draw(frame, inner, game.puzzle, game.marks)
