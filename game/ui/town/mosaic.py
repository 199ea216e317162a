"""A solved board as stained glass."""

import math
from functools import partial
from random import Random

import pygame
from pygame import FRect, Surface

from game.content.packs import Entry
from game.play.picture import picture_of
from game.points import Point
from game.progression.progress import Progress
from game.rules.grid import cells_in
from game.rules.judge import finished_areas
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.ui.board.glass import glass_colour, window_of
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


def _mosaic_of(entry: Entry, size: tuple[int, int], is_pale: bool) -> Surface:
    """A picture keeps its shape, and is set in its own background's colour."""
    picture = picture_of(entry)
    if picture is None:
        return mosaic(entry.level.puzzle, entry.picture("solution"), size)
    drawing = picture.drawing
    cell = min(size[0] / drawing.cols, size[1] / drawing.rows)
    fitted = max(1, round(cell * drawing.cols)), max(1, round(cell * drawing.rows))
    window = pygame.transform.smoothscale(window_of(picture, max(8, math.ceil(1.5 * cell))), fitted)
    sheet = Surface(size)
    sheet.fill(mix(glass_colour(picture, drawing.background[0]), GLASS_LEAD, 0.45))
    sheet.blit(window, window.get_rect(center=sheet.get_rect().center))
    if is_pale:
        sheet.fill((90, 90, 90), special_flags=pygame.BLEND_RGB_MULT)
        sheet.fill((150, 150, 158), special_flags=pygame.BLEND_RGB_ADD)
    return sheet


def draw_mosaic(
    frame: Frame, rect: FRect, entry: Entry, progress: Progress, opacity: float = 1, made_at: Point | None = None
) -> None:
    """A mosaic that changes its size is made once, at the size `made_at`, and then scaled."""
    width, height = (max(1, frame.pixels(length)) for length in made_at or rect.size)
    wanted = (width, height), progress.wins.is_pale(entry.key)
    if picture := _MOSAICS.get(frame, (entry.key, *wanted), partial(_mosaic_of, entry, *wanted)):
        if made_at:
            picture = pygame.transform.smoothscale(picture, frame.pixel_rect(rect).size)
        picture.set_alpha(round(255 * opacity) if opacity < 1 else None)
        frame.place(picture, rect.center)
