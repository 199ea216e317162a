"""The badges, and the skins and tunes that stars unlock."""

from functools import partial

from pygame import FRect

from game.progression.rewards import SKINS, TUNES, Badge, Unlock, badge_counts, stars_of
from game.rules.kinds import KINDS
from game.ui.board.picture import thumbnail
from game.ui.board.rule_cards import sample_board
from game.ui.captions import share_caption
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows_of, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, SMALL, skinned
from game.ui.scenes.base.pages import Page
from game.ui.widgets.buttons import Style, choice, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.ui.widgets.medal import draw_medal
from game.ui.widgets.picture_cache import PictureCache
from game.words import _, verbatim

_TABS = {"unlocks": _("Skins and tunes"), "badges": _("Badges")}


class RewardsScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._counts = badge_counts(context.store.progress)
        self._stars = stars_of(context.store.progress)
        self._pictures = PictureCache(2 * len(SKINS))
        self._tab = "unlocks"

    def _open(self, tab: str) -> None:
        self._tab = tab

    def update(self) -> None:
        """A tune is heard as soon as it is chosen."""
        self.tune = self.context.settings.tune

    def draw(self, frame: Frame) -> None:
        head, body = self.draw_head(frame, Command.REWARDS.label)
        choice(frame, cut_right(head, 340), Command.TAB, _TABS, self._tab, self._open, Style.NIGHT)
        frame.star(cut_left(head, 28, gap=4).center, 26, is_earned=True)
        frame.text(verbatim(self._stars), head.midleft, HEADING + 3, frame.theme.gold, bold=True)
        if self._tab == "badges":
            for (badge, count), rect in zip(self._counts.items(), rows_of(body, len(self._counts), 6, GAP * 1.25)):
                self._draw_badge(frame, rect, badge, count)
        else:
            self._draw_unlocks(frame, body)

    def _draw_unlocks(self, frame: Frame, body: FRect) -> None:
        tunes = cut_bottom(body, 104, PAD)
        settings = self.context.settings
        for command, space in ((Command.SKIN, body), (Command.TUNE, tunes)):
            frame.text(command.label, cut_top(space, 24).midleft, HEADING, frame.theme.on_sky, bold=True)
        for skin, rect in zip(SKINS, rows_of(body, len(SKINS), 2, PAD)):
            place = self._draw_unlock(frame, rect, Command.SKIN, "skin", skin, settings.skin)
            self._draw_skin(frame, place, skin)
        for tune, rect in zip(TUNES, table(tunes, len(TUNES), gap=PAD)):
            place = self._draw_unlock(frame, rect, Command.TUNE, "tune", tune, settings.tune)
            colour = frame.theme.accent if tune.stars <= self._stars else frame.theme.muted
            frame.icon("music", place.center, 22, colour)

    def _draw_unlock(
        self, frame: Frame, rect: FRect, command: Command, setting: str, unlock: Unlock, chosen: str
    ) -> FRect:
        """Draws the card of a skin or a tune, and returns the space for its picture."""
        theme = frame.theme
        is_open = unlock.stars <= self._stars
        is_chosen = unlock.name == chosen
        choose = partial(self.context.store.change_settings, **{setting: unlock.name}) if is_open else None
        if is_chosen:
            frame.box(rect.inflate(8, 10).move(0, 1), theme.gold, radius=18)
        face(frame, Control(command, rect, choose, unlock.name, unlock.title), Style.CARD)
        inner = inset(rect, GAP * 1.25)
        line = cut_bottom(inner, 20, gap=4)
        if is_chosen:
            frame.icon("check", cut_right(line, 20).center, 20, theme.good)
        elif not is_open:
            cut_right(
                line, frame.text(verbatim(unlock.stars), line.midright, BODY, bold=True, anchor="midright").w, gap=2
            )
            frame.star(cut_right(line, 16, gap=2).center, 16, is_earned=True)
            frame.icon("lock", cut_right(line, 16).center, 15, theme.muted)
        ink = theme.text if is_open else theme.muted
        frame.text(unlock.title, line.midleft, BODY + 1, ink, bold=True, width=line.w)
        return inner

    def _draw_skin(self, frame: Frame, rect: FRect, skin: Unlock) -> None:
        # High contrast takes no skin, so the skins are shown as the dark theme has them.
        theme = skinned("dark" if frame.theme.is_high_contrast else self.context.settings.theme, skin.name)
        side = min(rect.h, rect.w / 2 - 4)
        for kind, place in zip(KINDS.values(), table(centred(rect, 2 * side + GAP, side), 2)):
            frame.box(place, theme.mat, radius=8)
            wanted = *sample_board(kind), frame.pixel_rect(inset(place, 5)).size, theme
            if picture := self._pictures.get(frame, wanted, partial(thumbnail, *wanted)):
                frame.place(picture, place.center)

    def _draw_badge(self, frame: Frame, rect: FRect, badge: Badge, count: int) -> None:
        theme = frame.theme
        inner = inset(rect, GAP)
        is_earned = count == badge.goal
        frame.card(rect)
        size = min(inner.h, inner.w * 0.26)
        draw_medal(frame, cut_left(inner, size, gap=6).center, size, badge.icon, is_earned)
        inner = centred(inner, inner.w, 66)
        ink = theme.text if is_earned else theme.muted
        frame.text(badge.title, cut_top(inner, 18, gap=1).midleft, BODY + 1, ink, bold=True, width=inner.w)
        if not is_earned and badge.goal > 1:
            line = cut_bottom(inner, 10, gap=0)
            written = frame.text(share_caption(count, badge.goal), line.midright, 10, ink, anchor="midright")
            cut_right(line, written.w, gap=4)
            bar(frame, line.inflate(0, -5), count / badge.goal)
        frame.paragraph(badge.feat, inner, SMALL, theme.muted)
