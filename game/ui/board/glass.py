"""A finished picture as a window of stained glass, and its one small movement."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.content.drawings import Drawing
from game.play.picture import Picture
from game.rules.grid import Cell, cells_in
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.theme import GLASS_LEAD, WHITE, Colour, Theme, mix, rgb

MOVING_SECONDS = 2.4
_FACETS = 0.07  # Each pane is up to so much lighter than its colour.
_DARK_FACETS = 0.07  # What was a dark piece stays so much darker.
_DARKEST_PANE = 60  # As a lightness in percent.
_LIGHTEST_PANE = 85
_SHADOW = (24, 16, 78)
_IN_SHADOW = 0.79
_LEAD = 0.07  # The width of the line between two colours, in cells.
_STRIP = 3  # In pixels. A subject rocks in strips, which is far quicker than turning it.


def glass_colour(picture: Picture, letter: str) -> Colour:
    return rgb(int(picture.drawing.palette[letter][1:], 16))


def _lightness(colour: Colour) -> float:
    red, green, blue = colour
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def pane_colour(picture: Picture, letter: str, theme: Theme) -> Colour:
    """While the board is being solved, even the darkest colour must still read as white, and the lightest as lit."""
    colour = pygame.Color(glass_colour(picture, letter))
    hue, saturation, lightness, _alpha = colour.hsla
    colour.hsla = hue, min(100, saturation), min(max(lightness, _DARKEST_PANE), _LIGHTEST_PANE), 100
    light = colour.r, colour.g, colour.b
    return light if theme.is_high_contrast else mix(light, theme.piece, 0.15 * theme.darkness)


def shade_colour(picture: Picture, letter: str) -> Colour:
    """Likewise, even the lightest must read as black. An indigo shadow keeps yellow from mud, and red from an error."""
    return mix(glass_colour(picture, letter), _SHADOW, _IN_SHADOW)


def _quarter_colours(picture: Picture, cells: Sequence[str]) -> list[list[Colour]]:
    """The solution stays faintly in view, as the glass's facets."""
    random = Random(picture.solution)
    lightening: dict[Cell, float] = {}
    for pane in picture.panes:
        lightening |= dict.fromkeys(cells_in(pane), random.uniform(0, _FACETS))

    def facet(cell: Cell, quarter: int) -> Colour:
        colour = glass_colour(picture, cells[cell][quarter])
        if picture.is_white(cell, quarter):
            return mix(colour, WHITE, lightening[cell])
        return mix(colour, GLASS_LEAD, _DARK_FACETS / 2 if picture.has_rooms else _DARK_FACETS)

    return [[facet(cell, quarter) for quarter in range(4)] for cell in range(len(cells))]


def _joints(cells: Sequence[str], cols: int) -> Iterator[tuple[str, Vector2, Vector2]]:
    """Yields each line, in cells, along which two colours meet, with their letters."""
    for cell, letters in enumerate(cells):
        row, col = divmod(cell, cols)
        corners = [Vector2(col + x, row + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
        lines = [(letters[at - 1] + letters[at], corners[at], Vector2(col + 0.5, row + 0.5)) for at in range(4)]
        if row:
            lines.append((letters[0] + cells[cell - cols][2], corners[0], corners[1]))
        if col:
            lines.append((letters[3] + cells[cell - 1][1], corners[0], corners[3]))
        yield from (line for line in lines if len(set(line[0])) == 2)


def _paint(picture: Picture, cells: Sequence[str], size: int, only: str = "") -> Surface:
    """With `only`, all but those colours stay clear."""
    cols = picture.puzzle.cols
    sheet = Surface((cols * size, picture.puzzle.rows * size), pygame.SRCALPHA if only else 0)
    for cell, colours in enumerate(_quarter_colours(picture, cells)):
        row, col = divmod(cell, cols)
        box = Rect(col * size, row * size, size - 1, size - 1)
        corners = box.topleft, box.topright, box.bottomright, box.bottomleft
        middle = box.x + box.w / 2, box.y + box.h / 2
        shown = [not only or letter in only for letter in cells[cell]]
        if all(shown):
            sheet.fill(colours[0], (box.topleft, (size, size)))
        for quarter in filter(shown.__getitem__, range(4)):
            pygame.draw.polygon(sheet, colours[quarter], (corners[quarter], corners[(quarter + 1) % 4], middle))
    for letters, start, end in _joints(cells, cols):
        if not only or any(letter in only for letter in letters):
            lead = mix(min((glass_colour(picture, letter) for letter in letters), key=_lightness), GLASS_LEAD, 0.7)
            width = _LEAD if 0 in end - start else _LEAD * math.sqrt(2)  # pygame measures it along an axis.
            pygame.draw.aaline(sheet, lead, start * size, end * size, max(1, round(size * width)))
    return sheet


def window_of(picture: Picture, size: int) -> Surface:
    """Each cell is `size` pixels wide."""
    return _paint(picture, picture.drawing.cells, size)


def _without(drawing: Drawing, letters: str) -> list[str]:
    """Returns the cells with these colours painted over by the nearest other one, looking along the row first."""
    others = [(divmod(at, drawing.cols), letter) for at, cell in enumerate(drawing.cells) for letter in cell]
    others = [(place, letter) for place, letter in dict.fromkeys(others) if letter not in letters]

    def painted_over(at: int, cell: str) -> str:
        row, col = divmod(at, drawing.cols)
        if set(cell).isdisjoint(letters):
            return cell
        _place, nearest = min(others, key=lambda other: 4 * abs(other[0][0] - row) + abs(other[0][1] - col))
        return "".join(nearest if letter in letters else letter for letter in cell)

    return [painted_over(at, cell) for at, cell in enumerate(drawing.cells)]


class MovingWindow:
    """It is painted once at one size, in the layers that its movement needs."""

    def __init__(self, picture: Picture, size: int) -> None:
        drawing = picture.drawing
        self.size = size
        self.still = window_of(picture, size)
        self._movement, _space, letters = drawing.movement.partition(" ")
        letters = letters or "".join(drawing.palette.keys() - set(drawing.background))
        self._behind = _paint(picture, _without(drawing, letters), size)
        part = _paint(picture, drawing.cells, size, only=letters)
        self._box = part.get_bounding_rect()
        if self._movement == "blink":  # A nose may have the colour of the eyes, so only the highest rows close.
            rows = {at // drawing.cols for at, cell in enumerate(drawing.cells) if letters in cell}
            below = next(row for row in count(min(rows)) if row not in rows)
            self._box = self._box.clip(0, 0, part.width, below * size + size // 8)
        self._part = part.subsurface(self._box).copy()
        if self._movement == "glow":
            self._part.fill((90, 80, 50), special_flags=pygame.BLEND_RGB_ADD)

    def draw(self, surface: Surface, corner: tuple[int, int], share: float) -> None:
        """`share` is how far the movement has come. It begins and ends at rest."""
        surface.blit(self.still, corner)
        if not 0 < share < 1:
            return
        if self._movement != "glow":
            surface.blit(self._behind, self._box.move(corner), self._box)
        clip = surface.get_clip()
        surface.set_clip(clip.clip(self.still.get_rect(topleft=corner)))
        self._draw_part(surface, self._box.move(corner), share)
        surface.set_clip(clip)

    def _draw_part(self, surface: Surface, box: Rect, share: float) -> None:
        swing = math.sin(2 * math.tau * share) * math.sin(math.pi * share) * self.size
        match self._movement:
            case "rock":
                for top in range(0, box.h, _STRIP):
                    lean = 0.5 * swing * (1 - top / box.h)
                    surface.blit(self._part, box.move(round(lean), top), (0, top, box.w, _STRIP))
            case "bob":
                surface.blit(self._part, box.move(0, round(0.25 * swing)))
            case "hop":
                surface.blit(self._part, box.move(0, -round(0.5 * abs(swing))))
            case "drift":
                surface.blit(self._part, box.move(round(0.4 * swing), 0))
            case "glow":
                self._part.set_alpha(round(255 * math.sin(math.tau * share) ** 2))
                surface.blit(self._part, box)
            case "blink":
                openness = min(1, abs(share - 0.25) / 0.06, abs(share - 0.45) / 0.06)
                lid = round(box.h * (1 - max(0.15, openness)) / 2)
                surface.blit(self._part, box.move(0, lid), (0, lid, box.w, box.h - 2 * lid))


def movement_share(canvas: Canvas, first_at: float) -> float:
    """The movement comes again after each rest, during which no frames are needed."""
    period = 3 * MOVING_SECONDS
    start = first_at + max(0, canvas.now - first_at) // period * period
    if not canvas.has_reduced_motion:
        canvas.redraw_at(start + period)
    return canvas.motion(start, MOVING_SECONDS)


class Reveal:
    """At the win the dark pieces turn to glass in a wave, and then the picture moves."""

    SECONDS = 1.4
    _BAND = 5  # The width of the wave, in diagonals.

    def __init__(self, picture: Picture, now: float) -> None:
        self._picture = picture
        self._window: MovingWindow | None = None
        self._won_at = now - self.SECONDS  # A board that was won earlier only moves.

    def begin(self, now: float) -> None:
        self._won_at = now

    def prepare(self, size: int) -> None:
        """Painting takes longer than a frame has to spare, so it is done before the win."""
        if self._window is None or self._window.size != size:
            self._window = MovingWindow(self._picture, size)

    def is_over(self, canvas: Canvas) -> bool:
        return canvas.motion(self._won_at, self.SECONDS) == 1

    def draw(self, canvas: Canvas, board: Rect) -> None:
        """Until it is over, the board lies under it."""
        assert self._window, "The layout has prepared it."
        if self.is_over(canvas):
            self._window.draw(canvas.surface, board.topleft, movement_share(canvas, self._won_at + self.SECONDS + 0.2))
            return
        grid = self._picture.puzzle.grid
        size = self._window.size
        front = canvas.motion(self._won_at, self.SECONDS) * (grid.rows + grid.cols + self._BAND)
        glint = sprites.veil(size, WHITE, 255).copy()
        for row, col in map(grid.place, range(grid.size)):
            turned = (front - row - col) / self._BAND
            cell = Rect(col * size, row * size, size, size)
            if turned > 0.35:
                canvas.surface.blit(self._window.still, cell.move(board.topleft), cell)
            if 0 < turned < 1:
                glint.set_alpha(round(200 * min(turned / 0.35, (1 - turned) / 0.65)))
                canvas.surface.blit(glint, cell.move(board.topleft))
