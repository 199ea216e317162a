"""The outlines of roofs."""

from game.points import Point

Outline = tuple[Point, ...]  # In shares of a box whose bottom lies on the walls.


def _mirrored(*half: Point) -> Outline:
    """Completes an outline from its left half."""
    return *half, *((1 - x, y) for x, y in reversed(half))


GABLE = _mirrored((0, 1), (0.5, 0))
STEEPLE = _mirrored((0, 1), (0.14, 0.58), (0.36, 0.58), (0.5, 0))
HIPPED = _mirrored((0, 1), (0.22, 0.3))
FLARED = _mirrored((0.05, 1), (0, 0.74), (0.14, 0.76), (0.3, 0.3), (0.26, 0.12), (0.36, 0.2))
TIERED = _mirrored((0.05, 1), (0, 0.78), (0.14, 0.8), (0.3, 0.52), (0.3, 0.44), (0.2, 0.3), (0.34, 0.3), (0.5, 0))
CROOKED = ((0, 1), (0.1, 0.5), (0.3, 0.62), (0.58, 0), (0.8, 0.66), (0.92, 0.6), (1, 1))
LEANING = ((0, 1), (0.06, 0.05), (0.4, 0.45), (0.46, 0.25), (1, 1))
THATCH = _mirrored((0, 1), (0.06, 0.68), (0.2, 0.36), (0.36, 0.22))
STEPPED = _mirrored((0.02, 1), (0.02, 0.7), (0.18, 0.7), (0.18, 0.42), (0.34, 0.42), (0.34, 0.14))
TWIN = _mirrored((0, 1), (0.25, 0.1), (0.5, 0.8))
DOME = _mirrored((0, 1), (0.04, 0.8), (0.2, 0.8), (0.23, 0.5), (0.32, 0.24), (0.44, 0.12), (0.485, 0.12), (0.5, 0))
SPIRES = _mirrored((0, 1), (0.12, 0.3), (0.24, 0.78), (0.36, 0.78), (0.5, 0))
TENT = _mirrored((0, 1), (0.24, 0.72), (0.42, 0.36), (0.5, 0))
MANSARD = _mirrored((0.02, 1), (0.12, 0.36), (0.5, 0.12))
HORNED = _mirrored((0, 1), (0.2, 0.4), (0.14, 0.06), (0.26, 0.3))
SALTBOX = ((0, 1), (0.66, 0.02), (1, 1))
SAWTOOTH = ((0.03, 1), (0.34, 0.3), (0.34, 0.7), (0.65, 0.16), (0.65, 0.6), (0.96, 0.02), (0.96, 1))
