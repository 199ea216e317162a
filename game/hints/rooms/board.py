"""A room puzzle under reasoning."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from game.hints.engine.board import Board, Finder
from game.hints.engine.deduction import Fills, changes_of
from game.rules import rooms
from game.rules.grid import CellSet, cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, SHADED, cells_with
from game.rules.puzzle import Puzzle, Room


class Group(NamedTuple):
    """A group is a room or a line whose count of shaded cells is known."""

    cells: CellSet
    total: int
    clue: CellSet  # A line has none: the stars per line are no clue.

    @property
    def is_room(self) -> bool:
        return self.clue != 0


class RoomTables:
    """Lookup tables that all copies of a board share."""

    def __init__(self, puzzle: Puzzle) -> None:
        grid = puzzle.grid
        self.kind = kind_of(puzzle)
        self.has_stars = self.kind.uses(rooms.stars_apart)
        self.has_counts = self.kind.uses(rooms.room_counts)
        self.touching = self.kind.touching(grid)
        self.numbered = [room for room in puzzle.rooms if room.number is not None]
        self.lettered = [room for room in puzzle.rooms if room.letter is not None]
        self.runs_at = puzzle.runs_at
        self.groups: list[Group] = []
        if self.has_counts:
            self.groups += [Group(room.cells, room.number or 0, 1 << room.clue_cell) for room in self.numbered]
        if self.kind.uses(rooms.stars_per_line):
            self.groups += [Group(line, puzzle.stars, clue=0) for line in grid.lines]

    @cached_property
    def runs_through(self) -> dict[CellSet, list[CellSet]]:
        """This maps each group's cells to the runs that enter them."""
        return {
            group.cells: list(dict.fromkeys(run for cell in cells_in(group.cells) for run in self.runs_at[cell]))
            for group in self.groups
        }


class RoomBoard(Board):
    def __init__(
        self,
        puzzle: Puzzle,
        marks: str,
        known_solution: str | None,
        finders: Sequence[Finder],
        glance_finders: Sequence[Finder],
    ) -> None:
        super().__init__(puzzle, known_solution, finders, glance_finders)
        self.layout = RoomTables(puzzle)
        self.shaded: CellSet = cells_with(marks, SHADED)
        self.empty: CellSet = cells_with(marks, EMPTY)
        self.undecided = self.grid.everything & ~self.shaded & ~self.empty

    def fresh_rooms(self, among: list[Room]) -> list[Room]:
        return [room for room in among if room.cells & self.fresh]

    def missing_from(self, group: Group) -> int:
        """Returns how many more shaded cells a group needs."""
        return group.total - (group.cells & self.shaded).bit_count()

    def play(self, cells: CellSet, mark: str) -> None:
        cells &= self.undecided
        if mark == SHADED:
            self.shaded |= cells
        else:
            self.empty |= cells
        self.undecided ^= cells
        self.fresh |= cells

    def open_to(self, mark: str) -> CellSet:
        return self.undecided

    def marked(self, mark: str) -> CellSet:
        return self.shaded if mark == SHADED else self.empty

    def fits_known_solution(self, fills: Fills) -> bool:
        solution = self.known_solution
        return solution is not None and all(solution[cell] == mark for cell, mark in changes_of(fills))
