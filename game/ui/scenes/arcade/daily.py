"""Today's puzzles, an easy one and a main one of each kind, and the streak."""

from datetime import date

from pygame import FRect

from game.generate.themes import THEME_NAMES
from game.modes.daily import DailyMode
from game.play.mode import size_caption
from game.progression.streak import streak_caption
from game.rules.kinds import KINDS
from game.rules.tiers import TIER_TITLES
from game.ui import routes
from game.ui.captions import daily_streak
from game.ui.cards.gallery import Thumbnails
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.dates import MONTHS, WEEKDAYS
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset, rows_of, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, SMALL
from game.ui.scenes.base.pages import Page
from game.ui.widgets.buttons import face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.week import draw_week
from game.words import _


class DailyScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._thumbnails = Thumbnails()
        self._turn_to(context.clock.today)

    def _turn_to(self, today: date) -> None:
        self._today = today
        self.orders = {DailyMode(today, is_easy).board_of(kind).spec: 1 for is_easy in (True, False) for kind in KINDS}

    def update(self) -> None:
        if (today := self.context.clock.today) != self._today:
            self._turn_to(today)
            self.context.redraw()

    def draw(self, frame: Frame) -> None:
        head, body = self.draw_head(frame, _("Daily puzzles"))
        today = self._today
        words = _(
            "{weekday}, {day} {month}", weekday=WEEKDAYS[today.weekday()], day=today.day, month=MONTHS[today.month - 1]
        )
        frame.text(words, head.midright, HEADING, frame.theme.on_sky, anchor="midright", width=head.w)
        self._draw_streak(frame, cut_top(body, 88, PAD))
        for kind, rect in zip(KINDS.values(), rows_of(body, len(KINDS), 2, PAD)):
            frame.card(rect)
            inner = inset(rect, GAP)
            frame.text(kind.title, cut_top(inner, 26, 4).center, HEADING, bold=True, anchor="center", width=inner.w)
            for is_easy, place in zip((True, False), table(inner.inflate(0, -2), 2)):
                self._draw_daily(frame, place, kind.name, DailyMode(today, is_easy))

    def _draw_daily(self, frame: Frame, rect: FRect, kind: str, daily: DailyMode) -> None:
        context = self.context
        theme = frame.theme
        board = daily.board_of(kind)
        spec = board.spec
        is_solved = daily.is_solved(kind, context.store.progress)
        play = context.link(routes.Generated(board))
        face(frame, Control(Command.OPEN_DAILY, rect, play, (kind, daily.is_easy)))
        inner = inset(rect, 6)
        about = THEME_NAMES[spec.theme] if spec.theme else size_caption(spec.cols, spec.rows)
        frame.text(about, cut_bottom(inner, 16, 0).center, SMALL, theme.muted, anchor="center", width=inner.w)
        words, ink = (_("Solved"), theme.good) if is_solved else (TIER_TITLES[spec.tier], theme.accent)
        frame.text(words, cut_bottom(inner, 20, 2).center, BODY + 1, ink, bold=True, anchor="center", width=inner.w)
        level = context.pool.first(spec)
        marks = level.solution if level and is_solved else None
        self._thumbnails.draw_when_made(frame, inner, level.puzzle if level else None, guide_size=48, marks=marks)

    def _draw_streak(self, frame: Frame, rect: FRect) -> None:
        theme = frame.theme
        dates = self.context.store.progress.daily_dates()
        days = daily_streak(self.context)
        inner = inset(rect, PAD)
        frame.card(rect)
        frame.icon("flame", cut_left(inner, 48, 12).center, 44, theme.hint if days else theme.muted)
        draw_week(frame, cut_right(inner, 330), dates, self._today)
        frame.text(streak_caption(days), (inner.x, inner.centery - 12), HEADING + 2, bold=True)
        words = _("Solve any one each day to keep it going.")
        frame.text(words, (inner.x, inner.centery + 14), SMALL + 1, theme.muted, width=inner.w)
