"""The pictures of the night run: bosses, their tokens, the heart and the flame."""

from functools import lru_cache

from pygame import FRect, Surface

from game.content.chapters import chapters
from game.points import Point
from game.ui.graphics.canvas import Canvas
from game.ui.town import art
from game.ui.town.residents import Resident, resident_of


@lru_cache(maxsize=48)
def night_picture(name: str, height: int, state: str = "") -> Surface:
    return art.picture(f"night/{name}", height, state)


def draw_art(canvas: Canvas, name: str, centre: Point, height: float, state: str = "") -> FRect:
    return canvas.place(night_picture(name, canvas.pixels(height), state), centre)


def resident_at(kind: str, house: int) -> Resident:
    return resident_of(chapters(kind)[house - 1])
