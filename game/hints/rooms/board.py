"""A room puzzle under reasoning."""

from collections.abc import Sequence
from functools import cached_property

from game.hints.engine.board import Board, Finder
from game.hints.engine.deduction import Fills, changes_of
from game.hints.rooms.reasons import Group
from game.rules import rooms
from game.rules.grid import cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, SHADED, cells_with
from game.rules.puzzle import Puzzle, Room


class Layout:
    """What all boards of one puzzle share."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        grid = puzzle.grid
        kind = kind_of(puzzle)
        self.has_stars = kind.uses(rooms.stars_apart)
        self.has_counts = kind.uses(rooms.room_counts)
        self.reach = kind.reach(grid)
        self.techniques = kind.techniques
        self.numbered = [room for room in puzzle.rooms if room.number is not None]
        self.lettered = [room for room in puzzle.rooms if room.letter is not None]
        self.groups = [
            Group(room.cells, room.number or 0, 1 << room.clue_cell) for room in self.numbered if self.has_counts
        ]
        if kind.uses(rooms.stars_per_line):
            self.groups += [Group(line, puzzle.stars, 0) for line in grid.row_masks + grid.column_masks]
        self.runs_at = puzzle.runs_at

    @cached_property
    def runs_through(self) -> dict[int, list[int]]:
        """For each group's cells, the runs that enter them."""
        return {
            group.cells: list(dict.fromkeys(run for cell in cells_in(group.cells) for run in self.runs_at[cell]))
            for group in self.groups
        }


class RoomBoard(Board):
    def __init__(
        self, puzzle: Puzzle, marks: str, guide: str | None, rules: Sequence[Finder], glances: Sequence[Finder]
    ) -> None:
        super().__init__(puzzle, guide, rules, glances)
        self.layout = Layout(puzzle)
        self.shaded = cells_with(marks, SHADED)
        self.white = cells_with(marks, EMPTY)
        self.undecided = self.grid.everything & ~self.shaded & ~self.white

    def fresh_rooms(self, among: list[Room]) -> list[Room]:
        fresh = self.fresh
        return [room for room in among if room.cells & fresh]

    def play(self, cells: int, mark: str) -> None:
        cells &= self.undecided
        if mark == SHADED:
            self.shaded |= cells
        else:
            self.white |= cells
        self.undecided ^= cells
        self.fresh |= cells

    def open_to(self, mark: str) -> int:
        return self.undecided

    def marked(self, mark: str) -> int:
        return self.shaded if mark == SHADED else self.white

    def fits_guide(self, fills: Fills) -> bool:
        guide = self.guide
        return guide is not None and all(guide[cell] == mark for cell, mark in changes_of(fills))
