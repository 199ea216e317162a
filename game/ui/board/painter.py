"""Keeps the picture of a board's visible cells, and repaints only those that change."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import Rect, Surface

from game.rules.grid import cell_set, cells_in, first_cell
from game.rules.marks import ALL_MARKS, UNDECIDED, cells_with
from game.rules.puzzle import Puzzle
from game.ui.board.tiles import TileLook, draw_tile
from game.ui.graphics.theme import Theme

_TILE_PIXELS = 2_000_000  # What the cached tiles may cover together.


class BoardState(NamedTuple):
    """All that the cells show."""

    marks: str
    finished: Collection[int] = ()
    met: Collection[int] = ()
    trial: int = 0
    is_final: bool = False


def _border_bits(puzzle: Puzzle) -> list[int]:
    """For each cell, the places of `tiles.RIM` that a thick border touches."""
    cols = puzzle.cols
    found = [0] * puzzle.grid.size
    walls = set(puzzle.walls)

    def note(row: int, col: int, bit: int) -> None:
        if 0 <= row < puzzle.rows and 0 <= col < cols:
            found[row * cols + col] |= 1 << bit

    for cell, room in enumerate(puzzle.room_ids):
        row, col = divmod(cell, cols)
        if col + 1 < cols and (puzzle.room_ids[cell + 1] != room or (cell, cell + 1) in walls):
            for down, right, bit in ((0, 0, 1), (0, 1, 3), (-1, 0, 6), (-1, 1, 7), (1, 0, 5), (1, 1, 4)):
                note(row + down, col + right, bit)
        if row + 1 < puzzle.rows and (puzzle.room_ids[cell + cols] != room or (cell, cell + cols) in walls):
            for down, right, bit in ((0, 0, 2), (1, 0, 0), (0, -1, 6), (1, -1, 5), (0, 1, 7), (1, 1, 4)):
                note(row + down, col + right, bit)
    return found


class Painter:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._borders = _border_bits(puzzle)
        self._clues = puzzle.clue_texts
        self._position = BoardState(puzzle.blank)
        self._tints: dict[int, int] = {}
        self._tiles: dict[TileLook, Surface] = {}
        self._size = 0
        self._theme = Theme()
        self._window = Rect()
        self._sheet = Surface((0, 0))

    def forget_pictures(self) -> None:
        """They take megabytes, and a closed scene lingers until Python next collects its cycles."""
        self._size = 0
        self._tiles = {}
        self._sheet = Surface((0, 0))

    def look(self, cell: int) -> TileLook:
        puzzle = self.puzzle
        marks, _, met, trial, is_final = self._position
        return TileLook(
            marks[cell], puzzle.blank[cell] != UNDECIDED, puzzle.stars > 0, self._borders[cell],
            self._clues.get(cell, ""), self._tints.get(cell), cell in met and cell in self._clues,
            trial != 0 and trial >> cell & 1 == 1, is_final,
        )  # fmt: skip

    def tile(self, look: TileLook) -> Surface:
        tile = self._tiles.get(look)
        if tile is None:
            if len(self._tiles) * self._size**2 > _TILE_PIXELS:
                self._tiles.clear()
            tile = self._tiles[look] = draw_tile(look, self._size, self._theme)
        return tile

    def picture(self, position: BoardState, size: int, theme: Theme, window: Rect | None = None) -> Surface:
        """The cells in `window`, which counts in cells, each `size` pixels wide."""
        puzzle = self.puzzle
        window = window or Rect(0, 0, puzzle.cols, puzzle.rows)
        stale = self._take(position, len(theme.tints))
        if (size, theme) != (self._size, self._theme):
            self._size = size
            self._theme = theme
            self._tiles = {}
            self._window = Rect()
        if window != self._window:
            self._window = window
            self._sheet = Surface((window.w * size, window.h * size))
            stale = -1
        if stale:
            stale &= puzzle.grid.box(window.y, window.x, window.h, window.w)
            cols = puzzle.cols
            left, top = window.topleft
            self._sheet.fblits(
                (self.tile(self.look(cell)), ((cell % cols - left) * size, (cell // cols - top) * size))
                for cell in cells_in(stale)
            )
        return self._sheet

    def _take(self, new: BoardState, tints: int) -> int:
        """Returns the cells that look different now."""
        old = self._position
        self._position = new
        if new == old:
            return 0
        stale = old.trial ^ new.trial | cell_set(set(old.met) ^ set(new.met))
        for mark in ALL_MARKS:
            stale |= cells_with(old.marks, mark) ^ cells_with(new.marks, mark)
        for area in set(old.finished).difference(new.finished):
            stale |= area
            for cell in cells_in(area):
                del self._tints[cell]
        for area in set(new.finished).difference(old.finished):
            stale |= area
            row, col = self.puzzle.grid.place(first_cell(area))
            self._tints.update(dict.fromkeys(cells_in(area), (row * 2 + col * 5 + row // 3 + col // 2) % tints))
        return -1 if old.is_final != new.is_final else stale
