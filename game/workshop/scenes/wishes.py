"""The numbers and the tier that the editor's suggestions keep to."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.tiers import TIER_TITLES
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_left, cut_top, table
from game.ui.graphics.theme import BUTTON, GAP, SMALL
from game.ui.scene import Context
from game.ui.scenes.base.pages import Dialog
from game.ui.widgets.buttons import Style, button, choice, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, pgettext, verbatim
from game.workshop.editing.draft import Draft
from game.workshop.editing.wishes import Wishes, wishable_numbers
from game.workshop.scenes.draft_saving import save_change

_ANY = pgettext("number or tier", "Any")


def wishes_caption(wishes: Wishes) -> Words:
    numbers = _("Only {numbers}", numbers=", ".join(map(str, wishes.numbers)))
    if not wishes.tier:
        return numbers if wishes.numbers else Command.WISHES.label
    tier = TIER_TITLES[wishes.tier]
    return verbatim(f"{numbers} · {tier}") if wishes.numbers else tier


class WishesScene(Dialog):
    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(context, 640, 300)
        self._draft = draft

    def _wish(self, wishes: Wishes) -> None:
        self._draft.wishes = wishes
        save_change(self.context, self._draft)

    def _choose_tier(self, tier: str) -> None:
        self._wish(replace(self._draft.wishes, tier=tier))

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, Command.WISHES.label)
        button(frame, Control(Command.NEXT, cut_bottom(body, 46), self.back, label=_("Draw")), Style.PRIMARY, "pencil")

        def row(heading: Words) -> FRect:
            frame.text(heading, cut_top(body, 18, 4).midleft, SMALL, frame.theme.muted, bold=True)
            return cut_top(body, BUTTON, GAP * 2)

        self._draw_numbers(frame, row(_("Suggestions use only these numbers")))
        tiers = {"": _ANY, **TIER_TITLES}
        tier = self._draft.wishes.tier
        choice(frame, row(_("They lead towards this tier")), Command.TIER, tiers, tier, self._choose_tier)

    def _draw_numbers(self, frame: Frame, rect: FRect) -> None:
        wishes = self._draft.wishes
        numbers = wishable_numbers(self._draft.puzzle)

        def switch(place: FRect, number: int | None, label: Words, then: Wishes, is_on: bool) -> None:
            control = Control(Command.WISHED_NUMBER, place, partial(self._wish, then), number, label)
            ink = face(frame, control, Style.PRIMARY if is_on else Style.PLAIN)
            frame.text(label, place.center, colour=ink, bold=True, anchor="center", width=place.w - GAP)

        switch(cut_left(rect, 95, GAP * 0.75), None, _ANY, replace(wishes, numbers=()), not wishes.numbers)
        for number, place in zip(numbers, table(rect, len(numbers), gap=GAP * 0.75)):
            switch(place, number, verbatim(str(number)), wishes.toggled(number), number in wishes.numbers)
