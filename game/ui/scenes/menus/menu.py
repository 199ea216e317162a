"""The jigsaw menu: a few words for this board, and pictures of where else to go."""

from functools import partial

from game.play.game import Game
from game.ui import routes
from game.ui.cards.destinations import destinations, draw_destination
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_left, rows_of, table
from game.ui.graphics.theme import GAP, PAD
from game.ui.scenes.base.pages import Dialog
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame


class MenuScene(Dialog):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, width=720, height=380)
        self._game = game

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, Command.MENU.label)
        puzzle = self._game.puzzle
        choices: dict[Command, routes.Route] = {
            Command.UNFINISHED: routes.Unfinished(),
            Command.SHARE: routes.Share(puzzle, self._game.marks),
            Command.SETTINGS: routes.Settings(),
            Command.HOME: routes.Home(),
        }
        first, *others = table(cut_left(body, 190, PAD * 1.5), 1, len(choices) + 1, GAP * 1.5)
        button(frame, Control(Command.RESUME, first, self.back), Style.GOLD)
        for (command, route), rect in zip(choices.items(), others):
            button(frame, Control(command, rect, partial(self.leave_for, route)))
        places = [place for place in destinations(puzzle.kind) if place.command not in choices]
        for place, rect in zip(places, rows_of(body, len(places), 2, GAP * 1.5)):
            draw_destination(frame, rect, place, partial(self.leave_for, place.route))
