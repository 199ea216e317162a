"""How a review speaks of a solve and of its moments."""

from typing import NamedTuple

from game.hints.techniques import TECHNIQUES
from game.play.scoring import clock_text
from game.review.moments import Moment, Review, Sort
from game.ui.graphics.theme import Colour, Theme
from game.words import Words, _


class MomentLook(NamedTuple):
    icon: str
    colour: Colour
    title: Words
    detail: Words


def look_of(moment: Moment, theme: Theme) -> MomentLook:
    technique = TECHNIQUES[moment.technique].title if moment.technique else _("See the steps")
    pause = _("A pause of {time}", time=clock_text(moment.seconds))
    return {
        Sort.BEST: MomentLook("gem", theme.good, _("Your best deduction"), technique),
        Sort.MISTAKE: MomentLook("x", theme.error_text, _("A wrong mark"), _("See what it broke")),
        Sort.STALL: MomentLook("timer", theme.accent, pause, _("See the step that was there")),
        Sort.LEAP: MomentLook("clover", theme.hint_text, _("A bold leap"), _("See the reasoning")),
        Sort.HINT: MomentLook("lightbulb", theme.muted, _("A hint"), technique),
    }[moment.sort]


def verdict_on(review: Review) -> Words:
    """Returns one kind sentence."""
    sorts = [moment.sort for moment in review.moments]
    if not review.reasoned:
        return _("You saw it through, and each step is here to look at.")
    if Sort.MISTAKE in sorts:
        return _("You took a wrong turn, and found your way back.")
    if Sort.HINT in sorts:
        return _("A little help, and the rest was your own work.")
    if Sort.LEAP in sorts:
        return _("No wrong mark, even where you leapt ahead.")
    return _("A clean solve: every mark had its reason.")
