"""The lamps round a board, which light up as a combo builds."""

from itertools import pairwise

from pygame import FRect, Vector2

from game.ui.graphics import sprites
from game.ui.graphics.motion import bump
from game.ui.graphics.theme import WHITE, mix, rgb
from game.ui.widgets.frame import Frame

_SPACING = 46
_GLOW = rgb(0xB07A28)
_FLASH_SECONDS = 0.25
_MAT = 10


def _places(rim: FRect, strength: float) -> list[Vector2]:
    """They spread from the middle of the bottom, up both sides, and meet at the top."""
    path = [Vector2(corner) for corner in (rim.midbottom, rim.bottomleft, rim.topleft, rim.midtop)]
    half: list[Vector2] = []
    for start, end in pairwise(path):
        steps = max(1, round(start.distance_to(end) / _SPACING))
        half += [start.lerp(end, step / steps) for step in range(steps)]
    lit = [*half, path[-1]][: round(strength * (len(half) + 1))]
    return [*lit, *(Vector2(2 * rim.centerx - place.x, place.y) for place in lit if place.x < rim.centerx - 1)]


def draw_lights(frame: Frame, strength: float, flashed_at: float) -> None:
    """`strength` goes from 0 to 1. At rest they stand still, so that a resting board needs no frames."""
    flash = bump(frame.motion(flashed_at, _FLASH_SECONDS))
    size = 12 + 4 * (strength == 1) + 2 * round(3 * flash)
    colour = mix(frame.theme.gold, WHITE, round(flash) * 0.6)
    for x, y in _places(frame.board.inflate(2 * _MAT, 2 * _MAT), strength):
        frame.glow((x, y), 64 if strength == 1 else 40, _GLOW)
        frame.polygon(sprites.DIAMOND, (x, y), size + 4, frame.theme.hint)
        frame.polygon(sprites.DIAMOND, (x, y), size, colour)
