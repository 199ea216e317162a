"""A solved board as stained glass."""

from functools import partial
from random import Random

import pygame
from pygame import FRect, Surface

from game.content.packs import Entry
from game.points import Point
from game.rules.grid import cells_in
from game.rules.judge import finished_areas
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.ui.board.tiles import piece_sprite
from game.ui.graphics.theme import GLASS_LEAD, STAINED_GLASS, WHITE, mix
from game.ui.widgets.frame import Frame
from game.ui.widgets.picture_cache import PictureCache

_MOSAICS = PictureCache(260)


def mosaic(puzzle: Puzzle, solution: str, size: tuple[int, int]) -> Surface:
    side = max(8, 2 * size[0] // puzzle.cols)
    sheet = Surface((puzzle.cols * side, puzzle.rows * side))
    random = Random(solution)
    sheet.fill(GLASS_LEAD)
    colours = random.sample(STAINED_GLASS, len(STAINED_GLASS))
    for at, area in enumerate(finished_areas(puzzle, solution)):
        for cell in cells_in(area):
            row, col = puzzle.grid.place(cell)
            # Each pane is a little different, as in glass.
            colour = mix(colours[at % len(colours)], WHITE, random.uniform(0, 0.22))
            place = sheet.fill(colour, (col * side, row * side, side, side))
            if solution[cell] != EMPTY:
                sheet.blit(piece_sprite(solution[cell], puzzle.stars > 0, side, GLASS_LEAD), place)
    return pygame.transform.smoothscale(sheet, size)


def _mosaic_of(entry: Entry, size: tuple[int, int]) -> Surface:
    return mosaic(entry.level.puzzle, entry.picture("solution"), size)


def draw_mosaic(frame: Frame, rect: FRect, entry: Entry, opacity: float = 1, made_at: Point | None = None) -> None:
    """A mosaic that changes its size is made once, at the size `made_at`, and then scaled."""
    width, height = (max(1, frame.pixels(length)) for length in made_at or rect.size)
    if picture := _MOSAICS.get(frame, (entry.key, width, height), partial(_mosaic_of, entry, (width, height))):
        if made_at:
            picture = pygame.transform.smoothscale(picture, frame.pixel_rect(rect).size)
        picture.set_alpha(round(255 * opacity) if opacity < 1 else None)
        frame.place(picture, rect.center)
