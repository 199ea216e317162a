"""Pages of cards that each show a board."""

from functools import partial

from pygame import FRect

from game.rules.puzzle import Puzzle
from game.ui.board.picture import thumbnail
from game.ui.graphics.layout import centred, cut_bottom, table
from game.ui.graphics.theme import BUTTON, GAP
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


class Gallery(Thumbnails):
    def __init__(self, first: int = 0) -> None:
        super().__init__()
        self.first = first  # An item that is on the page, whatever the window's size.

    def show(self, item: int) -> None:
        self.first = item

    def places(self, frame: Frame, space: FRect, count: int, size: tuple[float, float]) -> list[tuple[int, FRect]]:
        """Draws the pager, and gives each item of the page its place."""
        foot = cut_bottom(space, BUTTON - 4, GAP * 1.5)
        across, down = max(1, int(space.w // size[0])), max(1, int(space.h // size[1]))
        each = across * down
        page = min(self.first, count - 1) // each
        pages = -(-count // each)
        if pages > 1:
            pager(frame, centred(foot, 240, foot.h), page, pages, lambda page: self.show(page * each), on_sky=True)
        return list(zip(range(page * each, count), table(space, across, down, GAP * 1.25)))
