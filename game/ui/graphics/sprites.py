"""Icons and smooth shapes as cached surfaces. All sizes are in pixels."""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from io import BytesIO

import pygame
from pygame import Surface

from game.data import ASSETS
from game.points import Point
from game.ui.graphics import lettering
from game.ui.graphics.theme import Colour

_WIDEST = 8  # In heights. SDL fits a drawing into a box, of which only the height is to count.


def svg_picture(drawing: str, height: int) -> Surface:
    height = max(1, height)
    sprite = pygame.image.load_sized_svg(BytesIO(drawing.encode()), (_WIDEST * height, height))
    return sprite.convert(Surface((0, 0), pygame.SRCALPHA))  # SVG's own byte order is slow to draw.


@lru_cache(maxsize=96)
def _white_icon(name: str, size: int) -> Surface:
    drawing = (ASSETS / "icons" / f"{name}.svg").read_text("utf-8").replace("currentColor", "#ffffff")
    return svg_picture(drawing, size)


@lru_cache(maxsize=128)
def icon(name: str, size: int, colour: Colour, mirrored: bool = False) -> Surface:
    sprite = pygame.transform.flip(_white_icon(name, size), mirrored, False)
    sprite.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return sprite


@lru_cache(maxsize=2)
def logo(size: int) -> Surface:
    return pygame.image.load_sized_svg(ASSETS / "icon.svg", (size, size))


@lru_cache(maxsize=2)
def wordmark(size: int) -> Surface:
    """`size` is that of its letters, as for text."""
    return svg_picture((ASSETS / "wordmark.svg").read_text("utf-8"), round(1.6 * size))


@cache
def _white_glow() -> Surface:
    sheet = Surface((64, 64))
    reach = 32
    for radius in range(reach, 0, -1):
        level = round(255 * (1 - radius / reach) ** 2)
        pygame.draw.circle(sheet, (level, level, level), (reach, reach), radius)
    return sheet


@lru_cache(maxsize=24)
def glow(size: int, colour: Colour) -> Surface:
    """Returns a round light, which is to be added to what is under it."""
    sheet = pygame.transform.smoothscale(_white_glow(), (size, size))
    sheet.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return sheet


@lru_cache(maxsize=24)
def outlined(words: str, size: int, colour: Colour, rim: Colour) -> Surface:
    """The outline is the text's mask, widened by a tall pen, so that it is a shadow too."""
    front = lettering.text(words, size, colour, bold=True)
    width = 1 + size // 14
    # A mask has hard edges, so it is made at twice the size and shrunk.
    pen = pygame.mask.from_surface(pygame.transform.scale(disc(4 * width, rim), (4 * width + 1, 6 * width + 1)))
    widened = pygame.mask.from_surface(pygame.transform.scale_by(front, 2)).convolve(pen)
    sheet = pygame.transform.smoothscale_by(widened.to_surface(setcolor=rim, unsetcolor=(*rim, 0)), 0.5)
    sheet.blit(front, (width, width))
    return sheet


def smooth(size: int, colour: Colour, draw: Callable[[Surface, int], object]) -> Surface:
    """Returns a square that `draw` has filled at a larger size, so that its edges are smooth once shrunk."""
    large = max(1, size) * (4 if size < 100 else 2)
    sheet = Surface((large, large), pygame.SRCALPHA)
    sheet.fill((*colour, 0))
    draw(sheet, large)
    return pygame.transform.smoothscale(sheet, (size, size))


@lru_cache(maxsize=128)
def disc(size: int, colour: Colour, ring: int = 0) -> Surface:
    """With `ring`, only a rim of that width is drawn."""

    def draw(sheet: Surface, side: int) -> None:
        pygame.draw.circle(sheet, colour, (side / 2, side / 2), side / 2, ring * side // max(1, size))

    return smooth(size, colour, draw)


@lru_cache(maxsize=128)
def polygon(size: int, colour: Colour, points: Sequence[Point]) -> Surface:
    """The points are in shares of the square's side."""

    def draw(sheet: Surface, side: int) -> None:
        pygame.draw.polygon(sheet, colour, [(round(x * (side - 1)), round(y * (side - 1))) for x, y in points])

    return smooth(size, colour, draw)


DIAMOND = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))
SPARKLE = ((0.5, 0), (0.6, 0.4), (1, 0.5), (0.6, 0.6), (0.5, 1), (0.4, 0.6), (0, 0.5), (0.4, 0.4))
STAR = tuple(  # Its five tips alternate with the notches between them.
    (0.5 + reach * math.sin(at * math.pi / 5), 0.54 - reach * math.cos(at * math.pi / 5))
    for at, reach in enumerate((0.52, 0.25) * 5)
)


@lru_cache(maxsize=8)
def veil(size: int, colour: Colour, alpha: int) -> Surface:
    """Returns a see-through square of one colour."""
    sheet = Surface((size, size), pygame.SRCALPHA)
    sheet.fill((*colour, alpha))
    return sheet


def png_bytes(picture: Surface) -> bytes:
    file = BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def blit_centred(target: Surface, sprite: Surface, centre: Point) -> None:
    target.blit(sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)))


def rounded(target: Surface, rect: pygame.Rect, colour: Colour, radius: int) -> None:
    """Draws a box with smooth corners, at the cost of a plain fill."""
    radius = max(0, min(radius, rect.w // 2, rect.h // 2))
    corners = disc(2 * radius, colour)
    for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
        for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
            target.blit(corners, (x, y), (from_x, from_y, radius, radius))
    fill(target, colour, rect.inflate(0, -2 * radius))
    for y in (rect.top, rect.bottom - radius):
        fill(target, colour, pygame.Rect(rect.x + radius, y, rect.w - 2 * radius, radius))


def fill(target: Surface, colour: Colour, rect: pygame.Rect) -> None:
    # Surface.fill shifts a box that starts above or left of the surface instead of cutting it.
    target.fill(colour, rect.clip(target.get_rect()))
