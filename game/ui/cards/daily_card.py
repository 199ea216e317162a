"""One day's puzzle, as the title screen and the calendar show it."""

from collections.abc import Mapping

from pygame import FRect

from game.modes.daily import Daily
from game.play.game import Game
from game.play.puzzle_pool import PuzzleSpec
from game.rules.puzzle import Puzzle
from game.ui import routes
from game.ui.cards.gallery import Thumbnails
from game.ui.clipboard import RESULT_COPIED, copy
from game.ui.context import Context
from game.ui.widgets.controls import Action
from game.ui.widgets.frame import Frame


class DailyCard:
    def __init__(self, context: Context, daily: Daily, thumbnails: Thumbnails) -> None:
        progress = context.store.progress
        self._context = context
        self._thumbnails = thumbnails
        self._game: Game | None = None
        self.daily = daily
        self.is_solved = daily.is_solved(progress)
        self.is_begun = daily.is_begun(progress)
        self._board = daily.board(progress, context.clock.today)
        key = daily.key(progress)
        # Today's stays the same once it was seen, though the player's level may move.
        self._key = key if self.is_solved or self.is_begun or daily.day == context.clock.today else ""
        if self._key:
            context.store.fetch_game(key, self._take_game)

    def _take_game(self, game: Game | None) -> None:
        self._game = game
        if game is None:
            self._key = ""

    @property
    def orders(self) -> Mapping[PuzzleSpec, int]:
        return {} if self._key else {self._board.spec: 1}

    @property
    def route(self) -> routes.Route:
        return routes.SavedGame(self._key) if self._key else routes.Generated(self._board)

    @property
    def puzzle(self) -> Puzzle | None:
        if self._key:
            return self._game.puzzle if self._game else None
        level = self._context.pool.first(self._board.spec)
        return level.puzzle if level else None

    @property
    def copy_result(self) -> Action | None:
        context = self._context
        game = self._game
        if not (self.is_solved and game):
            return None
        return lambda: copy(
            context, self.daily.result_to_share(game.puzzle, context.store.progress, context.clock.today), RESULT_COPIED
        )

    def draw_board(self, frame: Frame, rect: FRect) -> None:
        marks = self._game.marks if self._game else None
        self._thumbnails.draw_when_made(frame, rect, self.puzzle, guide_size=56, marks=marks)
