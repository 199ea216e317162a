"""What scenes draw on. They lay out in units, and the canvas turns those into pixels."""

import math

import pygame
from pygame import FRect, Rect, Surface

from game.points import Point
from game.ui.graphics import lettering, sprites
from game.ui.graphics.theme import BODY, Colour, Theme
from game.words import Words

SMALLEST_LAYOUT = (800, 600)
_ROOMY_LAYOUT = (1200, 750)
_SMALLEST_TEXT = 9


def unit_for(size: tuple[int, int], scale: float) -> float:
    """Pixels to a unit: more in a large window, but never so many that the smallest layout does not fit."""
    natural = max(1, min(size[0] / _ROOMY_LAYOUT[0], size[1] / _ROOMY_LAYOUT[1]))
    return min(natural * scale, size[0] / SMALLEST_LAYOUT[0], size[1] / SMALLEST_LAYOUT[1])


class Screen:
    """The window's size in units, and the pixels to a unit."""

    def __init__(self, size: tuple[int, int], unit: float) -> None:
        self.unit = unit
        self.rect = FRect(0, 0, size[0] / unit, size[1] / unit)

    def pixels(self, length: float) -> int:
        return round(length * self.unit)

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
        self.next_frame = math.inf  # When the picture will change by itself.
        self.drifts = False  # Whether it never stops changing, but slowly.

    def redraw_at(self, time: float) -> None:
        self.next_frame = min(self.next_frame, time)

    def motion(self, start: float, seconds: float) -> float:
        """How far a motion has come, from 0 to 1. With reduced motion, each is over at once."""
        if self.has_reduced_motion or self.now >= start + seconds:
            return 1.0
        self.redraw_at(start)
        return max(0.0, (self.now - start) / seconds)

    def drift(self) -> float:
        """The time for motions that never end. With reduced motion it stands still."""
        self.drifts = not self.has_reduced_motion
        return self.now * self.drifts

    def glow(self, centre: Point, size: float, colour: Colour) -> None:
        if not self.theme.is_high_contrast:
            sprite = sprites.glow(self.pixels(size), colour)
            area = sprite.get_rect(center=(self.pixels(centre[0]), self.pixels(centre[1])))
            self.surface.blit(sprite, area, special_flags=pygame.BLEND_RGB_ADD)

    def outlined_text(
        self, words: Words, centre: Point, size: float, colour: Colour, scale: float = 1, opacity: float = 1
    ) -> None:
        """Outlined, so that it reads over anything."""
        sprite = sprites.outlined(str(words), self.pixels(size), colour, self.theme.night)
        scale = min(scale, (self.surface.width - 8) / sprite.width)
        if scale != 1 or opacity < 1:
            sprite = pygame.transform.smoothscale_by(sprite, max(0.05, scale))
            sprite.set_alpha(round(255 * min(1, opacity)))
        reach = sprite.width / self.unit / 2
        self.place(sprite, (max(reach, min(self.rect.w - reach, centre[0])), centre[1]))

    def box(self, rect: FRect, colour: Colour, radius: float = 10, outline: Colour | None = None) -> None:
        area = self.pixel_rect(rect)
        corner = self.pixels(radius)
        if outline:
            width = max(1, self.pixels(2))
            sprites.rounded(self.surface, area, outline, corner)
            area = area.inflate(-2 * width, -2 * width)
            corner = corner - width
        sprites.rounded(self.surface, area, colour, corner)

    def outline(self, rect: FRect, colour: Colour, width: float) -> None:
        pygame.draw.rect(self.surface, colour, self.pixel_rect(rect), max(1, self.pixels(width)), self.pixels(3))

    def card(self, rect: FRect, colour: Colour | None = None) -> None:
        theme = self.theme
        outline = theme.edge if theme.is_high_contrast else None
        if outline is None:
            self.box(FRect(rect.x, rect.bottom - 29, rect.w, 32), theme.edge, 14)
        self.box(rect, colour or theme.card, 14, outline)

    def dim(self, share: float) -> None:
        level = round(255 * (1 - share))
        self.surface.fill((level, level, min(255, level + 14)), special_flags=pygame.BLEND_RGB_MULT)

    def place(self, sprite: Surface, at: Point, anchor: str = "center") -> FRect:
        area = sprite.get_rect(**{anchor: (self.pixels(at[0]), self.pixels(at[1]))})
        self.surface.blit(sprite, area)
        return self.unit_rect(area)

    def text_width(self, words: Words, size: float = BODY, bold: bool = False) -> float:
        return lettering.font(self.pixels(size), bold).size(str(words).replace("\0", ""))[0] / self.unit

    def text(
        self, words: Words, at: Point, size: float = BODY, colour: Colour | None = None,
        *, bold: bool = False, anchor: str = "midleft", width: float = math.inf, least: float = _SMALLEST_TEXT,
    ) -> FRect:  # fmt: skip
        """One line. If it would be wider than `width`, it is made smaller down to `least`, and then cut short."""
        line = str(words)
        most = width * self.unit
        while (sprite := lettering.text(line, self.pixels(size), colour or self.theme.text, bold)).width > most:
            if size > least:
                size -= 1
            elif len(line) > 1:
                line = line[: max(0, min(len(line) - 2, int(len(line) * most / sprite.width)))] + "…"
            else:
                break
        return self.place(sprite, at, anchor)

    def wrapped(self, words: Words, rect: FRect, size: float, colour: Colour, centred: bool = False) -> Surface:
        """Lines that fit into `rect`, made smaller if they must be."""
        while True:
            sprite = lettering.text(str(words), self.pixels(size), colour, False, max(1, self.pixels(rect.w)), centred)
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
        """Returns the height that it took."""
        sprite = self.wrapped(words, rect, size, colour or self.theme.text, centred)
        return self.place(sprite, *((rect.midtop, "midtop") if centred else (rect.topleft, "topleft"))).h

    def icon(self, name: str, centre: Point, size: float, colour: Colour, mirrored: bool = False) -> None:
        self.place(sprites.icon(name, self.pixels(size), colour, mirrored), centre)

    def star(self, centre: Point, size: float, is_earned: bool) -> None:
        """A star that is not earned is smaller too, so that the two differ without colour."""
        theme = self.theme
        colour = theme.star if is_earned else theme.grid if theme.is_high_contrast else theme.button
        self.place(sprites.polygon(self.pixels(size * (1 if is_earned else 0.8)), colour, sprites.STAR), centre)
