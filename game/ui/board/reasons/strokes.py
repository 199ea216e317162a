"""Smooth thick lines, arrows and fills, in pixels."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.graphics import sprites
from game.ui.graphics.theme import WHITE, Colour


def solid(surface: Surface, colour: Colour, points: Sequence[Vector2]) -> None:
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


def tint(surface: Surface, colour: Colour, points: Sequence[Vector2], paper: Colour) -> None:
    """Colours only the bare paper in a polygon, so that whatever lies on it stays as it is."""
    xs = [point.x for point in points]
    ys = [point.y for point in points]
    box = Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2).clip(surface.get_clip())
    if box:
        sheet = Surface(box.size, pygame.SRCALPHA)
        pygame.draw.polygon(sheet, colour, [point - box.topleft for point in points])
        bare = pygame.mask.from_threshold(surface.subsurface(box), paper, (12, 12, 12, 255))
        surface.blit(bare.to_surface(setsurface=sheet, unsetcolor=(0, 0, 0, 0)), box)


def _line(surface: Surface, colour: Colour, points: Sequence[Vector2], width: float) -> None:
    for start, end in pairwise(points):
        if start != end:
            across = (end - start).normalize().rotate(90) * max(0.2, width - 1) / 2
            solid(surface, colour, [start + across, end + across, end - across, start - across])
    for point in points:
        pygame.draw.aacircle(surface, colour, point, width / 2)


def line(surface: Surface, colour: Colour, points: Sequence[Vector2], width: float, head: float = 0) -> None:
    """`head` is the length of an arrowhead at its end. A white halo lets the line read on black cells too."""
    tip = points[-1]
    way = (points[-1] - points[-2]).normalize()
    shaft = [*points[:-1], tip - way * head * 0.8]
    for ink, extra in ((WHITE, 1), (colour, 0)):
        _line(surface, ink, shaft, width + 2 * extra)
        if head:
            base = tip - way * (head + extra)
            wing = way.rotate(90) * (head * 0.55 + 1.5 * extra)
            solid(surface, ink, [tip + way * 2 * extra, base + wing, base - wing])


def dot(surface: Surface, colour: Colour, centre: Vector2, side: float) -> None:
    for ink, size in ((WHITE, round(side) + 2), (colour, round(side))):
        sprites.blit_centred(surface, sprites.disc(size, ink), (centre.x, centre.y))
