"""Says what it costs to open an unsolved board in the editor, which can show its solution."""

from game.play.game import Game
from game.ui import routes
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_bottom, table
from game.ui.graphics.theme import BUTTON
from game.ui.scenes.base.pages import Dialog
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _


class EditPriceScene(Dialog):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, 460, 200)
        self._game = game

    def _edit(self) -> None:
        self._game.saw_solution = True
        self.context.store.save_game(self._game)
        self.leave_for(routes.EditCopy(self._game.puzzle))

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, _("The editor can show the solution"))
        left, right = table(cut_bottom(body, BUTTON), 2)
        frame.paragraph(_("If you open it there, this puzzle earns no stars until you play it again."), body)
        button(frame, Control(Command.KEEP_TRYING, left, self.back), Style.PRIMARY)
        button(frame, Control(Command.EDIT_ANYWAY, right, self._edit))
