"""Chooses the kind, size and tier for endless play."""

from pygame import FRect

from game.hints.ladder import TIERS
from game.rules.kinds import KINDS
from game.rules.tiers import TIER_TITLES
from game.storage.settings import ENDLESS_SIDES
from game.ui import routes
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import centred, cut_top, inset
from game.ui.graphics.theme import BODY, PAD
from game.ui.panels.captions import kind_titles, size_caption
from game.ui.scenes.base.pages import Page
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _


class EndlessScene(Page):
    def __init__(self, context: Context, kind: str) -> None:
        super().__init__(context)
        self._kind = kind

    def _choose_kind(self, kind: str) -> None:
        self._kind = kind

    def _choose_side(self, side: int) -> None:
        self.context.store.change_settings(endless_side=side)

    def _choose_tier(self, tier: str) -> None:
        self.context.store.change_settings(endless_tier=tier)

    def draw(self, frame: Frame) -> None:
        body = self.draw_head(frame, Command.ENDLESS.label, 860)[1]
        card = body.move_to(h=min(body.h, 460))
        frame.card(card)
        inner = inset(card, PAD * 1.5)
        words = _("Fresh puzzles for as long as you like. The next one is made while you play.")
        frame.text(words, cut_top(inner, 24, PAD).midleft, BODY, frame.theme.muted, width=inner.w)
        kind, tier = KINDS[self._kind], self.context.settings.endless_tier
        sizes = {side: size_caption(side, side) for side in ENDLESS_SIDES if side <= kind.largest_side}
        offered = [side for side in sizes if side >= kind.smallest_sides[TIERS.index(tier)]]
        side = min(offered, key=lambda side: abs(side - self.context.settings.endless_side))

        def row(command: Command) -> tuple[Frame, FRect, Command]:
            frame.text(command.label, cut_top(inner, 20).midleft, bold=True)
            return frame, cut_top(inner, 46, PAD * 1.25), command

        choice(*row(Command.KIND), kind_titles(), kind.name, self._choose_kind)
        choice(*row(Command.SIZE), sizes, side, self._choose_side, usable=offered.__contains__)
        choice(*row(Command.TIER), TIER_TITLES, tier, self._choose_tier)
        start = self.context.link(routes.EndlessPuzzle(kind.name, side, tier))
        button(frame, Control(Command.NEXT, centred(inner, 240, 52), start, label=_("Start")), Style.PRIMARY, "play")
