"""Every board that the player has begun and not finished."""

from game.play.game import Game
from game.play.mode import size_caption
from game.rules.kinds import kind_title_of
from game.ui import routes
from game.ui.cards.shelf import Label, Shelf, draw_empty_shelf
from game.ui.context import Context
from game.ui.scenes.base.pages import Page
from game.ui.widgets.frame import Frame
from game.words import _, verbatim


def _label(key: str, game: Game | None) -> Label:
    if game is None:
        return Label(verbatim("…"), [], routes.SavedGame(key))
    title = verbatim(game.puzzle.title) if game.puzzle.title else kind_title_of(game.puzzle)
    return Label(title, [game.mode.caption, size_caption(game.puzzle.cols, game.puzzle.rows)], routes.SavedGame(key))


class UnfinishedScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shelf = Shelf(context, _label)

    def draw(self, frame: Frame) -> None:
        _head, body = self.draw_head(frame, _("Unfinished boards"))
        if keys := self.context.store.progress.unfinished:
            self._shelf.draw(frame, body, keys[::-1])
        else:
            words = _("Nothing is left unfinished. Any board that you begin and leave will wait for you here.")
            draw_empty_shelf(frame, body, "check", words)
