"""The celebration of a tier whose levels are all solved."""

from game.content.packs import EXACT, Entry
from game.progression.pack_standing import standing, tier_levels
from game.progression.picker import fitting_level
from game.rules.kinds import KINDS, kind_title_of
from game.rules.tiers import TIER_NAMES, TIER_TITLES
from game.ui import routes
from game.ui.board.overlays.effects import draw_confetti
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_bottom, cut_top
from game.ui.graphics.theme import BODY
from game.ui.scenes.base.pages import Dialog
from game.ui.sounds import Sound
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _

_TIER_SOLVED = _("You solved all {levels} {tier} {kind} levels, with {stars} of {most} stars.")
_SET_SOLVED = _("You solved all {levels} levels of {kind}, with {stars} of {most} stars.")


class TierScene(Dialog):
    def __init__(self, context: Context, entry: Entry) -> None:
        """`entry` is the level that completed it."""
        super().__init__(context, width=440, height=350)
        self._entry = entry
        self._opened_at = context.clock.now
        context.sound(Sound.FANFARE)

    def _go_on(self) -> None:
        self.context.go(routes.PackLevel(fitting_level(self._entry.kind, self.context.store.progress)))

    def draw(self, frame: Frame) -> None:
        tier = self._entry.tier
        kind = KINDS[self._entry.kind]
        is_exact = self._entry.section == EXACT
        title = _("Set complete!") if is_exact else _("{tier} tier complete!", tier=TIER_TITLES[tier])
        body = self.draw_card(frame, title)
        done = standing(tier_levels(kind.name, self._entry.section), self.context.store.progress)
        frame.icon("trophy", cut_top(body, 120).center, 96, frame.theme.star)
        button(frame, Control(Command.NEXT, cut_bottom(body, 48), self._go_on, label=_("Play on")), Style.GOLD)
        words = (_SET_SOLVED if is_exact else _TIER_SOLVED).filled(
            levels=done.levels, tier=TIER_NAMES[tier], kind=kind_title_of(self._entry.puzzle),
            stars=done.stars, most=3 * done.levels,
        )  # fmt: skip
        frame.paragraph(words, body, BODY + 2, centred=True)
        for burst in range(3):
            draw_confetti(frame, frame.rect, self._opened_at + 0.5 * burst, count=60)
