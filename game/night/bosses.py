"""The bosses. Each has a picture and a token of its name in `assets/town/night/`."""

from enum import Enum, auto
from typing import NamedTuple

from game.words import Words, _


class Harm(Enum):
    HIDES_A_NUMBER = auto()
    DRINKS = auto()
    LULLS = auto()
    BARS_THE_CREW = auto()
    FREEZES = auto()
    STEALS = auto()


class Boss(NamedTuple):
    name: Words
    threat: Words
    harm: Harm


BOSSES = {
    "fog": Boss(_("Old Fog"), _("Hides numbers."), Harm.HIDES_A_NUMBER),
    "moth": Boss(_("The Moth"), _("Her moths drink your light and your points."), Harm.DRINKS),
    "sandman": Boss(_("The Sandman"), _("Sings your crew to sleep."), Harm.LULLS),
    "spider": Boss(_("The Spider"), _("Your crew cannot enter her webs."), Harm.BARS_THE_CREW),
    "frost": Boss(_("The Frost Imp"), _("Nobody can play on his ice."), Harm.FREEZES),
    "magpie": Boss(_("The Magpie"), _("Steals your points."), Harm.STEALS),
}
