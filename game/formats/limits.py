"""How large an input may be."""

from game.words import _

PUZZLE_BYTES = 1_000_000
LIST_BYTES = 64 * PUZZLE_BYTES
PUZZLE_TOO_LARGE = _("That is too large: the limit for one puzzle is 1 MB.")
LIST_TOO_LARGE = _("That is too large: the limit is 1 MB for one puzzle, and 64 MB for a list.")
