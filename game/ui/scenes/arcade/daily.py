"""The calendar of dailies, in which any day up to today can be played."""

import calendar
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.modes.daily import Daily, daily_of
from game.play.mode import size_caption
from game.progression.streak import streak_caption
from game.ui.captions import daily_streak, kind_titles
from game.ui.cards.daily_card import DailyCard
from game.ui.cards.gallery import Thumbnails
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.dates import MONTHS, SHORT_WEEKDAYS, WEEKDAYS
from game.ui.graphics.layout import centred, cut_bottom, cut_right, cut_top, inset, table
from game.ui.graphics.theme import BODY, BUTTON, GAP, HEADING, PAD, SMALL
from game.ui.scenes.base.pages import Page
from game.ui.town.gifts import lantern_picture
from game.ui.widgets.buttons import Style, button, choice, face, icon_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _, verbatim

_FIRST_YEAR = 2020


class DailyScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._thumbnails = Thumbnails()
        self._today = context.clock.today
        self._choose_day(self._today)

    def _choose(self, daily: Daily) -> None:
        self.card = DailyCard(self.context, daily, self._thumbnails)
        self.district = daily.kind

    def _choose_day(self, day: date) -> None:
        self._choose(daily_of(day, self.context.store.progress))

    def update(self) -> None:
        self.orders = self.card.orders
        if (today := self.context.clock.today) != self._today:
            self._today = today
            self._choose_day(today)
            self.context.redraw()

    def draw(self, frame: Frame) -> None:
        head, body = self.draw_head(frame, _("Daily puzzles"), 940)
        day = self.card.daily.day
        body.h = min(body.h, 570)
        written = frame.text(
            streak_caption(daily_streak(self.context)),
            head.midright,
            HEADING,
            frame.theme.gold,
            bold=True,
            anchor="midright",
        )
        frame.icon("flame", (written.x - 18, head.centery), 24, frame.theme.hint)
        kinds = kind_titles(self.context.store.progress, self.district)
        choice(
            frame,
            cut_top(body, 36, PAD),
            Command.KIND,
            kinds,
            self.district,
            lambda kind: self._choose(Daily(day, kind)),
            Style.NIGHT,
        )
        self._draw_day(frame, cut_right(body, body.w * 0.38, PAD))
        self._draw_month(frame, body, day)

    def _draw_month(self, frame: Frame, rect: FRect, chosen: date) -> None:
        frame.card(rect)
        inner = inset(rect, PAD)
        head = cut_top(inner, 36)
        first = chosen.replace(day=1)
        before = first - timedelta(days=1)
        after = (first + timedelta(days=31)).replace(day=1)
        for command, day, place in (
            (Command.PREVIOUS_PAGE, before, head.move_to(w=44)),
            (Command.NEXT_PAGE, after, head.move_to(w=44).move_to(right=head.right)),
        ):
            turn = partial(self._choose_day, day) if day.year >= _FIRST_YEAR and day <= self._today else None
            icon_button(frame, Control(command, place, turn))
        words = _("{month} {year}", month=MONTHS[first.month - 1], year=first.year)
        frame.text(words, head.center, HEADING + 2, bold=True, anchor="center")
        for name, place in zip(SHORT_WEEKDAYS, table(cut_top(inner, 18, 4), 7)):
            frame.text(name, place.center, SMALL, frame.theme.muted, anchor="center")
        days = list(calendar.Calendar().itermonthdates(first.year, first.month))
        for day, place in zip(days, table(inner, 7, len(days) // 7, GAP)):
            if day.month == first.month:
                self._draw_square(frame, place, day)

    def _draw_square(self, frame: Frame, rect: FRect, day: date) -> None:
        theme = frame.theme
        progress = self.context.store.progress
        if day > self._today:
            frame.text(verbatim(day.day), rect.center, BODY, theme.edge, anchor="center")
            return
        daily = daily_of(day, progress)
        is_solved = daily.is_solved(progress)
        if day == self.card.daily.day:
            frame.box(rect.inflate(8, 10).move(0, 1), theme.accent, radius=13)
        ink = face(
            frame,
            Control(Command.DAY, rect, partial(self._choose_day, day), day),
            Style.NIGHT if is_solved else Style.PLAIN,
        )
        if not (is_solved or daily.is_begun(progress)):
            frame.text(verbatim(day.day), rect.center, BODY + 2, ink, bold=day == self._today, anchor="center")
            return
        frame.text(verbatim(day.day), (rect.x + 5, rect.y + 11), SMALL, ink, bold=True)
        if is_solved:
            frame.place(lantern_picture(theme.gold, frame.pixels(rect.h * 0.6)), rect.move(5, 5).center)
        else:
            frame.icon("pencil", rect.move(3, 5).center, 22, theme.hint_text)

    def _draw_day(self, frame: Frame, rect: FRect) -> None:
        card = self.card
        day = card.daily.day
        theme = frame.theme
        frame.card(rect)
        inner = inset(rect, PAD)
        words = _("{weekday}, {day} {month}", weekday=WEEKDAYS[day.weekday()], day=day.day, month=MONTHS[day.month - 1])
        frame.text(words, cut_top(inner, 26, 2).center, HEADING, bold=True, anchor="center", width=inner.w)
        line = cut_top(inner, 20)
        if card.is_solved:
            frame.text(_("Solved"), line.center, BODY, theme.good, bold=True, anchor="center")
        elif puzzle := card.puzzle:
            frame.text(size_caption(puzzle.cols, puzzle.rows), line.center, BODY, theme.muted, anchor="center")
        label = _("Look at it") if card.is_solved else _("Continue") if card.is_begun else _("Play")
        play = Control(Command.PLAY, cut_bottom(inner, 52), self.context.link(card.route), label=label)
        button(frame, play, Style.PLAIN if card.is_solved else Style.GOLD, size=HEADING)
        if card.copy_result:
            button(frame, Control(Command.COPY_RESULT, cut_bottom(inner, BUTTON, GAP * 1.5), card.copy_result))
        elif day < self._today and not card.is_begun:
            words = _("A past day earns its lantern, but no streak.")
            frame.paragraph(words, cut_bottom(inner, BUTTON), SMALL + 1, theme.muted, centred=True)
        card.draw_board(frame, centred(inner, 280, 280))
