"""The home scene: the kinds, and the other ways to play."""

from pygame import FRect

from game.rules.kinds import KINDS, Kind
from game.storage.next_level import tally
from game.storage.packs import levels
from game.ui import routes
from game.ui.board.rule_cards import cover
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics import sprites
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset, rows_of, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, SMALL, TITLE
from game.ui.panels.captions import daily_streak, solved_caption
from game.ui.panels.gallery import Thumbnails
from game.ui.scenes.base.pages import page_area
from game.ui.scenes.base.scene import Scene
from game.ui.widgets.buttons import Style, button, face, icon_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import Words, _, verbatim


class HomeScene(Scene):
    def __init__(self, context: Context, kind: str) -> None:
        super().__init__(context)
        self._kind, self._thumbnails = kind, Thumbnails()

    def draw(self, frame: Frame) -> None:
        body = page_area(frame)
        self._draw_head(frame, cut_top(body, 56, PAD))
        self._draw_modes(frame, cut_bottom(body, 76, PAD))
        for kind, rect in zip(KINDS.values(), rows_of(body, len(KINDS), 2, PAD)):
            self._draw_kind(frame, rect, kind)

    def _draw_head(self, frame: Frame, head: FRect) -> None:
        frame.place(sprites.logo(frame.pixels(52)), cut_left(head, 52, GAP * 1.5).center)
        frame.text(verbatim("Shakawake"), head.midleft, TITLE + 6, bold=True)
        row = head.inflate(0, -12)
        button(frame, Control(Command.RESUME, cut_right(row, 140, PAD), self.back), Style.PRIMARY)
        for command, route in (
            (Command.QUIT, routes.Quit()),
            (Command.SETTINGS, routes.Settings()),
            (Command.STATISTICS, routes.Statistics()),
            (Command.HELP, routes.Help(cover(KINDS[self._kind])[0])),
        ):
            icon_button(frame, Control(command, cut_right(row, 46), self.context.link(route)), Style.CARD)

    def _draw_modes(self, frame: Frame, row: FRect) -> None:
        theme, days = frame.theme, daily_streak(self.context)
        modes: tuple[tuple[Command, Words, routes.Route], ...] = (
            (Command.DAILY, _("Streak: {days}", days=days) if days else _("New every day"), routes.Daily()),
            (Command.ENDLESS, _("Any size and tier"), routes.Endless(self._kind)),
            (Command.RUSH, _("Beat the clock"), routes.RushStart(self._kind)),
            (Command.MY_PUZZLES, _("Bring your own"), routes.MyPuzzles()),
        )
        for (command, words, route), rect in zip(modes, table(row, len(modes), gap=PAD)):
            face(frame, Control(command, rect, self.context.link(route)), Style.CARD)
            inner = inset(rect, 14)
            frame.icon(command.icon, cut_left(inner, 32, 10).center, 30, theme.accent)
            frame.text(command.label, (inner.x, inner.centery - 10), BODY + 2, bold=True, width=inner.w)
            frame.text(words, (inner.x, inner.centery + 12), SMALL, theme.muted, width=inner.w)

    def _draw_kind(self, frame: Frame, rect: FRect, kind: Kind) -> None:
        theme, browse = frame.theme, self.context.link(routes.LevelMap(kind.name))
        face(frame, Control(Command.KIND, rect, browse, kind.name, kind.title), Style.CARD)
        inner, done = inset(rect, 14), tally(levels(kind.name), self.context.store.progress)
        frame.text(kind.title, cut_top(inner, 24).midleft, HEADING + 1, bold=True, width=inner.w)
        bar(frame, cut_bottom(inner, 6, 4), done.share)
        line = cut_bottom(inner, 20)
        frame.text(solved_caption(done) if done.levels else Command.ENDLESS.label, line.midleft, SMALL, theme.muted)
        stars = frame.text(verbatim(done.stars), line.midright, SMALL, bold=True, anchor="midright")
        frame.star((stars.x - 11, line.centery), 15, True)
        self._thumbnails.draw(frame, cut_left(inner, min(inner.h, inner.w * 0.55), 12), *cover(kind))
        motto = frame.wrapped(kind.motto, inner, BODY if inner.w > 120 else SMALL, theme.muted)
        frame.place(motto, inner.midleft, "midleft")
