"""A picture with four dots that the player drags to the corners of a board."""

import math
from functools import lru_cache, partial

import pygame
from pygame import FRect, Surface

from game.points import Point
from game.ui.commands import Command
from game.ui.graphics import sprites
from game.ui.graphics.layout import inset
from game.ui.graphics.theme import WHITE
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.workshop.photos.reading import Corners, Pixels

_DOT = 26
_GRIP = 44  # The side of the square in which a dot can be taken.
_FIRST_CORNERS: Corners = ((0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8))


@lru_cache(maxsize=2)
def scaled(pixels: Pixels, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(pygame.image.frombytes(pixels.rgb, pixels.size, "RGB"), size)


class CornerPicker:
    def __init__(self, picture: Pixels, corners: Corners = _FIRST_CORNERS) -> None:
        self._picture = picture
        self._dots = list(corners)

    @property
    def corners(self) -> Corners:
        """They go clockwise from the top left, wherever the player has put each dot."""
        middle_x, middle_y = (sum(values) / 4 for values in zip(*self._dots))
        clockwise = sorted(self._dots, key=lambda dot: math.atan2(dot[1] - middle_y, dot[0] - middle_x))
        first = clockwise.index(min(clockwise, key=sum))
        return tuple(clockwise[first:] + clockwise[:first])

    def _move(self, dot: int, area: FRect, point: Point) -> None:
        x, y = point
        self._dots[dot] = min(max((x - area.x) / area.w, 0), 1), min(max((y - area.y) / area.h, 0), 1)

    def draw(self, frame: Frame, rect: FRect) -> None:
        area = FRect((0, 0), self._picture.size).fit(inset(rect, _DOT / 2))
        size = max(frame.pixels(area.w), 1), max(frame.pixels(area.h), 1)
        area = frame.place(scaled(self._picture, size), rect.center)
        colour = frame.theme.hint

        def on_screen(dot: Point) -> Point:
            return area.x + dot[0] * area.w, area.y + dot[1] * area.h

        outline = [frame.pixel_point(on_screen(corner)) for corner in self.corners]
        pygame.draw.lines(frame.surface, colour, True, outline, max(frame.pixels(2), 1))
        for number, dot in enumerate(map(on_screen, self._dots)):
            grip = FRect(0, 0, _GRIP, _GRIP).move_to(center=dot)
            frame.controls.append(Control(Command.CORNER, grip, None, number, drag=partial(self._move, number, area)))
            side = frame.pixels(_DOT * (1.25 if grip.collidepoint(frame.pointer) else 1))
            # It is a ring, so that the corner under it stays in view.
            frame.place(sprites.disc(side + 4, WHITE, frame.pixels(5) + 4), dot)
            frame.place(sprites.disc(side, colour, frame.pixels(5)), dot)
