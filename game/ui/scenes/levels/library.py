"""The way to the levels that are open to all: each kind's classic ones, and the showpieces."""

from pygame import FRect

from game.content.packs import SHOWPIECES, levels, showpieces
from game.progression.pack_standing import standing
from game.rules.kinds import KINDS, Kind
from game.ui import routes
from game.ui.board.rule_cards import sample_board
from game.ui.captions import solved_caption
from game.ui.cards.gallery import Thumbnails
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics import sprites
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset, rows_of
from game.ui.graphics.theme import BODY, HEADING, PAD, SMALL
from game.ui.scenes.base.pages import Page
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import _, verbatim


class LibraryScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._thumbnails = Thumbnails()

    def draw(self, frame: Frame) -> None:
        _head, body = self.draw_head(frame, Command.LEVELS.label)
        self._draw_showpieces(frame, cut_bottom(body, body.h * 0.2, PAD))
        for kind, rect in zip(KINDS.values(), rows_of(body, len(KINDS), 2, PAD)):
            self._draw_kind(frame, rect, kind)

    def _draw_showpieces(self, frame: Frame, rect: FRect) -> None:
        theme = frame.theme
        pack = showpieces()
        inner = inset(rect, 12)
        browse = self.context.link(routes.LevelMap(pack[0].kind, SHOWPIECES)) if pack else None
        ink = face(frame, Control(Command.SHOWPIECES, rect, browse), Style.NIGHT, radius=14)
        picture = sprites.illustration("showpieces", frame.pixels(inner.h))
        cut_left(inner, frame.place(picture, inner.midleft, "midleft").w)
        done = standing(pack, self.context.store.progress)
        cut_right(inner, frame.text(solved_caption(done), inner.midright, BODY, ink, bold=True, anchor="midright").w)
        frame.text(Command.SHOWPIECES.label, (inner.x, inner.centery - 14), HEADING + 5, theme.gold, bold=True)
        words = _("Large boards with a theme, from medium to expert")
        frame.text(words, (inner.x, inner.centery + 16), BODY, ink, width=inner.w)

    def _draw_kind(self, frame: Frame, rect: FRect, kind: Kind) -> None:
        theme = frame.theme
        browse = self.context.link(routes.LevelMap(kind.name))
        face(frame, Control(Command.KIND, rect, browse, kind.name, kind.title), Style.CARD)
        inner = inset(rect, 14)
        done = standing(levels(kind.name), self.context.store.progress)
        frame.text(kind.title, cut_top(inner, 24).midleft, HEADING + 1, bold=True, width=inner.w)
        bar(frame, cut_bottom(inner, 6, gap=4), done.share)
        line = cut_bottom(inner, 20)
        frame.text(solved_caption(done) if done.levels else _("Endless"), line.midleft, SMALL, theme.muted)
        stars = frame.text(verbatim(done.stars), line.midright, SMALL, bold=True, anchor="midright")
        frame.star((stars.x - 11, line.centery), 15, is_earned=True)
        self._thumbnails.draw(frame, cut_left(inner, min(inner.h, inner.w * 0.55), gap=12), *sample_board(kind))
        motto = frame.wrapped(kind.motto, inner, BODY if inner.w > 120 else SMALL, theme.muted)
        frame.place(motto, inner.midleft, "midleft")
