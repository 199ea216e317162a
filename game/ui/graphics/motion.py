"""The curves that motions follow. Each takes a share from 0 to 1."""

import math

NEVER = -math.inf


def eased(share: float) -> float:
    return 1 - (1 - share) ** 3


def sprung(share: float) -> float:
    """It overshoots a little, and settles."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def bump(share: float) -> float:
    """Up to 1 and back."""
    return math.sin(share * math.pi) if share < 1 else 0
