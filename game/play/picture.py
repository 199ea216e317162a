"""A board whose solution is a picture: its panes of glass, their colours, and which of them are lit so far."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.content.drawings import Drawing
from game.content.packs import JOURNEY, Entry
from game.rules import judge
from game.rules.grid import Cell, CellSet, cell_set, cells_in, union
from game.rules.kinds import Family, kind_of
from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED, cells_with, completed
from game.rules.puzzle import Puzzle

# A cell's quarters are its top, right, bottom and left. These are the ones that a mark leaves white.
_WHITE_QUARTERS = {EMPTY: (0, 1, 2, 3), SHADED: (), "1": (2, 3), "2": (1, 2), "3": (0, 1), "4": (0, 3)}
_TRUSTED_TIERS = ("starter", "easy")


@dataclass(frozen=True, eq=False)
class Picture:
    puzzle: Puzzle
    solution: str
    drawing: Drawing
    is_trusted: bool  # Whether a pane lights only if it is right.

    @cached_property
    def panes(self) -> list[CellSet]:
        """They are the solution's rectangles, or the rooms."""
        return judge.finished_areas(self.puzzle, self.solution)

    @property
    def has_rooms(self) -> bool:
        return kind_of(self.puzzle).family is Family.ROOMS

    def is_white(self, cell: Cell, quarter: int) -> bool:
        return quarter in _WHITE_QUARTERS[self.solution[cell]]

    def colour_of(self, area: CellSet, marks: str) -> str:
        """Returns the letter of the drawing's main colour in a room, or in the white of a closed shape."""
        letters = Counter(
            self.drawing.cells[cell][quarter]
            for cell in cells_in(area)
            for quarter in _WHITE_QUARTERS[marks[cell] if marks[cell] in TRIANGLES else EMPTY]
        )
        return letters.most_common(1)[0][0]

    def colour_of_black(self, cell: Cell, mark: str) -> str:
        quarters = (letter for at, letter in enumerate(self.drawing.cells[cell]) if at not in _WHITE_QUARTERS[mark])
        return Counter(quarters).most_common(1)[0][0]

    def lit(self, marks: str, finished: Collection[CellSet]) -> list[CellSet]:
        """`finished` are the shapes or rooms that the rules call so. No pane waits for empty marks if it need not.

        One that is closed from the start waits until the player comes near.
        """
        grid = self.puzzle.grid
        read = completed(marks)
        wrong = cell_set(cell for cell, mark in enumerate(self.solution) if read[cell] != mark)
        if self.has_rooms and self.is_trusted:  # The rooms round it count too, so that clicking about does not pay.
            unsure = grid.beside(union(room for room in self.panes if room & wrong)) | wrong
            return [room for room in self.panes if not room & unsure]
        if self.has_rooms:
            return list(finished)
        near_a_mark = grid.around(grid.around(~cells_with(marks, UNDECIDED) & grid.everything & ~self.puzzle.blocks))
        closed = [shape for shape in judge.closed_rectangles(self.puzzle, read) if shape & near_a_mark]
        if self.is_trusted:
            return [shape for shape in closed if shape in self.panes and not shape & wrong]
        # A strip has no room for a triangle, so it is finished as soon as it is closed.
        return [shape for shape in closed if shape in finished or 1 in grid.bounds(shape)[2:]]


@lru_cache(maxsize=16)
def picture_of(entry: Entry) -> Picture | None:
    if entry.drawing is None:
        return None
    is_trusted = entry.pack == JOURNEY or entry.tier in _TRUSTED_TIERS
    return Picture(entry.puzzle, entry.picture("solution"), entry.drawing, is_trusted)
