"""A puzzle as its author set it, and the layout that follows from it."""

import hashlib
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import compress, count, pairwise

from game.rules.grid import Grid, WalledGrid, cells_in, first_cell, grid_of
from game.rules.marks import SHADED, UNDECIDED
from game.words import Words

MAX_SIDE = 100


class PuzzleError(Exception):
    """Bad input. The message is one plain sentence that names the cause."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.words = words


@dataclass(frozen=True, slots=True)
class Room:
    cells: int
    clue_cell: int
    number: int | None
    letter: str | None
    opposite_sum: int | None  # A half turn takes `cell` to `turn - cell`; None if it changes the shape.

    def turned(self, mask: int) -> int:
        assert self.opposite_sum is not None
        return int(format(mask, f"0{self.opposite_sum + 1}b")[::-1], 2)


@dataclass(frozen=True)
class Puzzle:
    """Clues are sorted and sit in their room's first cell, so that equal puzzles compare equal."""

    kind: str
    rows: int
    cols: int
    numbers: tuple[tuple[int, int], ...] = ()
    blocks: int = 0  # Black Shakashaka cells.
    room_ids: tuple[int, ...] = ()
    letters: tuple[tuple[int, str], ...] = ()
    walls: tuple[tuple[int, int], ...] = ()
    line_rule: str = "borders"
    exact: bool = False
    stars: int = 0
    title: str = field(default="", compare=False)
    author: str = field(default="", compare=False)

    def __getstate__(self) -> dict[str, object]:
        # The cached layout is far larger than the puzzle, and quick to rebuild.
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    @cached_property
    def key(self) -> str:
        """Names the puzzle by its content. Saves depend on it, so it must never change."""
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
        """The marks before the first move."""
        digits = format(self.blocks, f"0{self.rows * self.cols}b")[::-1]
        return digits.replace("0", UNDECIDED).replace("1", SHADED)

    @cached_property
    def number_at(self) -> dict[int, int]:
        return dict(self.numbers)

    @cached_property
    def clue_texts(self) -> dict[int, str]:
        """What is written in each cell that has a number, a letter or both."""
        texts = {cell: str(number) for cell, number in self.numbers}
        for cell, letter in self.letters:
            texts[cell] = texts.get(cell, "") + letter
        return texts

    @cached_property
    def rooms(self) -> list[Room]:
        masks = [0] * (max(self.room_ids, default=-1) + 1)
        for cell, room in enumerate(self.room_ids):
            masks[room] |= 1 << cell
        letter_at = dict(self.letters)
        return [
            Room(mask, first, self.number_at.get(first), letter_at.get(first), opposite_sum_of(mask, self.cols))
            for mask in masks
            for first in (first_cell(mask),)
        ]

    def with_room(self, room: Room) -> "Puzzle":
        """With other clues in one room. The layout is shared, as a generator tries thousands of these."""
        rooms = self.rooms.copy()
        rooms[self.room_ids[room.clue_cell]] = room
        twin = replace(
            self,
            numbers=tuple((each.clue_cell, each.number) for each in rooms if each.number is not None),
            letters=tuple((each.clue_cell, each.letter) for each in rooms if each.letter is not None),
        )
        vars(twin).update(rooms=rooms, blank=self.blank, runs=self.runs, run_masks=self.run_masks, runs_at=self.runs_at)
        return twin

    def room_of(self, cell: int) -> Room:
        return self.rooms[self.room_ids[cell]]

    @cached_property
    def _counted_walls(self) -> frozenset[tuple[int, int]]:
        return frozenset(self.walls if self.line_rule == "borders" else ())

    @cached_property
    def walled_grid(self) -> Grid:
        """For the white areas inside a room, which a wall parts."""
        return WalledGrid(self.rows, self.cols, self._counted_walls) if self._counted_walls else self.grid

    def has_border(self, cell: int, later: int) -> bool:
        """Whether the line rule sees a thick border between two neighbours."""
        return self.room_ids[cell] != self.room_ids[later] or (cell, later) in self._counted_walls

    @cached_property
    def runs(self) -> list[range]:
        """The shortest straight stretches that the line rule forbids to be all white."""
        size = self.rows * self.cols
        cols = self.cols
        lines = [range(start, start + cols) for start in range(0, size, cols)]
        lines += [range(col, size, cols) for col in range(cols)]
        return [run for line in lines for run in self._runs_in(line)]

    @cached_property
    def run_masks(self) -> list[int]:
        # A geometric series: one bit every `step` places.
        return [((1 << run.step * len(run)) - 1) // ((1 << run.step) - 1) << run.start for run in self.runs]

    @cached_property
    def runs_at(self) -> list[list[int]]:
        """For each cell, the masks of the runs through it."""
        through: list[list[int]] = [[] for _ in range(self.rows * self.cols)]
        for run, mask in zip(self.runs, self.run_masks):
            for cell in run:
                through[cell].append(mask)
        return through

    def _runs_in(self, line: range) -> Iterator[range]:
        starts = list(compress(count(1), map(self.has_border, line, line[1:])))
        for first, second in pairwise(starts):
            # Under the room rule a shortest stretch still spans three pieces: A B A C holds B A C.
            if self.line_rule == "borders" or self.room_ids[line[first - 1]] != self.room_ids[line[second]]:
                yield line[first - 1 : second + 1]


@lru_cache(maxsize=4096)
def opposite_sum_of(room: int, cols: int) -> int | None:
    first, last = first_cell(room), room.bit_length() - 1
    column_sum = first % cols + last % cols
    keeps_shape = all(
        room >> first + last - cell & 1 and 0 <= column_sum - cell % cols < cols for cell in cells_in(room)
    )
    return first + last if keeps_shape else None


def in_reading_order(labels: Iterable[Hashable]) -> tuple[int, ...]:
    """Room ids, numbered from 0 in the order of their first cells."""
    seen: dict[Hashable, int] = {}
    return tuple(seen.setdefault(label, len(seen)) for label in labels)


def is_rectangle(grid: Grid, cells: int) -> bool:
    height, width = grid.bounds(cells)[2:]
    return height * width == cells.bit_count()
