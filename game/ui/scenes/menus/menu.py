"""The jigsaw menu."""

from functools import partial

from pygame import FRect

from game.play.game import Game
from game.rules.kinds import KINDS
from game.storage.packs import lesson_boards
from game.ui import routes
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_top, rows_of
from game.ui.graphics.theme import GAP, PAD, SMALL
from game.ui.scenes.base.pages import Dialog
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, pgettext, verbatim

_ROW, _ACROSS = 44, 4


class MenuScene(Dialog):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, 740, 492)
        self._game = game

    def _places(self) -> dict[Words, dict[Command, routes.Route | None]]:
        puzzle, kind = self._game.puzzle, self._game.puzzle.kind
        left = next((key for key in reversed(self.context.store.progress.unfinished) if key != puzzle.key), None)
        return {
            pgettext("heading", "Play"): {
                Command.HOME: routes.Home(kind),
                Command.LEVELS: routes.LevelMap(kind),
                Command.LAST_PUZZLE: routes.SavedGame(left) if left else None,
                Command.UNFINISHED: routes.Unfinished(),
                Command.DAILY: routes.Daily(),
                Command.ENDLESS: routes.Endless(kind),
                Command.RUSH: routes.RushStart(kind),
                Command.MY_PUZZLES: routes.MyPuzzles(),
            },
            _("More"): {
                Command.PASTE: routes.Pasted(),
                Command.MAKE_PUZZLE: routes.NewDraft(kind),
                Command.SHARE: routes.Share(puzzle, self._game.marks),
                Command.HELP: routes.Help(puzzle),
                Command.LESSON: routes.Lesson(kind) if lesson_boards(kind) else None,
                Command.STATISTICS: routes.Statistics(),
                Command.SETTINGS: routes.Settings(),
                Command.QUIT: routes.Quit(),
            },
        }

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, verbatim("Shakawake"))

        def section(heading: Words, count: int, rows: int) -> list[FRect]:
            frame.text(heading, cut_top(body, 18, 4).midleft, SMALL, frame.theme.muted, bold=True)
            return rows_of(cut_top(body, rows * (_ROW + GAP) - GAP, PAD), count, rows)

        for kind, rect in zip(KINDS.values(), section(_("Puzzle kind"), len(KINDS), 2)):
            play = partial(self.leave_for, routes.ContinueKind(kind.name))
            style = Style.PRIMARY if kind.name == self._game.puzzle.kind else Style.PLAIN
            button(frame, Control(Command.KIND, rect, play, kind.name, kind.title), style)
        for heading, places in self._places().items():
            for (command, route), rect in zip(
                places.items(), section(heading, len(places), -(-len(places) // _ACROSS))
            ):
                button(frame, Control(command, rect, partial(self.leave_for, route) if route else None))
