"""What scenes draw on. They lay out in units, and the canvas turns those into pixels."""

import math

import pygame
from pygame import FRect, Rect, Surface

from game.points import Point
from game.ui.graphics import lettering, sprites
from game.ui.graphics.theme import BODY, Colour, Theme
from game.words import Words

SMALLEST_LAYOUT = (800, 600)
LOW_LAYOUT = 480  # The height that is enough for a board.
_ROOMY_LAYOUT = (1200, 750)
_SMALLEST_TEXT = 9
_MOST_LINE_GROWTH = 1.2  # A single line has no room to grow by more.
_CARD_RADIUS = 14


def _largest_unit(window: tuple[int, int], layout: tuple[int, int]) -> float:
    return min(window[0] / layout[0], window[1] / layout[1])


def unit_for(size: tuple[int, int], scale: float, least_height: int) -> tuple[float, float]:
    """Returns the pixels to a unit, and the factor by which text is larger still.

    A large window has larger units, but no layout may overflow. What that takes off the scale goes to the text.
    """
    wanted = max(1, _largest_unit(size, _ROOMY_LAYOUT)) * scale
    unit = min(wanted, _largest_unit(size, (SMALLEST_LAYOUT[0], least_height)))
    return unit, max(1, min(scale, wanted / unit))


class Screen:
    """A screen knows the window's size in units, and converts between units and pixels."""

    def __init__(self, size: tuple[int, int], unit: float) -> None:
        self.unit = unit
        self.rect = FRect(0, 0, size[0] / unit, size[1] / unit)

    def pixels(self, length: float) -> int:
        return round(length * self.unit)

    def pixel_point(self, point: Point) -> tuple[int, int]:
        x, y = point
        return self.pixels(x), self.pixels(y)

    def unit_rect(self, rect: Rect) -> FRect:
        return FRect([length / self.unit for length in rect])

    def pixel_rect(self, rect: FRect) -> Rect:
        left, top = self.pixels(rect.left), self.pixels(rect.top)
        return Rect(left, top, self.pixels(rect.right) - left, self.pixels(rect.bottom) - top)


class Canvas(Screen):
    def __init__(self, surface: Surface, unit: float, theme: Theme, now: float, has_reduced_motion: bool) -> None:
        super().__init__(surface.size, unit)
        self.surface = surface
        self.theme = theme
        self.now = now
        self.has_reduced_motion = has_reduced_motion
        self.text_growth = 1.0
        self.next_frame = math.inf  # When the picture will change by itself.
        self.writing: list[FRect] = []  # Where words stand, which a notice would rather not cover.
        self.drifts = False  # Whether it never stops changing, but slowly.

    def redraw_at(self, time: float) -> None:
        self.next_frame = min(self.next_frame, time)

    def motion(self, start: float, seconds: float) -> float:
        """Returns how far a motion has come, from 0 to 1. With reduced motion, each is over at once."""
        if self.has_reduced_motion or self.now >= start + seconds:
            return 1.0
        self.redraw_at(start)
        return max(0.0, (self.now - start) / seconds)

    def drift(self) -> float:
        """Returns the time for motions that never end. With reduced motion it stands still."""
        self.drifts = not self.has_reduced_motion
        return self.now if self.drifts else 0

    def glow(self, centre: Point, size: float, colour: Colour) -> None:
        if not self.theme.is_high_contrast:
            sprite = sprites.glow(self.pixels(size), colour)
            area = sprite.get_rect(center=self.pixel_point(centre))
            self.surface.blit(sprite, area, special_flags=pygame.BLEND_RGB_ADD)

    def outlined_text(
        self, words: Words, centre: Point, size: float, colour: Colour, scale: float = 1, opacity: float = 1
    ) -> None:
        """The outline lets it read over anything. It is shrunk and shifted to stay inside the window."""
        sprite = sprites.outlined(str(words), self.pixels(size), colour, self.theme.night)
        scale = min(scale, (self.surface.width - 8) / sprite.width)
        if scale != 1 or opacity < 1:
            sprite = pygame.transform.smoothscale_by(sprite, max(0.05, scale))
            sprite.set_alpha(round(255 * min(1, opacity)))
        half_width = sprite.width / self.unit / 2
        x, y = centre
        self.place(sprite, (max(half_width, min(self.rect.w - half_width, x)), y))

    def box(self, rect: FRect, colour: Colour, radius: float = 10, outline: Colour | None = None) -> None:
        area = self.pixel_rect(rect)
        corner = self.pixels(radius)
        if outline:
            width = max(1, self.pixels(2))
            sprites.rounded(self.surface, area, outline, corner)
            area = area.inflate(-2 * width, -2 * width)
            corner -= width
        sprites.rounded(self.surface, area, colour, corner)

    def outline(self, rect: FRect, colour: Colour, width: float) -> None:
        pygame.draw.rect(self.surface, colour, self.pixel_rect(rect), max(1, self.pixels(width)), self.pixels(3))

    def card(self, rect: FRect, colour: Colour | None = None) -> None:
        theme = self.theme
        outline = theme.edge if theme.is_high_contrast else None
        if outline is None:
            lip = FRect(rect.x, rect.bottom - 29, rect.w, 32)  # Only its last 3 units show.
            self.box(lip, theme.edge, _CARD_RADIUS)
        self.box(rect, colour or theme.card, _CARD_RADIUS, outline)

    def dim(self, share: float) -> None:
        """Darkens all that has been drawn so far, with a tinge of blue."""
        level = round(255 * (1 - share))
        self.surface.fill((level, level, min(255, level + 14)), special_flags=pygame.BLEND_RGB_MULT)

    def place(self, sprite: Surface, at: Point, anchor: str = "center") -> FRect:
        """Puts the sprite's `anchor` at a point, and returns the box that it covers."""
        area = sprite.get_rect(**{anchor: self.pixel_point(at)})
        self.surface.blit(sprite, area)
        return self.unit_rect(area)

    def write(self, words: Surface, at: Point, anchor: str) -> FRect:
        """Places a picture of words."""
        self.writing.append(self.place(words, at, anchor))
        return self.writing[-1].copy()

    def text_width(self, words: Words, size: float = BODY, bold: bool = False) -> float:
        return lettering.font(self.pixels(size), bold).size(str(words).replace("\0", ""))[0] / self.unit

    def text(
        self, words: Words, at: Point, size: float = BODY, colour: Colour | None = None,
        *, bold: bool = False, anchor: str = "midleft", width: float = math.inf, least: float = _SMALLEST_TEXT,
    ) -> FRect:  # fmt: skip
        """Writes one line. If it is wider than `width`, it is made smaller down to `least`, and then cut short."""
        line = str(words)
        widest = width * self.unit
        if width < math.inf:
            size = round(size * min(self.text_growth, _MOST_LINE_GROWTH))
        while (sprite := lettering.text(line, self.pixels(size), colour or self.theme.text, bold)).width > widest:
            if size > least:
                size -= 1
            elif len(line) > 1:
                signs_that_fit = int(len(line) * widest / sprite.width)
                kept = max(0, min(len(line) - 2, signs_that_fit))  # With its dots, it must still get shorter.
                line = line[:kept] + "…"
            else:
                break
        return self.write(sprite, at, anchor)

    def wrapped(self, words: Words, rect: FRect, size: float, colour: Colour, centred: bool = False) -> Surface:
        """Returns a picture of the words in lines that fit into `rect`, made smaller if they must be."""
        size = round(size * self.text_growth)
        while True:
            width = max(1, self.pixels(rect.w))
            sprite = lettering.text(str(words), self.pixels(size), colour, wrap=width, centred=centred)
            if sprite.height <= rect.h * self.unit or size <= _SMALLEST_TEXT:
                return sprite
            size -= 1

    def paragraph(
        self,
        words: Words,
        rect: FRect,
        size: float = BODY,
        colour: Colour | None = None,
        *,
        centred: bool = False,
    ) -> float:
        """Writes lines from the top of `rect`, and returns the height that they took."""
        sprite = self.wrapped(words, rect, size, colour or self.theme.text, centred)
        if centred:
            return self.write(sprite, rect.midtop, "midtop").h
        return self.write(sprite, rect.topleft, "topleft").h

    def icon(self, name: str, centre: Point, size: float, colour: Colour, mirrored: bool = False) -> None:
        self.place(sprites.icon(name, self.pixels(size), colour, mirrored), centre)

    def star(self, centre: Point, size: float, is_earned: bool) -> None:
        """A star that is not earned is smaller too, so that the two differ without colour."""
        theme = self.theme
        if is_earned:
            colour = theme.star
        else:
            colour = theme.grid if theme.is_high_contrast else theme.button
            size *= 0.8
        self.polygon(sprites.STAR, centre, size, colour)

    def polygon(self, shape: tuple[Point, ...], centre: Point, size: float, colour: Colour) -> None:
        """Draws a small smooth shape, such as `sprites.DIAMOND`, whose points are shares of a square."""
        self.place(sprites.polygon(self.pixels(size), colour, shape), centre)
