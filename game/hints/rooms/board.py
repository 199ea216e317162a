"""A room puzzle under reasoning. A fact is a decided cell."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from game.hints.board import Board
from game.hints.deduction import SUPPOSE, Deduction
from game.rules import rooms
from game.rules.grid import bits
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, SHADED, cells_with
from game.rules.puzzle import Puzzle, Room

Finder = Callable[["RoomBoard"], Iterable[Deduction]]


class Group(NamedTuple):
    """A room or a line whose count of shaded cells is known."""

    cells: int
    total: int
    clue: int  # Nothing for a line: the stars per line are no clue.


class Layout:
    """What all boards of one puzzle share."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, grid, kind = puzzle, puzzle.grid, kind_of(puzzle)
        self.has_stars = kind.uses(rooms.stars_apart)
        self.has_counts = kind.uses(rooms.room_counts)
        self.reach = kind.reach(grid)
        self.numbered = [room for room in puzzle.rooms if room.number is not None]
        self.lettered = [room for room in puzzle.rooms if room.letter is not None]
        self.groups = [
            Group(room.cells, room.number or 0, 1 << room.clue_cell) for room in self.numbered if self.has_counts
        ]
        if kind.uses(rooms.stars_per_line):
            self.groups += [Group(line, puzzle.stars, 0) for line in grid.row_masks + grid.column_masks]
        self.runs_at: list[list[int]] = [[] for _ in range(grid.size)]
        for run, mask in zip(puzzle.runs, puzzle.run_masks):
            for cell in run:
                self.runs_at[cell].append(mask)

    @cached_property
    def runs_through(self) -> dict[int, list[int]]:
        """For each group's cells, the runs that enter them."""
        return {
            group.cells: list(dict.fromkeys(run for cell in bits(group.cells) for run in self.runs_at[cell]))
            for group in self.groups
        }


def decide(name: str, cells: int, mark: str, uses: int, clues: int = 0, area: int = 0, *numbers: int) -> Deduction:
    return Deduction(name, cells, mark, uses, cells, clues, area, numbers)


def breach(rule: str, cells: int, uses: int, clues: int = 0, *numbers: int) -> Deduction:
    return Deduction(rule, cells, "", uses, 0, clues, cells, numbers)


class RoomBoard(Board):
    def __init__(self, puzzle: Puzzle, marks: str, guide: str | None, rules: Sequence[Finder]) -> None:
        self.puzzle, self.grid, self.layout, self.guide = puzzle, puzzle.grid, Layout(puzzle), guide
        self.rules = rules  # What `advance` applies.
        self.shaded, self.white = cells_with(marks, SHADED), cells_with(marks, EMPTY)
        self.fresh = self.grid.everything
        self.undecided = self.grid.everything & ~self.shaded & ~self.white
        self.trail, self.broken = [], []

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

    def apply(self, step: Deduction) -> None:
        # If a cell has just gone the other way, the step's rule shows as broken in the next round.
        step.gives &= self.undecided
        if step.gives:
            self.trail.append(step)
            self.play(step.gives, step.mark)

    def advance(self) -> None:
        steps = [step for rule in self.rules for step in rule(self)]
        self.fresh = 0
        self.broken = [step for step in steps if not step.gives]
        if not self.broken:
            for step in steps:
                self.apply(step)

    def suppositions(self, cell: int) -> Iterator[Deduction]:
        for mark in (SHADED, EMPTY):
            if self.guide is None or self.guide[cell] != mark:
                yield decide(SUPPOSE, 1 << cell, mark, 0)

    def denial(self, supposition: Deduction) -> Deduction:
        return decide("what-if", supposition.cells, EMPTY if supposition.mark == SHADED else SHADED, 0)
