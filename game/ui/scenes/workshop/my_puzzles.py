"""The puzzles that the player brought."""

from game.play.game import Game
from game.play.scoring import clock_text
from game.ui import routes
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_right
from game.ui.panels.captions import size_caption
from game.ui.panels.shelf import Shelf, draw_empty_shelf
from game.ui.scenes.base.pages import Page
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _

_HOW = _(
    "Stuck on a puzzle from puzz.link? Copy its address and paste it anywhere in this game with Ctrl+V, or drop "
    "a pzprv3 file on the window. It is kept here with your progress, and the wand can teach you the next step."
)


def _caption(game: Game) -> Words:
    if game.is_won:
        words = _("{size}, solved in {time}", time=clock_text(game.seconds))
    else:
        words = _("{size}, in progress") if game.moves else _("{size}, not begun")
    return words.filled(size=size_caption(game.puzzle.cols, game.puzzle.rows))


class MyPuzzlesScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shelf = Shelf(context, _caption, self._forget)

    def _forget(self, key: str) -> None:
        self.context.store.update(lambda progress: progress.forget_puzzle(key))
        self.context.tell(_("It is off the list. Open it again and your marks come back."))

    def draw(self, frame: Frame) -> None:
        head, body = self.draw_head(frame, Command.MY_PUZZLES.label)
        button(frame, Control(Command.PASTE, cut_right(head, 190), self.context.link(routes.Pasted())), Style.PRIMARY)
        if opened := self.context.store.progress.my_puzzles:
            self._shelf.draw(frame, body, sorted(opened, key=opened.__getitem__, reverse=True))
        else:
            draw_empty_shelf(frame, body, Command.PASTE.icon, _HOW)
