"""The curves that motions follow. Each takes a share from 0 to 1."""

import math

NEVER = -math.inf  # The start of a motion that has not been set off, and so counts as over.


def eased(share: float) -> float:
    """It starts fast, and slows to a stop."""
    return 1 - (1 - share) ** 3


def sprung(share: float) -> float:
    """It overshoots a little, and settles."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def bump(share: float) -> float:
    """It goes up to 1 and back to 0."""
    return math.sin(share * math.pi) if share < 1 else 0
