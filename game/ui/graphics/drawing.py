"""Flat shapes, collected in any units and drawn smooth at any size."""

from collections.abc import Iterable
from io import BytesIO

import pygame
from pygame import FRect, Surface

from game.points import Point
from game.ui.graphics.theme import Colour


def _hex(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def svg_picture(drawing: bytes, size: tuple[int, int]) -> Surface:
    sprite = pygame.image.load_sized_svg(BytesIO(drawing), (max(1, size[0]), max(1, size[1])))
    return sprite.convert(Surface((0, 0), pygame.SRCALPHA))  # SVG's own byte order is slow to draw.


def stretched(points: Iterable[Point], box: FRect) -> list[Point]:
    """Turns points that are shares of a box into places in it."""
    return [(box.x + x * box.w, box.y + y * box.h) for x, y in points]


class Drawing:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._shapes: list[str] = []

    def _fill(self, shape: str, colour: Colour, opacity: float) -> None:
        self._shapes.append(f'<{shape} fill="{_hex(colour)}" opacity="{opacity:.2f}"/>')

    def polygon(self, points: Iterable[Point], colour: Colour, opacity: float = 1) -> None:
        corners = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
        self._fill(f'polygon points="{corners}"', colour, opacity)

    def box(self, rect: FRect, colour: Colour, radius: float = 0, opacity: float = 1) -> None:
        place = f'x="{rect.x:.2f}" y="{rect.y:.2f}" width="{rect.w:.2f}" height="{rect.h:.2f}"'
        self._fill(f'rect {place} rx="{radius:.2f}"', colour, opacity)

    def oval(self, centre: Point, x_radius: float, y_radius: float, colour: Colour, opacity: float = 1) -> None:
        x, y = centre
        self._fill(f'ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{x_radius:.2f}" ry="{y_radius:.2f}"', colour, opacity)

    def diamond(self, centre: Point, reach: float, colour: Colour, opacity: float = 1) -> None:
        x, y = centre
        self.polygon(((x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)), colour, opacity)

    def stroke(self, path: str, colour: Colour, width: float) -> None:
        """`path` is in SVG's notation."""
        style = f'stroke="{_hex(colour)}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
        self._shapes.append(f'<path d="{path}" fill="none" {style}/>')

    def picture(self, scale: float) -> Surface:
        drawing = f'<svg width="{self.width:.2f}" height="{self.height:.2f}">{"".join(self._shapes)}</svg>'
        return svg_picture(drawing.encode(), (round(self.width * scale), round(self.height * scale)))
