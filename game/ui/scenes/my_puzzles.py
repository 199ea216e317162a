"""The puzzles that the player brought."""

from __future__ import annotations

from functools import cache, partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.play.scoring import clock_text
from game.rules.kinds import kind_of
from game.ui import transfer
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_bottom, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, GAP, SMALL
from game.ui.scenes.frames import Page
from game.ui.widgets.buttons import Style, button, face, icon_button
from game.ui.widgets.controls import Control
from game.ui.widgets.gallery import Gallery

if TYPE_CHECKING:
    from game.ui.app import App

_HOW = (
    "Stuck on a puzzle from puzz.link? Copy its address and paste it anywhere in this game with Ctrl+V, or drop "
    "a pzprv3 file on the window. It is kept here with your progress, and the wand can teach you the next step."
)


class MyPuzzlesScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._gallery, self._load = Gallery(), cache(app.store.load_game)

    def _forget(self, key: str) -> None:
        self.app.store.update(lambda progress: progress.forget_puzzle(key))
        self.app.tell("It is off the list. Open it again and your marks come back.")

    def draw(self, canvas: Canvas) -> None:
        head, body = self.frame(canvas, "My puzzles")
        paste = partial(transfer.paste, self.app)
        button(canvas, cut_right(head, 190), "Paste a puzzle", paste, Style.PRIMARY, icon="clipboard-paste")
        opened = self.app.store.progress.my_puzzles
        keys = sorted(opened, key=opened.__getitem__, reverse=True)
        if not keys:
            note = centred(body, 460, 260)
            canvas.icon("clipboard-paste", cut_top(note, 90).center, 64, canvas.theme.accent)
            canvas.paragraph(_HOW, note, BODY + 2, centred=True)
            return
        for at, rect in self._gallery.places(canvas, body, len(keys), (185, 205)):
            self._draw_puzzle(canvas, rect, keys[at])

    def _draw_puzzle(self, canvas: Canvas, rect: FRect, key: str) -> None:
        game, inner = self._load(key), inset(rect, GAP * 1.5)
        face(canvas, Control(f"Puzzle {key}", rect, partial(self.app.games.open_saved, key)), Style.CARD)
        top = cut_top(inner, 28, 4)
        icon_button(
            canvas,
            cut_right(top, 30),
            f"Remove {key}",
            "trash-2",
            partial(self._forget, key),
            Style.QUIET,
            "Take off the list",
        )
        canvas.text(kind_of(game.puzzle).title if game else "File missing", top.midleft, BODY, bold=True, width=top.w)
        if game:
            state = (
                f"solved in {clock_text(game.seconds)}" if game.is_won else "in progress" if game.moves else "not begun"
            )
            words = f"{game.puzzle.cols}×{game.puzzle.rows}, {state}"
            canvas.text(words, cut_bottom(inner, 16).midleft, SMALL, canvas.theme.muted, width=inner.w)
            self._gallery.draw(canvas, inner, game.puzzle, game.marks)
