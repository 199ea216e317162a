"""A player's level in one kind. It lies on the difficulty scale, and each first win moves it like a staircase."""

import math
from dataclasses import dataclass

HIGHEST_LEVEL = 100
_STEADY_PACE = 0.85  # As a share of par. A player who is this quick is at the right level.
_POINTS_FOR_HALF_THE_TIME = 12
_LEAST_UNAIDED_MARGIN = 2  # A slow win without help is still a win, so it leads gently upwards.
_LARGEST_MARGIN = 18
_COST_OF_HELP = 6
_COST_OF_GIVING_UP = 15
_RISE = 0.8  # The shares of the way that the level goes towards what a win has shown.
_FALL = 0.5
_LONGEST_FALL = 8


@dataclass(frozen=True, order=True)
class Rating:
    boards: int = 0  # Of two ratings, the one that has seen more boards counts.
    level: float = 0.0
    good_run: int = 0  # How many of the latest wins went well, in a row.

    def after(self, difficulty: float, margin: float) -> "Rating":
        """An easy win never lowers the level, and a struggle with a hard board never raises it."""
        gap = difficulty + margin - self.level
        if margin >= 0:
            level = self.level + _RISE * max(0, gap)
            good_run = self.good_run + 1
        else:
            level = self.level + max(-_LONGEST_FALL, _FALL * min(0, gap))
            good_run = 0
        return Rating(self.boards + 1, round(max(0, min(HIGHEST_LEVEL, level)), 1), good_run)


def margin_of(seconds: float, par: float, is_unaided: bool, is_own_work: bool) -> float:
    """Says how much harder a board the player could have taken. It is negative if this one was too hard."""
    if not is_own_work:
        return -_COST_OF_GIVING_UP
    pace = max(1, seconds) / par if par else 1
    margin = min(_LARGEST_MARGIN, _POINTS_FOR_HALF_THE_TIME * math.log2(_STEADY_PACE / pace))
    if is_unaided:
        return max(_LEAST_UNAIDED_MARGIN, margin)
    return max(-_COST_OF_GIVING_UP, margin - _COST_OF_HELP)
