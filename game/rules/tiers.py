"""The five tiers, and their words: as a heading, and inside a sentence."""

from game.words import _

TIERS = ("starter", "easy", "medium", "hard", "expert")
STARTER, EASY, MEDIUM, HARD, EXPERT = range(len(TIERS))  # The places in `TIERS`.
TIER_TITLES = {
    "starter": _("Starter"), "easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard"), "expert": _("Expert"),
}  # fmt: skip
TIER_NAMES = {
    "starter": _("starter"), "easy": _("easy"), "medium": _("medium"), "hard": _("hard"), "expert": _("expert"),
}  # fmt: skip
