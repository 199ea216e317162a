"""The town's animals, folded from flat shapes."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.points import Point
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.drawing import Drawing
from game.ui.graphics.theme import WHITE, Colour, mix, rgb
from game.ui.town.mosaic import GLASS_LEAD

_WIDTH = 70
_HEIGHT = 100
_MIDDLE = _WIDTH / 2
_CREAM = rgb(0xFFF4DE)
_PINK = rgb(0xF7A8B8)
_BEAK = rgb(0xFFAE33)
_STRAW = rgb(0xEBCB7A)
_HEAD = ((22, 28), (48, 28), (57, 38), (57, 52), (46, 62), (24, 62), (13, 52), (13, 38))


class Pose(Enum):
    STANDING = auto()
    STRIDING = auto()
    WAVING = auto()
    ASLEEP = auto()


class Hat(Enum):
    NONE = auto()
    CAP = auto()
    COOK = auto()
    TOP = auto()
    STRAW = auto()
    POINTED = auto()
    FLOWER = auto()


def _pair(drawing: Drawing, points: tuple[Point, ...], colour: Colour) -> None:
    """Draws a shape on the left, and its image on the right."""
    drawing.polygon(points, colour)
    drawing.polygon([(_WIDTH - x, y) for x, y in points], colour)


def _round_ears(drawing: Drawing, fur: Colour, radius: float) -> None:
    for x in (16, _WIDTH - 16):
        drawing.oval((x, 29), radius, radius, fur)
        drawing.oval((x, 29), radius * 0.55, radius * 0.55, _PINK)


def _nose(drawing: Drawing, colour: Colour = GLASS_LEAD) -> None:
    drawing.polygon(((31.5, 50), (38.5, 50), (35, 54.5)), colour)


def fox(drawing: Drawing, fur: Colour) -> None:
    _pair(drawing, ((12, 40), (11, 12), (30, 29)), fur)
    _pair(drawing, ((15, 31), (15, 20), (24, 29)), GLASS_LEAD)
    drawing.polygon(_HEAD, fur)
    _pair(drawing, ((7, 46), (22, 47), (35, 57), (35, 62), (24, 62)), _CREAM)
    drawing.diamond((35, 55), 3.5, GLASS_LEAD)


def cat(drawing: Drawing, fur: Colour) -> None:
    _pair(drawing, ((13, 40), (14, 17), (30, 29)), fur)
    _pair(drawing, ((17, 32), (17, 24), (24, 29)), _PINK)
    drawing.polygon(_HEAD, fur)
    drawing.stroke("M6 49 L19 51 M7 56 L19 54 M64 49 L51 51 M63 56 L51 54", _CREAM, 1.4)
    _nose(drawing, _PINK)


def rabbit(drawing: Drawing, fur: Colour) -> None:
    _pair(drawing, ((22, 31), (15, 14), (21, 0), (30, 13), (31, 31)), fur)
    _pair(drawing, ((25, 28), (20, 14), (22, 7), (27, 15)), _PINK)
    drawing.polygon(_HEAD, fur)
    _nose(drawing, _PINK)


def bear(drawing: Drawing, fur: Colour) -> None:
    _round_ears(drawing, fur, 7.5)
    drawing.polygon(_HEAD, fur)
    drawing.oval((35, 54), 9, 7, _CREAM)
    _nose(drawing)


def mouse(drawing: Drawing, fur: Colour) -> None:
    _round_ears(drawing, fur, 13)
    drawing.polygon(_HEAD, fur)
    drawing.diamond((35, 54), 3.5, _PINK)


def owl(drawing: Drawing, fur: Colour) -> None:
    _pair(drawing, ((13, 40), (9, 20), (32, 29)), fur)
    drawing.polygon(_HEAD, fur)
    for x in (26, 44):
        drawing.diamond((x, 44), 10.5, _CREAM)
    drawing.polygon(((31, 50), (39, 50), (35, 59)), _BEAK)


def frog(drawing: Drawing, fur: Colour) -> None:
    for x in (24, 46):
        drawing.oval((x, 36), 11, 12, fur)
    drawing.polygon(((9, 46), (16, 38), (54, 38), (61, 46), (61, 53), (50, 62), (20, 62), (9, 53)), fur)
    for x in (26, 44):
        drawing.oval((x, 42), 6.5, 7, _CREAM)
    drawing.stroke("M24 53 Q35 60 46 53", GLASS_LEAD, 1.8)


def bird(drawing: Drawing, fur: Colour) -> None:
    drawing.polygon(((30, 30), (27, 17), (35, 24), (39, 14), (42, 30)), fur)
    drawing.polygon(_HEAD, fur)
    _pair(drawing, ((18, 42), (26, 35), (35, 44), (35, 62), (25, 62), (18, 54)), _CREAM)
    drawing.polygon(((29, 51), (35, 47), (43, 51), (35, 57)), _BEAK)


def deer(drawing: Drawing, fur: Colour) -> None:
    drawing.stroke("M26 29 L20 8 M23 19 L13 15 M44 29 L50 8 M47 19 L57 15", _STRAW, 3)
    _pair(drawing, ((16, 40), (2, 31), (19, 31)), fur)
    drawing.polygon(_HEAD, fur)
    drawing.polygon(((35, 45), (44, 62), (26, 62)), _CREAM)
    drawing.diamond((35, 55), 3.5, GLASS_LEAD)


def tanuki(drawing: Drawing, fur: Colour) -> None:
    _pair(drawing, ((13, 38), (13, 24), (19, 20), (28, 29)), mix(fur, GLASS_LEAD, 0.5))
    drawing.polygon(_HEAD, fur)
    _pair(drawing, ((13, 48), (23, 37), (33, 44), (24, 55)), _CREAM)
    _nose(drawing)


class Figure(NamedTuple):
    draw_head: Callable[[Drawing, Colour], None]
    fur: int
    coat: int
    hat: Hat = Hat.NONE


def _draw_hat(drawing: Drawing, hat: Hat, colour: Colour) -> None:
    match hat:
        case Hat.CAP:
            drawing.polygon(((20, 32), (25, 21), (45, 21), (50, 28), (62, 32)), colour)
        case Hat.COOK:
            drawing.box(FRect(24, 19, 22, 12), WHITE)
            for x in (24, 35, 46):
                drawing.oval((x, 16), 8, 8, WHITE)
        case Hat.TOP:
            drawing.box(FRect(25, 10, 20, 19), GLASS_LEAD, radius=2)
            drawing.box(FRect(25, 22, 20, 5), colour)
            drawing.box(FRect(18, 27, 34, 4), GLASS_LEAD, radius=2)
        case Hat.STRAW:
            drawing.polygon(((4, 33), (35, 15), (66, 33)), _STRAW)
        case Hat.POINTED:
            drawing.polygon(((20, 31), (40, 3), (50, 31)), colour)
            drawing.diamond((40, 5), 5, _BEAK)
        case Hat.FLOWER:
            drawing.diamond((49, 29), 8, _PINK)
            drawing.diamond((49, 29), 3, _BEAK)


def _draw_body(drawing: Drawing, fur: Colour, coat: Colour, pose: Pose) -> None:
    spread = 5 if pose is Pose.STRIDING else 0
    hand = "63 52" if pose is Pose.WAVING else f"{55 + spread / 2} 79"
    drawing.polygon(((22, 86), (3, 70), (6, 88), (20, 91)), fur)  # The tail.
    drawing.stroke(f"M29 86 L{29 - spread} 96 M41 86 L{41 + spread} 96", mix(fur, GLASS_LEAD, 0.45), 6.5)
    drawing.stroke(f"M25 66 L{16 - spread / 2} 79 M45 66 L{hand}", fur, 6)
    drawing.polygon(((25, 59), (45, 59), (53, 89), (17, 89)), coat)
    drawing.polygon(((_MIDDLE, 59), (45, 59), (53, 89), (_MIDDLE, 89)), GLASS_LEAD, opacity=0.14)
    drawing.polygon(((24, 60), (46, 60), (_MIDDLE, 72)), mix(coat, WHITE, 0.7))


@lru_cache(maxsize=72)
def _picture(figure: Figure, height: int, pose: Pose, faces_left: bool) -> Surface:
    drawing = Drawing(_WIDTH, _HEIGHT)
    fur = rgb(figure.fur)
    _draw_body(drawing, fur, rgb(figure.coat), pose)
    figure.draw_head(drawing, fur)
    for x in (27, 45):
        if pose is Pose.ASLEEP:
            drawing.stroke(f"M{x - 4} 43 Q{x} 48 {x + 4} 43", GLASS_LEAD, 1.8)
        else:
            drawing.oval((x, 43), 3, 3.8, GLASS_LEAD)
            drawing.oval((x - 0.9, 41.6), 1.1, 1.1, WHITE)
    _draw_hat(drawing, figure.hat, rgb(figure.coat))
    if pose is Pose.ASLEEP:
        drawing.stroke("M56 12 H62 L56 19 H62 M63 3 H67 L63 8 H67", _CREAM, 1.5)
    return pygame.transform.flip(drawing.picture(height / _HEIGHT), faces_left, False)


def draw_figure(
    canvas: Canvas, figure: Figure, feet: Point, height: float, pose: Pose = Pose.STANDING, faces_left: bool = False
) -> FRect:
    return canvas.place(_picture(figure, max(1, canvas.pixels(height)), pose, faces_left), feet, "midbottom")
