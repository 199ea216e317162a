"""Stored puzzles as cards that open them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.play.game import Game
from game.rules.puzzle import Puzzle
from game.ui.cards.gallery import Gallery
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, GAP, SMALL
from game.ui.scene import Context
from game.ui.widgets.buttons import Style, face, icon_button
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, verbatim

_MOST_KEPT = 200


class Label(NamedTuple):
    title: Words
    lines: Sequence[Words]
    action: Action
    corner_button: tuple[Command, Action] | None = None
    puzzle: Puzzle | None = None  # To show in place of a saved game.
    on_hover: Sequence[tuple[Command, Action]] = ()  # Buttons that show only on the card that is pointed at.
    number: int | None = None  # Its place among those that are chosen.


def draw_empty_shelf(frame: Frame, body: FRect, icon: str, words: Words) -> None:
    note = centred(body, 460, 260)
    frame.icon(icon, cut_top(note, 90).center, 64, frame.theme.gold)
    frame.paragraph(words, note, BODY + 2, frame.theme.on_sky, centred=True)


class Shelf:
    """A shelf reads only the games that are in view."""

    def __init__(self, context: Context, label_of: Callable[[str, Game | None], Label]) -> None:
        self._context = context
        self._label_of = label_of
        self.gallery = Gallery()
        self._games: dict[str, Game | None] = {}
        self._missing: set[str] = set()

    def _fetch(self, key: str) -> None:
        def arrived(game: Game | None) -> None:
            self._games[key] = game
            if game is None:
                self._missing.add(key)

        if len(self._games) >= _MOST_KEPT:
            del self._games[next(iter(self._games))]
        self._games[key] = None
        self._context.store.fetch_game(key, arrived)

    def draw(self, frame: Frame, body: FRect, keys: Sequence[str]) -> None:
        for at, rect in self.gallery.places(frame, body, len(keys), (185, 195)):
            self._draw_card(frame, rect, keys[at])

    def _draw_card(self, frame: Frame, rect: FRect, key: str) -> None:
        inner = inset(rect, GAP * 1.5)
        game = self._games.get(key)
        label = self._label_of(key, game)
        face(frame, Control(Command.OPEN_SAVED, rect, label.action, key), Style.CARD)
        top = cut_top(inner, 24, 4)
        if label.corner_button:
            command, action = label.corner_button
            icon_button(frame, Control(command, cut_right(top, 28, 2), action, key), Style.QUIET)
        title = _("File missing") if key in self._missing else label.title
        frame.text(title, top.midleft, BODY, bold=True, width=top.w, least=SMALL)
        for line in reversed(label.lines):
            frame.text(line, cut_bottom(inner, 17, 0).midleft, SMALL, frame.theme.muted, width=inner.w, least=SMALL - 1)
        inner.h -= 4
        if label.puzzle:
            self.gallery.draw(frame, inner, label.puzzle, label.puzzle.blank)
        elif game:
            self.gallery.draw(frame, inner, game.puzzle, game.marks)
        elif key not in self._games:
            frame.deferred_work.append(partial(self._fetch, key))
        self._draw_hover_buttons(frame, rect, inner.move_to(x=rect.right - 42, w=34), label, key)
        if label.number:
            badge = FRect(rect.x + GAP, inner.y, 30, 30)
            frame.box(badge, frame.theme.gold, radius=15)
            frame.text(verbatim(label.number), badge.center, BODY, frame.theme.on_gold, bold=True, anchor="center")

    def _draw_hover_buttons(self, frame: Frame, card: FRect, column: FRect, label: Label, key: str) -> None:
        """They are controls even while they are not drawn, so that Tab reaches them."""
        is_aimed_at = card.collidepoint(frame.pointer) or (frame.focus is not None and key in frame.focus)
        for command, action in label.on_hover:
            control = Control(command, cut_top(column, 32), action, key)
            if is_aimed_at:
                icon_button(frame, control)
            else:
                frame.controls.append(control)
