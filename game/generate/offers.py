"""The sizes, tiers and themes that are sure to give a puzzle soon, and so may be offered to a player."""

from game.generate.themes import PuzzleTheme, themes_for
from game.rules import rooms
from game.rules.kinds import Kind
from game.rules.tiers import TIERS

SQUARE_SIDES = (5, 6, 7, 8, 10, 12, 14, 16)
WIDE_SIZES = ((18, 10), (24, 14))
_SMALLEST_THEMED = 8
_LARGEST_QUICK_STARS = 10
# For each theme and tier, the largest board.
_MOST_CELLS = {
    PuzzleTheme.SYMMETRIC: {"easy": 24 * 14, "medium": 24 * 14, "hard": 18 * 10},
    PuzzleTheme.ONE_NUMBER: {"easy": 8 * 8, "medium": 18 * 10, "hard": 10 * 10},
    PuzzleTheme.GRAND: dict.fromkeys(TIERS[1:], 24 * 14),
}


def sizes_for(kind: Kind) -> tuple[tuple[int, int], ...]:
    """As columns and rows, from small to large."""
    wide = () if kind.uses(rooms.stars_per_line) else WIDE_SIZES
    return tuple(size for size in (*zip(SQUARE_SIDES, SQUARE_SIDES), *wide) if max(size) <= kind.largest_side)


def tiers_for(kind: Kind, cols: int, rows: int) -> tuple[str, ...]:
    if kind.uses(rooms.stars_per_line) and rows > _LARGEST_QUICK_STARS:
        return ("medium", "hard")
    return tuple(tier for tier, side in zip(TIERS, kind.smallest_sides) if side <= min(cols, rows))


def themes_at(kind: Kind, cols: int, rows: int, tier: str) -> tuple[PuzzleTheme, ...]:
    if min(cols, rows) < _SMALLEST_THEMED or (kind.uses(rooms.stars_per_line) and rows > _LARGEST_QUICK_STARS):
        return ()
    return tuple(theme for theme in themes_for(kind) if cols * rows <= _MOST_CELLS[theme].get(tier, 0))
