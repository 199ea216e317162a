"""Pages of cards that each show a board."""

import math
from functools import partial

from pygame import FRect

from game.content.packs import Entry
from game.progression.journey import is_solved
from game.progression.progress import Progress
from game.rules.level import Level
from game.rules.puzzle import Puzzle
from game.ui.board.picture import thumbnail
from game.ui.graphics.layout import centred, cut_bottom, table
from game.ui.graphics.theme import BUTTON, GAP
from game.ui.town.guide import Mood, draw_guide
from game.ui.town.mosaic import draw_mosaic
from game.ui.widgets.buttons import pager
from game.ui.widgets.frame import Frame
from game.ui.widgets.picture_cache import PictureCache

_MOST_KEPT = 150


class Thumbnails:
    def __init__(self) -> None:
        self._pictures = PictureCache(_MOST_KEPT)

    def draw(self, frame: Frame, rect: FRect, puzzle: Puzzle, marks: str) -> None:
        wanted = puzzle, marks, frame.pixel_rect(rect).size, frame.theme
        if picture := self._pictures.get(frame, wanted, partial(thumbnail, *wanted)):
            frame.place(picture, rect.center)

    def draw_entry(self, frame: Frame, rect: FRect, entry: Entry, progress: Progress) -> None:
        """Only a solved board shows its solution or its picture."""
        puzzle = entry.puzzle
        if not is_solved(entry, progress):
            self.draw(frame, rect, puzzle, puzzle.blank)
        elif entry.drawing:
            cell = min(rect.w / puzzle.cols, rect.h / puzzle.rows)
            draw_mosaic(frame, centred(rect, cell * puzzle.cols, cell * puzzle.rows), entry, progress)
        else:
            self.draw(frame, rect, puzzle, entry.picture("solution"))

    def draw_new(self, frame: Frame, rect: FRect, level: Level | None) -> None:
        """Until a generated board is made, the guide thinks in its place."""
        if level:
            self.draw(frame, rect, level.puzzle, level.puzzle.blank)
        else:
            draw_guide(frame, rect.center, 56, Mood.THINKING)


class Gallery(Thumbnails):
    def __init__(self, first: int = 0) -> None:
        super().__init__()
        self.first = first  # An item that is on the page, whatever the window's size.

    def show(self, item: int) -> None:
        self.first = item

    def places(self, frame: Frame, space: FRect, count: int, size: tuple[float, float]) -> list[tuple[int, FRect]]:
        """Draws the pager, and gives each item of the page its place."""
        foot = cut_bottom(space, BUTTON - 4, GAP * 1.5)
        least_width, least_height = size
        across = max(1, int(space.w // least_width))
        down = max(1, int(space.h // least_height))
        per_page = across * down
        page = min(self.first, count - 1) // per_page
        pages = math.ceil(count / per_page)
        if pages > 1:
            pager(frame, centred(foot, 240, foot.h), page, pages, lambda page: self.show(page * per_page), on_sky=True)
        return list(zip(range(page * per_page, count), table(space, across, down, GAP * 1.25)))
