"""Today's puzzles, one of each kind, and the streak."""

from datetime import timedelta

from pygame import FRect

from game.play.daily import daily_terms
from game.rules.kinds import KINDS, Kind
from game.rules.tiers import TIER_NAMES
from game.ui import routes
from game.ui.board.rule_cards import cover
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows_of, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, SMALL
from game.ui.panels.captions import daily_streak, size_caption, streak_caption
from game.ui.panels.gallery import Thumbnails
from game.ui.scenes.base.pages import Page
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _

_WEEKDAYS = (_("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday"), _("Friday"), _("Saturday"), _("Sunday"))
_SHORT_WEEKDAYS = (_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun"))
_MONTHS = (
    _("January"), _("February"), _("March"), _("April"), _("May"), _("June"),
    _("July"), _("August"), _("September"), _("October"), _("November"), _("December"),
)  # fmt: skip


class DailyScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._today, self._thumbnails = context.clock.today, Thumbnails()

    def update(self) -> None:
        if (today := self.context.clock.today) != self._today:
            self._today = today
            self.context.redraw()

    def draw(self, frame: Frame) -> None:
        head, body = self.draw_head(frame, _("Daily puzzle"), 960)
        today, (side, tier) = self._today, daily_terms(self._today)
        words = _(
            "{weekday}, {day} {month}: {tier}, {size}",
            weekday=_WEEKDAYS[today.weekday()], day=today.day, month=_MONTHS[today.month - 1],
            tier=TIER_NAMES[tier], size=size_caption(side, side),
        )  # fmt: skip
        frame.text(words, head.midright, BODY, frame.theme.muted, anchor="midright", width=head.w)
        self._draw_streak(frame, cut_top(body, 92, PAD))
        for kind, rect in zip(KINDS.values(), rows_of(body, len(KINDS), 2, PAD)):
            self._draw_kind(frame, rect, kind)

    def _draw_kind(self, frame: Frame, rect: FRect, kind: Kind) -> None:
        is_solved = self._today.isoformat() in self.context.store.progress.daily.get(kind.name, ())
        play = self.context.link(routes.DailyPuzzle(kind.name))
        face(frame, Control(Command.KIND, rect, play, kind.name, kind.title), Style.CARD)
        inner, colour = inset(rect, 14), frame.theme.good if is_solved else frame.theme.accent
        line = cut_bottom(inner, 24, 12)
        words = _("Solved") if is_solved else _("Play")
        state = frame.text(words, line.midright, BODY, colour, bold=True, anchor="midright")
        frame.icon("check" if is_solved else "play", (state.x - 12, line.centery), 16, colour)
        frame.text(kind.title, line.midleft, HEADING, bold=True, width=state.x - 24 - line.x)
        self._thumbnails.draw(frame, inner, *cover(kind))

    def _draw_streak(self, frame: Frame, rect: FRect) -> None:
        theme, dates = frame.theme, self.context.store.progress.daily_dates()
        days, inner = daily_streak(self.context), inset(rect, PAD)
        frame.card(rect)
        frame.icon("flame", cut_left(inner, 48, 12).center, 44, theme.hint if days else theme.muted)
        for back, place in zip(range(6, -1, -1), table(cut_right(inner, 330), 7, gap=GAP / 2)):
            day, ink = self._today - timedelta(back), theme.muted if back else theme.text
            frame.text(_SHORT_WEEKDAYS[day.weekday()], cut_top(place, 18, 4).center, SMALL, ink, anchor="center")
            frame.box(centred(place, 34, 34), theme.good if day.isoformat() in dates else theme.button, 17)
            if day.isoformat() in dates:
                frame.icon("check", place.center, 20, theme.card)
        frame.text(streak_caption(days), (inner.x, inner.centery - 12), HEADING + 2, bold=True)
        words = _("Solve any one each day to keep it going.")
        frame.text(words, (inner.x, inner.centery + 14), SMALL + 1, theme.muted, width=inner.w)
