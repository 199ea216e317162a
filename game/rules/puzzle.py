"""A puzzle as its author set it, and the layout that follows from it."""

import hashlib
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import pairwise

from game.rules.grid import Cell, CellSet, Grid, WalledGrid, cell_set, cells_in, first_cell, grid_of, last_cell
from game.rules.marks import SHADED, UNDECIDED
from game.words import Words

MAX_SIDE = 100


class PuzzleError(Exception):
    """The input is bad. The message is one plain sentence that names the cause."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.words = words


@dataclass(frozen=True, slots=True)
class Room:
    cells: CellSet
    clue_cell: Cell
    number: int | None
    letter: str | None
    opposite_sum: int | None  # A half turn takes `cell` to `opposite_sum - cell`; None if it changes the shape.

    def turned(self, cells: CellSet) -> CellSet:
        """Returns the cells opposite these, which must lie in the room."""
        assert self.opposite_sum is not None
        return int(format(cells, f"0{self.opposite_sum + 1}b")[::-1], 2)


@dataclass(frozen=True)
class Puzzle:
    """Clues are sorted and sit in their room's first cell, so that equal puzzles compare equal."""

    kind: str
    rows: int
    cols: int
    numbers: tuple[tuple[Cell, int], ...] = ()
    blocks: CellSet = 0  # Black Shakashaka cells.
    room_ids: tuple[int, ...] = ()
    letters: tuple[tuple[Cell, str], ...] = ()
    walls: tuple[tuple[Cell, Cell], ...] = ()  # Thick borders between two cells of one room.
    line_rule: str = "borders"
    exact: bool = False  # Whether each of Akichiwake's numbers must be reached.
    stars: int = 0  # In each row and column.
    title: str = field(default="", compare=False)
    author: str = field(default="", compare=False)

    def __getstate__(self) -> dict[str, object]:
        # The cached layout is far larger than the puzzle, and quick to rebuild.
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    @cached_property
    def key(self) -> str:
        """The key names the puzzle by its content. Saves depend on it, so it must never change."""
        content = (
            self.kind, self.rows, self.cols, self.numbers, f"{self.blocks:x}", self.room_ids,
            self.letters, self.walls, self.line_rule, self.exact, self.stars,
        )  # fmt: skip
        return hashlib.sha256(repr(content).encode()).hexdigest()[:16]

    @cached_property
    def grid(self) -> Grid:
        return grid_of(self.rows, self.cols)

    @cached_property
    def blank(self) -> str:
        """These are the marks before the first move."""
        digits = format(self.blocks, f"0{self.rows * self.cols}b")[::-1]
        return digits.replace("0", UNDECIDED).replace("1", SHADED)

    @cached_property
    def number_at(self) -> dict[Cell, int]:
        return dict(self.numbers)

    @cached_property
    def clue_texts(self) -> dict[Cell, str]:
        """This is what is written in each cell that has a number, a letter or both."""
        texts = {cell: str(number) for cell, number in self.numbers}
        for cell, letter in self.letters:
            texts[cell] = texts.get(cell, "") + letter
        return texts

    @cached_property
    def rooms(self) -> list[Room]:
        cells_of_rooms: list[CellSet] = [0] * (max(self.room_ids, default=-1) + 1)
        for cell, room_id in enumerate(self.room_ids):
            cells_of_rooms[room_id] |= 1 << cell
        letter_at = dict(self.letters)
        rooms = []
        for cells in cells_of_rooms:
            clue_cell = first_cell(cells)
            number = self.number_at.get(clue_cell)
            rooms.append(Room(cells, clue_cell, number, letter_at.get(clue_cell), opposite_sum_of(cells, self.cols)))
        return rooms

    def with_clues(self, numbers: Iterable[tuple[Cell, int]], letters: Iterable[tuple[Cell, str]]) -> "Puzzle":
        """Returns the puzzle with other clues. It shares the layout, as a generator tries thousands."""
        twin = replace(self, numbers=tuple(sorted(numbers)), letters=tuple(sorted(letters)))
        if self.room_ids:
            vars(twin).update(blank=self.blank, runs=self.runs, run_masks=self.run_masks, runs_at=self.runs_at)
        return twin

    def with_room(self, room: Room) -> "Puzzle":
        """Returns the puzzle with other clues in one room."""
        rooms = self.rooms.copy()
        rooms[self.room_ids[room.clue_cell]] = room
        twin = self.with_clues(
            [(each.clue_cell, each.number) for each in rooms if each.number is not None],
            [(each.clue_cell, each.letter) for each in rooms if each.letter is not None],
        )
        vars(twin).update(rooms=rooms)
        return twin

    def room_of(self, cell: Cell) -> Room:
        return self.rooms[self.room_ids[cell]]

    @cached_property
    def _counted_walls(self) -> frozenset[tuple[Cell, Cell]]:
        return frozenset(self.walls if self.line_rule == "borders" else ())

    @cached_property
    def walled_grid(self) -> Grid:
        """This grid is for the empty areas inside a room, which a wall parts."""
        return WalledGrid(self.rows, self.cols, self._counted_walls) if self._counted_walls else self.grid

    def has_border(self, cell: Cell, later: Cell) -> bool:
        """Tells whether the line rule sees a thick border between two neighbours."""
        return self.room_ids[cell] != self.room_ids[later] or (cell, later) in self._counted_walls

    @cached_property
    def runs(self) -> list[range]:
        """These are the shortest straight stretches that the line rule forbids to be all white."""
        size = self.grid.size
        lines = [range(start, start + self.cols) for start in range(0, size, self.cols)]
        lines += [range(col, size, self.cols) for col in range(self.cols)]
        return [run for line in lines for run in self._runs_in(line)]

    @cached_property
    def run_masks(self) -> list[CellSet]:
        return [cell_set(run) for run in self.runs]

    @cached_property
    def runs_at(self) -> list[list[CellSet]]:
        """This lists for each cell the runs through it."""
        through: list[list[CellSet]] = [[] for _ in range(self.rows * self.cols)]
        for run, mask in zip(self.runs, self.run_masks):
            for cell in run:
                through[cell].append(mask)
        return through

    def _runs_in(self, line: range) -> Iterator[range]:
        # These are the places in the line of the cells that follow a border.
        starts = [place for place, cell in enumerate(line[1:], 1) if self.has_border(cell - line.step, cell)]
        for first, second in pairwise(starts):
            # Under the room rule a shortest stretch still spans three pieces: A B A C holds B A C.
            if self.line_rule == "borders" or self.room_ids[line[first - 1]] != self.room_ids[line[second]]:
                yield line[first - 1 : second + 1]


@lru_cache(maxsize=4096)
def opposite_sum_of(room: CellSet, cols: int) -> int | None:
    """Returns the sum of any two opposite cells, or None if a half turn changes the room's shape."""
    first = first_cell(room)
    last = last_cell(room)
    column_sum = first % cols + last % cols
    for cell in cells_in(room):
        opposite = first + last - cell
        opposite_col = column_sum - cell % cols
        if not (room >> opposite & 1 and 0 <= opposite_col < cols):
            return None
    return first + last


def in_reading_order(labels: Iterable[Hashable]) -> tuple[int, ...]:
    """Returns room ids, numbered from 0 in the order of their first cells."""
    seen: dict[Hashable, int] = {}
    return tuple(seen.setdefault(label, len(seen)) for label in labels)


def is_rectangle(grid: Grid, cells: CellSet) -> bool:
    bounds = grid.bounds(cells)
    return bounds.height * bounds.width == cells.bit_count()
