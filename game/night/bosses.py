"""The bosses. Each has a picture and a token of its name in `assets/town/night/`."""

from enum import Enum, auto
from typing import NamedTuple

from game.night.run import NightRun
from game.words import Words, _


class Harm(Enum):
    HIDES_A_NUMBER = auto()
    DRINKS = auto()
    LULLS = auto()
    BARS_THE_CREW = auto()
    FREEZES = auto()
    STEALS = auto()


class Charm(Enum):
    """A beaten boss leaves one, which works for the rest of the run."""

    FAR_SIGHT = _("Your crew sees twice as far")
    MENDING = _("A chain of 6 mends a heart")
    DEEP_REST = _("Your crew rests twice as fast")
    TANGLE = _("Bosses strike far less often")
    COOL_HEAD = _("Each board forgives three slips")
    HOARD = _("Every piece pays tenfold")


class Boss(NamedTuple):
    name: Words
    threat: Words
    harm: Harm
    charm: Charm


BOSSES = {
    "fog": Boss(_("Old Fog"), _("Hides numbers."), Harm.HIDES_A_NUMBER, Charm.FAR_SIGHT),
    "moth": Boss(_("The Moth"), _("Her moths drink your light and your points."), Harm.DRINKS, Charm.MENDING),
    "sandman": Boss(_("The Sandman"), _("Sings your crew to sleep."), Harm.LULLS, Charm.DEEP_REST),
    "spider": Boss(_("The Spider"), _("Your crew cannot enter her webs."), Harm.BARS_THE_CREW, Charm.TANGLE),
    "frost": Boss(_("The Frost Imp"), _("Nobody can play on his ice."), Harm.FREEZES, Charm.COOL_HEAD),
    "magpie": Boss(_("The Magpie"), _("Steals your points."), Harm.STEALS, Charm.HOARD),
}


def holds(run: NightRun, charm: Charm) -> bool:
    return any(BOSSES[boss].charm is charm for boss in run.charms)
