"""Chooses which of the day's boards to play, or one of a day that was missed."""

from datetime import timedelta
from functools import partial

from game.modes.daily import Daily
from game.rules.kinds import KINDS
from game.settings import DAILY_KINDS
from game.ui.cards.gallery import Thumbnails
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_left, cut_top
from game.ui.graphics.theme import BUTTON, HEADING, PAD, SMALL
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.pages import Dialog
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.week import WEEK_HEIGHT, WEEKDAYS, draw_week
from game.words import _


class TodayScene(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context, 700, 400)
        self._thumbnails = Thumbnails()
        self._days_ago = 0

    @property
    def _daily(self) -> Daily:
        return Daily.chosen(self.context.clock.today - timedelta(self._days_ago), self.context.settings)

    def _choose_day(self, days_ago: int) -> None:
        self._days_ago = days_ago

    def update(self) -> None:
        self.orders = {self._daily.board(self.context.clock.today).spec: 1}

    def draw(self, frame: Frame) -> None:
        context = self.context
        today = context.clock.today
        daily = self._daily
        board = daily.board(today)
        change = context.store.change_settings
        body = self.draw_card(frame, WEEKDAYS[daily.day.weekday()] if self._days_ago else Command.TODAY.label)
        is_solved = daily.is_solved(context.progress)
        self._thumbnails.draw_to_play(frame, cut_left(body, 280, PAD * 1.5), board, context.pool, is_solved)
        kinds = {name: KINDS[name].title for name in DAILY_KINDS}
        choice(frame, cut_top(body, BUTTON, PAD), Command.KIND, kinds, daily.kind, lambda kind: change(daily_kind=kind))
        levels = {False: _("Gentle"), True: _("Tough")}
        choice(
            frame, cut_top(body, BUTTON, PAD), Command.TIER, levels, daily.is_tough, lambda it: change(tough_daily=it)
        )
        columns = draw_week(frame, cut_top(body, WEEK_HEIGHT, PAD), context.progress.streak_days, today)
        for days_ago, column in enumerate(reversed(columns)):
            frame.controls.append(Control(Command.DAY, column, partial(self._choose_day, days_ago), days_ago))
            if days_ago == self._days_ago or frame.focus == (Command.DAY, days_ago):
                frame.outline(column.inflate(4, 8), frame.theme.accent, 2)
        play = Control(Command.PLAY, cut_bottom(body, 52), context.link(Route.BOARD, board))
        button(frame, play, Style.GOLD, size=HEADING)
        words = _("Any of the day's four boards keeps your streak.")
        if self._days_ago:
            words = _("A past day earns its stars, but no streak.")
        frame.paragraph(words, body, SMALL + 1, frame.theme.muted, centred=True)
