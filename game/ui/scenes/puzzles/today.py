"""Chooses which of the day's four boards to play."""

from game.modes.daily import Daily, subject_of
from game.rules.kinds import KINDS
from game.rules.tiers import TIER_TITLES
from game.settings import DAILY_KINDS
from game.ui.cards.frames import draw_week
from game.ui.cards.gallery import Thumbnails
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_left, cut_top, inset
from game.ui.graphics.theme import BUTTON, GAP, HEADING, PAD, SMALL
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.pages import Dialog
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _


class TodayScene(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context, 720, 400)
        self._thumbnails = Thumbnails()

    def draw(self, frame: Frame) -> None:
        context = self.context
        daily = Daily.chosen(context.clock.today, context.settings)
        change = context.store.change_settings
        title = _("Today: {subject}", subject=subject_of(daily.day))
        body = self.draw_card(frame, title)
        self._thumbnails.draw_entry(frame, cut_left(body, 280, PAD * 1.5), daily.entry, context.progress)
        kinds = {name: KINDS[name].title for name in DAILY_KINDS}
        choice(
            frame, cut_top(body, BUTTON, GAP * 1.5), Command.KIND, kinds, daily.kind, lambda it: change(daily_kind=it)
        )
        levels = {is_tough: TIER_TITLES[daily._replace(is_tough=is_tough).entry.tier] for is_tough in (False, True)}
        choice(
            frame, cut_top(body, BUTTON, PAD), Command.TIER, levels, daily.is_tough, lambda it: change(tough_daily=it)
        )
        play = Control(Command.PLAY, cut_bottom(body, 52, GAP * 1.5), context.link(Route.DAILY, daily))
        button(frame, play, Style.GOLD, size=HEADING)
        words = _("All four show the same picture.")
        frame.text(words, cut_bottom(body, 20).center, SMALL + 1, frame.theme.muted, anchor="center", width=body.w)
        draw_week(frame, inset(body, GAP / 2), daily.day, context)
