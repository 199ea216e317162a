"""A booklet's puzzles as rows, which can be dragged into another order."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.play.mode import size_caption
from game.points import Point
from game.rules.kinds import kind_title_of
from game.rules.puzzle import Puzzle
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, table
from game.ui.graphics.theme import BODY, GAP, SMALL
from game.ui.widgets.buttons import Style, face, icon_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _, verbatim

_ROW = 34
_FOOT = 30


class BookletList:
    def __init__(self, puzzles: Sequence[Puzzle], on_change: Callable[[], None], show: Callable[[int], None]) -> None:
        """`show` gets the place of a puzzle that was clicked or moved."""
        self._given = puzzles
        self._order = list(range(len(puzzles)))  # Places in `_given`, by which a row is known wherever it is dragged.
        self._on_change = on_change
        self._show = show
        self._rect = FRect()
        self._first = 0  # The topmost row in view.

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(self._given[item] for item in self._order)

    @property
    def _rows_in_view(self) -> int:
        return max(1, int((self._rect.h - _FOOT) // _ROW))

    def lay_out(self, rect: FRect) -> None:
        self._rect = rect
        self.scroll(0)

    def scroll(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, len(self._order) - self._rows_in_view))

    def _move_to(self, item: int, place: int) -> None:
        place = max(0, min(place, len(self._order) - 1))
        if self._order[place] != item:
            self._order.remove(item)
            self._order.insert(place, item)
            self._first = max(place - self._rows_in_view + 1, min(self._first, place))
            self._on_change()
        self._show(place)

    def _move_by(self, item: int, places: int) -> None:
        self._move_to(item, self._order.index(item) + places)

    def _drag(self, item: int, point: Point) -> None:
        """Beyond either end, the list scrolls by a row each time that the pointer moves."""
        _x, y = point
        row = max(-1, min(math.floor((y - self._rect.y) / _ROW), self._rows_in_view))
        self._move_to(item, self._first + row)

    def _leave_out(self, item: int) -> None:
        self._order.remove(item)
        self._on_change()

    def draw(self, frame: Frame, on_the_page: range) -> None:
        space = self._rect.copy()
        self._draw_foot(frame, cut_bottom(space, _FOOT - 2))
        for place in range(len(self._order))[self._first : self._first + self._rows_in_view]:
            self._draw_row(frame, cut_top(space, _ROW - 5, 5), place, place in on_the_page)

    def _draw_foot(self, frame: Frame, foot: FRect) -> None:
        rows = self._rows_in_view
        if len(self._order) > rows:
            back = partial(self.scroll, -rows) if self._first else None
            on = partial(self.scroll, rows) if self._first + rows < len(self._order) else None
            left, right = table(cut_right(foot, 76), 2, gap=GAP / 2)
            icon_button(frame, Control(Command.EARLIER_PUZZLES, left, back))
            icon_button(frame, Control(Command.LATER_PUZZLES, right, on))
        frame.text(_("Drag to reorder"), foot.midleft, SMALL, frame.theme.muted, width=foot.w)

    def _draw_row(self, frame: Frame, rect: FRect, place: int, is_on_the_page: bool) -> None:
        item = self._order[place]
        puzzle = self._given[item]
        size = size_caption(puzzle.cols, puzzle.rows)
        title = verbatim(puzzle.title) if puzzle.title else _("{name} · {size}", name=kind_title_of(puzzle), size=size)
        control = Control(
            Command.BOOKLET_ROW,
            rect.copy(),
            partial(self._move_by, item, 0),
            item,
            title,
            drag=partial(self._drag, item),
            on_arrow=partial(self._move_by, item),
        )
        style = Style.PLAIN if is_on_the_page else Style.QUIET
        ink = face(frame, control, Style.PRIMARY if frame.held == control.id else style, radius=8)
        leave_out = partial(self._leave_out, item) if len(self._order) > 1 else None
        cross = Control(Command.LEAVE_OUT, cut_right(rect, rect.h, 2), leave_out, item)
        frame.controls.append(cross)
        is_aimed_at = cross.rect.collidepoint(frame.pointer) or frame.focus == cross.id
        frame.icon(cross.command.icon, cross.rect.center, 20 if is_aimed_at else 14, ink)
        frame.text(verbatim(place + 1), cut_left(rect, 24, 2).center, SMALL, ink, bold=True, anchor="center", width=22)
        frame.text(title, rect.midleft, BODY - 1, ink, width=rect.w, least=SMALL - 2)
