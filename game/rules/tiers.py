"""The words for the five tiers: as a heading, and inside a sentence."""

from game.words import _

TIER_TITLES = {
    "starter": _("Starter"), "easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard"), "expert": _("Expert"),
}  # fmt: skip
TIER_NAMES = {
    "starter": _("starter"), "easy": _("easy"), "medium": _("medium"), "hard": _("hard"), "expert": _("expert"),
}  # fmt: skip
