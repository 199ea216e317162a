"""The jigsaw menu: pictures of where to go, and a few words for the rest."""

from functools import partial

from game.play.game import Game
from game.progression.drills import due_drills
from game.rules.kinds import KINDS
from game.ui import routes
from game.ui.board.rule_cards import sample_board
from game.ui.cards.destinations import destinations, draw_destination
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_left, rows_of, table
from game.ui.graphics.theme import GAP, PAD
from game.ui.scenes.base.pages import Dialog
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import draw_count


class MenuScene(Dialog):
    def __init__(self, context: Context, kind: str, game: Game | None) -> None:
        """Without a game, it is the title screen's."""
        super().__init__(context, width=760, height=440)
        self._kind = kind
        self._game = game

    def _choices(self) -> dict[Command, routes.Route]:
        about_the_player: dict[Command, routes.Route] = {
            Command.SKY: routes.Sky(self._kind),
            Command.REWARDS: routes.Rewards(),
            Command.STATISTICS: routes.Statistics(),
        }
        puzzle = self._game.puzzle if self._game else sample_board(KINDS[self._kind])[0]
        always: dict[Command, routes.Route] = {Command.HELP: routes.Help(puzzle), Command.SETTINGS: routes.Settings()}
        if self._game is None:
            return about_the_player | always | {Command.QUIT: routes.Quit()}
        share = routes.Share(puzzle, self._game.marks)
        return {Command.HOME: routes.Home(), Command.SKY: routes.Sky(self._kind), Command.SHARE: share, **always}

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, Command.MENU.label)
        progress = self.context.store.progress
        choices = self._choices()
        rows = table(cut_left(body, 170, PAD * 1.5), 1, len(choices) + (self._game is not None), GAP * 1.5)
        if self._game:
            button(frame, Control(Command.RESUME, rows.pop(0), self.back), Style.GOLD)
        for (command, route), rect in zip(choices.items(), rows):
            button(frame, Control(command, rect, partial(self.leave_for, route)))
        places = destinations(self._kind)
        for place, rect in zip(places, rows_of(body, len(places), 2, GAP * 1.5)):
            draw_destination(frame, rect, place, partial(self.leave_for, place.route))
            if isinstance(place.route, routes.Unfinished):
                draw_count(frame, rect, len(progress.unfinished))
            elif isinstance(place.route, routes.Drills):
                draw_count(frame, rect, len(due_drills(progress.drills, self.context.clock.today)))
