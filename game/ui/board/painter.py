"""Keeps the picture of a board's visible cells, and repaints only those that change."""

from collections.abc import Collection
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface

from game.play.picture import Picture
from game.rules.grid import Cell, CellSet, cell_set, cells_in, first_cell, has_cell, union
from game.rules.marks import ALL_MARKS, EMPTY, UNDECIDED, cells_with
from game.rules.puzzle import Puzzle
from game.ui.board.glass import pane_colour, shade_colour
from game.ui.board.tiles import RimPart, TileLook, draw_tile
from game.ui.board.viewport import cells_of
from game.ui.graphics.theme import Colour, Theme

_TILE_PIXELS = 2_000_000  # What the cached tiles may cover together.
# A border covers a side of two cells, and a corner of the four at its ends. The keys count rows and columns.
_COVERED_BY_A_RIGHT_BORDER = {
    (-1, 0): RimPart.BOTTOM_RIGHT, (-1, 1): RimPart.BOTTOM_LEFT,
    (0, 0): RimPart.RIGHT, (0, 1): RimPart.LEFT,
    (1, 0): RimPart.TOP_RIGHT, (1, 1): RimPart.TOP_LEFT,
}  # fmt: skip
_COVERED_BY_A_BOTTOM_BORDER = {
    (0, -1): RimPart.BOTTOM_RIGHT, (0, 0): RimPart.BOTTOM, (0, 1): RimPart.BOTTOM_LEFT,
    (1, -1): RimPart.TOP_RIGHT, (1, 0): RimPart.TOP, (1, 1): RimPart.TOP_LEFT,
}  # fmt: skip


class BoardState(NamedTuple):
    """This is all that the cells show."""

    marks: str
    finished: Collection[CellSet] = ()  # The shapes that are complete, and so get a tint.
    met: Collection[Cell] = ()  # The clues that are fulfilled.
    trials: tuple[CellSet, ...] = ()  # The cells that were marked in each trial, from the outermost in.
    is_final: bool = False


def _borders_of(puzzle: Puzzle) -> list[frozenset[RimPart]]:
    """Returns, for each cell, the parts of its rim that thick borders cover."""
    grid = puzzle.grid
    found: list[set[RimPart]] = [set() for _ in range(grid.size)]
    walls = set(puzzle.walls)
    for cell, room in enumerate(puzzle.room_ids):
        row, col = grid.place(cell)
        for neighbour, covered in (
            (grid.cell_at(row, col + 1), _COVERED_BY_A_RIGHT_BORDER),
            (grid.cell_at(row + 1, col), _COVERED_BY_A_BOTTOM_BORDER),
        ):
            if neighbour is not None and (puzzle.room_ids[neighbour] != room or (cell, neighbour) in walls):
                for (down, right), part in covered.items():
                    if (touched := grid.cell_at(row + down, col + right)) is not None:
                        found[touched].add(part)
    return [frozenset(parts) for parts in found]


class Painter:
    def __init__(self, puzzle: Puzzle, picture: Picture | None = None) -> None:
        self.puzzle = puzzle
        self._picture = picture
        self._borders = _borders_of(puzzle)
        self._clues = puzzle.clue_texts
        self._state = BoardState(puzzle.blank)
        self._tints: dict[Cell, int | str] = {}  # A place among the theme's tints, or a letter of the drawing.
        self._shaded: CellSet = 0  # The cells whose black has a colour.
        self._tiles: dict[TileLook, Surface] = {}
        self._size = 0
        self._theme = Theme()
        self._part = Rect()
        self._sheet = Surface((0, 0))

    def forget_pictures(self) -> None:
        """They take megabytes, and a closed scene lingers until Python next collects its cycles."""
        self._size = 0
        self._tiles = {}
        self._sheet = Surface((0, 0))

    def _tint_of(self, cell: Cell) -> Colour | None:
        tint = self._tints.get(cell)
        if isinstance(tint, str) and self._picture:
            return pane_colour(self._picture, tint, self._theme)
        return self._theme.tints[tint % len(self._theme.tints)] if isinstance(tint, int) else None

    def _shade_of(self, cell: Cell) -> Colour | None:
        mark = self._state.marks[cell]
        is_open_clue = cell in self._clues and cell not in self._state.met
        if self._picture and has_cell(self._shaded, cell) and not is_open_clue and mark not in (EMPTY, UNDECIDED):
            return shade_colour(self._picture, self._picture.colour_of_black(cell, mark))
        return None

    def look(self, cell: Cell) -> TileLook:
        state = self._state
        return TileLook(
            mark=state.marks[cell],
            is_block=self.puzzle.blank[cell] != UNDECIDED,
            has_stars=self.puzzle.stars > 0,
            borders=self._borders[cell],
            clue=self._clues.get(cell, ""),
            tint=self._tint_of(cell),
            shade=self._shade_of(cell),
            is_met=cell in self._clues and cell in state.met,
            depth=next((depth for depth, cells in enumerate(state.trials, 1) if has_cell(cells, cell)), 0),
            is_final=state.is_final,
        )

    def tile(self, look: TileLook) -> Surface:
        tile = self._tiles.get(look)
        if tile is None:
            if len(self._tiles) * self._size**2 > _TILE_PIXELS:
                self._tiles.clear()
            tile = self._tiles[look] = draw_tile(look, self._size, self._theme)
        return tile

    def picture(self, state: BoardState, size: int, theme: Theme, part: Rect | None = None) -> Surface:
        """Returns the cells of `part`, which counts in cells, or else all. Each is `size` pixels wide."""
        puzzle = self.puzzle
        part = part or Rect(0, 0, puzzle.cols, puzzle.rows)
        stale = self._change_to(state)
        if (size, theme) != (self._size, self._theme):
            self._size = size
            self._theme = theme
            self._tiles = {}
            self._part = Rect()
        if part != self._part:
            self._part = part
            self._sheet = Surface((part.w * size, part.h * size))
            stale = puzzle.grid.everything
        if stale:
            stale &= cells_of(puzzle.grid, part)
            cols = puzzle.cols
            left, top = part.topleft
            self._sheet.fblits(
                (self.tile(self.look(cell)), ((cell % cols - left) * size, (cell // cols - top) * size))
                for cell in cells_in(stale)
            )
        return self._sheet

    def _change_to(self, new: BoardState) -> CellSet:
        """Returns the cells that look different now."""
        old = self._state
        self._state = new
        if new == old:
            return 0
        stale = cell_set(set(old.met) ^ set(new.met))
        for old_cells, new_cells in zip_longest(old.trials, new.trials, fillvalue=0):
            stale |= old_cells ^ new_cells
        for mark in ALL_MARKS:
            stale |= cells_with(old.marks, mark) ^ cells_with(new.marks, mark)
        for area in set(old.finished).difference(new.finished):
            stale |= area
            for cell in cells_in(area):
                del self._tints[cell]
        for area in set(new.finished).difference(old.finished):
            stale |= area
            row, col = self.puzzle.grid.place(first_cell(area))
            tint = row * 2 + col * 5 + row // 3 + col // 2  # Shapes side by side mostly differ.
            self._tints |= dict.fromkeys(
                cells_in(area), self._picture.colour_of(area, new.marks) if self._picture else tint
            )
        if self._picture:
            lit = union(new.finished)
            shaded = lit | self.puzzle.grid.beside(lit) & self.puzzle.blocks
            stale |= shaded ^ self._shaded
            self._shaded = shaded
        return self.puzzle.grid.everything if old.is_final != new.is_final else stale
