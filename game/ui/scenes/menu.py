"""The jigsaw menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.play.game import Game
from game.rules.kinds import KINDS
from game.ui import transfer
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_top, table
from game.ui.graphics.theme import GAP, PAD, SMALL
from game.ui.scenes.daily import DailyScene
from game.ui.scenes.endless import EndlessScene
from game.ui.scenes.frames import Dialog
from game.ui.scenes.help import HelpScene
from game.ui.scenes.home import HomeScene
from game.ui.scenes.level_map import MapScene
from game.ui.scenes.my_puzzles import MyPuzzlesScene
from game.ui.scenes.rush import RushStartScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.share import ShareScene
from game.ui.scenes.statistics import StatisticsScene
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Action

if TYPE_CHECKING:
    from game.ui.app import App

_ROW = 44


class MenuScene(Dialog):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game = game

    def _entries(self) -> dict[str, list[tuple[str, str, Action | None]]]:
        app, game, kind, left = self.app, self._game, self._game.puzzle.kind, self.app.games.left_unfinished
        swap = app.scenes.swap
        return {
            "Puzzle kind": [(each.title, "", partial(app.games.continue_kind, each.name)) for each in KINDS.values()],
            "Play": [
                ("Home", "house", lambda: swap(HomeScene(app))),
                ("Levels", "map", lambda: swap(MapScene(app, kind))),
                ("Last puzzle", "history", partial(app.games.open_saved, left) if left else None),
                ("Daily", "calendar-days", lambda: swap(DailyScene(app))),
                ("Endless", "infinity", lambda: swap(EndlessScene(app))),
                ("Rush", "zap", lambda: swap(RushStartScene(app))),
            ],
            "More": [
                ("Paste a puzzle", "clipboard-paste", partial(transfer.paste, app)),
                ("My puzzles", "folder-open", lambda: swap(MyPuzzlesScene(app))),
                ("Share", "link", lambda: swap(ShareScene(app, game))),
                ("Help", "book-open", lambda: swap(HelpScene(app, game.puzzle))),
                ("Lesson", "graduation-cap", partial(app.games.open_lesson, kind)),
                ("Statistics", "chart-column", lambda: swap(StatisticsScene(app))),
                ("Settings", "settings", lambda: swap(SettingsScene(app))),
                ("Quit", "power", app.quit),
            ],
        }

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, "Shakawake", 600, 544)
        for heading, entries in self._entries().items():
            canvas.text(heading, cut_top(body, 18, 4).midleft, SMALL, canvas.theme.muted, bold=True)
            rows = -(-len(entries) // 3)
            for (label, icon, action), rect in zip(
                entries, table(cut_top(body, rows * (_ROW + GAP) - GAP, PAD), 3, rows)
            ):
                is_on = label == KINDS[self._game.puzzle.kind].title
                button(canvas, rect, label, action, Style.PRIMARY if is_on else Style.PLAIN, icon=icon)
