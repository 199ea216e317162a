"""The jigsaw menu."""

from functools import partial

from pygame import FRect

from game.play.game import Game
from game.rules.kinds import KINDS
from game.ui.board.rule_cards import sample_board
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_top, inset, table
from game.ui.graphics.theme import BODY, BUTTON, GAP
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.pages import Dialog
from game.ui.widgets.buttons import Style, button, face
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame


class MenuScene(Dialog):
    def __init__(self, context: Context, kind: str, game: Game | None = None, restart: Action | None = None) -> None:
        """Without a game, it is the title screen's."""
        super().__init__(context, width=600, height=330 if game else 276)
        self._game = game
        self._puzzle = game.puzzle if game else sample_board(KINDS[kind])[0]
        self._restart = restart

    def _about_the_board(self, game: Game) -> dict[Command, Action | None]:
        link = self.context.link
        other = self.context.store.other_attempt(game)
        return {
            Command.RESTART: self._restart if game.moves else None,
            Command.SHARE: link(Route.SHARE, game),
            **({Command.OTHER_ATTEMPT: link(Route.GAME, other)} if other else {}),
        }

    def _draw_row(self, frame: Frame, row: FRect, actions: dict[Command, Action | None]) -> None:
        for (command, action), rect in zip(actions.items(), table(row, len(actions), gap=GAP * 1.5)):
            button(frame, Control(command, rect, action and partial(self.leave_for, action)))

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, Command.MENU.label)
        link = self.context.link
        if self._game:
            ways_out = {Command.HOME: link(Route.HOME), Command.PUZZLES: link(Route.PUZZLES)}
            town = {Command.TOWN: link(Route.TOWN, self._puzzle.kind if self._game.mode.chapter else "")}
            self._draw_row(frame, cut_top(body, 44, GAP * 1.5), {**ways_out, **town})
            self._draw_row(frame, cut_bottom(body, BUTTON, GAP * 2), self._about_the_board(self._game))
        else:
            self._draw_row(frame, cut_bottom(body, BUTTON, GAP * 2), {Command.QUIT: self.context.quit})
        places = {
            Command.ALBUM: link(Route.ALBUM),
            Command.WORKSHOP: link(Route.WORKSHOP),
            Command.HELP: link(Route.HELP, self._puzzle),
            Command.SETTINGS: link(Route.SETTINGS),
        }
        for (command, action), rect in zip(places.items(), table(body, len(places), gap=GAP * 1.5)):
            ink = face(frame, Control(command, rect, partial(self.leave_for, action)), Style.NIGHT, 14)
            inner = inset(rect, GAP * 1.5)
            frame.text(
                command.label, cut_bottom(inner, 20).center, BODY + 2, ink, bold=True, anchor="center", width=inner.w
            )
            frame.icon(command.icon, inner.center, 48, frame.theme.gold)
