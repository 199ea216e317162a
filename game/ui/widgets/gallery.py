"""Pages of cards that each show a board."""

from pygame import FRect, Surface

from game.rules.puzzle import Puzzle
from game.ui.board.picture import thumbnail
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_bottom, table
from game.ui.graphics.theme import BUTTON, GAP, Theme
from game.ui.widgets.buttons import pager

_NEW_IN_A_FRAME = 4


class Thumbnails:
    """Makes only a few in each frame, so that a page opens at once and then fills."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, str, int, Theme], Surface] = {}
        self._frame: Canvas | None = None
        self._allowance = 0

    def draw(self, canvas: Canvas, rect: FRect, puzzle: Puzzle, marks: str) -> None:
        if canvas is not self._frame:
            self._frame, self._allowance = canvas, _NEW_IN_A_FRAME
        side = canvas.pixels(min(rect.w, rect.h))
        key = puzzle.key, marks, side, canvas.theme
        if key not in self._made:
            if not self._allowance:
                canvas.redraw_at(canvas.now)
                return
            if len(self._made) > 100:
                self._made.clear()
            self._allowance -= 1
            self._made[key] = thumbnail(puzzle, marks, side, canvas.theme)
        canvas.place(self._made[key], rect.center)


class Gallery(Thumbnails):
    def __init__(self, first: int = 0) -> None:
        super().__init__()
        self.first = first  # An item that is on the page, whatever the window's size.

    def places(self, canvas: Canvas, room: FRect, count: int, size: tuple[float, float]) -> list[tuple[int, FRect]]:
        """Draws the pager, and gives each item of the page its place."""
        foot = cut_bottom(room, BUTTON - 4, GAP * 1.5)
        across, down = max(1, int(room.w // size[0])), max(1, int(room.h // size[1]))
        each = across * down
        page, pages = min(self.first, count - 1) // each, -(-count // each)
        if pages > 1:
            pager(
                canvas,
                centred(foot, 240, foot.h),
                page,
                pages,
                lambda page: setattr(self, "first", page * each),
            )
        return list(zip(range(page * each, count), table(room, across, down, GAP * 1.25)))
