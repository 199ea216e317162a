"""These sizes, tiers and themes are sure to give a puzzle soon, and so may be offered to a player."""

from game.generate.themes import PuzzleTheme, themes_for
from game.rules import rooms
from game.rules.kinds import Kind
from game.rules.tiers import EASY, TIERS

SQUARE_SIDES = (5, 6, 7, 8, 10, 12, 14, 16)
WIDE_SIZES = ((18, 10), (24, 14))
_SMALLEST_THEMED_SIDE = 8
_LARGEST_QUICK_STAR_SIDE = 10
# For each theme and tier, the largest board.
_MOST_CELLS = {
    PuzzleTheme.SYMMETRIC: {"easy": 24 * 14, "medium": 24 * 14, "hard": 18 * 10},
    PuzzleTheme.ONE_NUMBER: {"easy": 8 * 8, "medium": 18 * 10, "hard": 10 * 10},
    PuzzleTheme.GRAND: dict.fromkeys(TIERS[EASY:], 24 * 14),
}


def sizes_for(kind: Kind) -> tuple[tuple[int, int], ...]:
    """Returns columns and rows, from small to large."""
    sizes = [(side, side) for side in SQUARE_SIDES]
    if not kind.uses(rooms.stars_per_line):
        sizes += WIDE_SIZES
    return tuple(size for size in sizes if max(size) <= kind.largest_side)


def _is_large_star_board(kind: Kind, rows: int) -> bool:
    return kind.uses(rooms.stars_per_line) and rows > _LARGEST_QUICK_STAR_SIDE


def tiers_for(kind: Kind, cols: int, rows: int) -> tuple[str, ...]:
    if _is_large_star_board(kind, rows):
        return ("medium", "hard")
    return tuple(tier for tier, side in zip(TIERS, kind.smallest_sides) if side <= min(cols, rows))


def themes_at(kind: Kind, cols: int, rows: int, tier: str) -> tuple[PuzzleTheme, ...]:
    if min(cols, rows) < _SMALLEST_THEMED_SIDE or _is_large_star_board(kind, rows):
        return ()
    return tuple(theme for theme in themes_for(kind) if cols * rows <= _MOST_CELLS[theme].get(tier, 0))
