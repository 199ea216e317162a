"""This module names the technique behind a move that the player made unaided."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.hints.engine.board import Board
from game.hints.engine.deduction import Deduction, resting_on
from game.hints.ladder import Rung, board_for, findings, ladder
from game.hints.techniques import TECHNIQUES, WHAT_IFS, techniques_of
from game.rules.grid import Cell
from game.rules.kinds import kind_of
from game.rules.marks import UNDECIDED, differences
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EASY, EXPERT, HARD, STARTER

_OBVIOUS = [technique.id for technique in TECHNIQUES.values() if technique.is_obvious]
_NESTED_EFFORT = 80  # What-ifs inside what-ifs decide nearly any cell, so they would leave no move a leap.


class Sighting(NamedTuple):
    """A deduction that is worked out, and the obvious empty cells that were taken as seen."""

    found: Deduction
    glances: Sequence[Deduction]

    @property
    def whole(self) -> Deduction:
        """This is the deduction after those of the glances that it needs."""
        return resting_on(self.glances, self.found)


class PlayerView:
    """The board as a player sees it who is about to mark one cell."""

    def __init__(self, puzzle: Puzzle, marks: str, solution: str, cell: Cell) -> None:
        self._kind = kind_of(puzzle)
        self._cell = cell
        self._as_marked = board_for(puzzle, marks, solution)
        self._with_glances = self._as_marked.limited_to(_OBVIOUS)
        for rung in ladder(self._kind, STARTER):
            for step in findings(self._with_glances, rung):
                self._with_glances.apply(step.only(step.cells & ~(1 << cell)))

    def _on(self, board: Board, rung: Rung, among: Collection[str], is_thorough: bool) -> list[Sighting]:
        own = 1 << self._cell
        limited = board.limited_to(among)
        # Suppositions are slow, so as a rule only those near the cell are tried.
        limited.fresh = board.grid.everything if is_thorough or rung.tier <= EASY else own
        return [Sighting(found.only(own).worked_out(), board.trail) for found in findings(limited, rung, own)]

    def forcing(self, rungs: Sequence[Rung], among: Collection[str], is_thorough: bool = False) -> list[Sighting]:
        """Returns how these techniques decide the cell, from the lowest of the rungs on which any does."""
        for rung in rungs:
            sightings = self._on(self._with_glances, rung, among, is_thorough)
            if self._with_glances.trail and (sightings or rung.tier <= EASY):
                sightings = self._on(self._as_marked, rung, among, is_thorough) + sightings
            if sightings:
                return sightings
        return []

    def _easiest_of(self, sightings: list[Sighting]) -> Sighting | None:
        order = techniques_of(self._kind)
        return min(sightings, key=lambda each: (order.index(each.found.technique), each.found.length), default=None)

    def without_what_ifs(self) -> Sighting | None:
        plain = [technique for technique in techniques_of(self._kind) if technique not in WHAT_IFS]
        return self._easiest_of(self.forcing(ladder(self._kind, HARD), plain))

    def easiest(self) -> Sighting | None:
        """Returns the easiest way to decide the cell in one step, which may be a what-if."""
        rungs = [rung for rung in ladder(self._kind) if rung.effort < _NESTED_EFFORT]
        return self._easiest_of(self.forcing(rungs, techniques_of(self._kind)))


def technique_behind(
    puzzle: Puzzle, marks: str, solution: str, cell: Cell, prefer: Sequence[str] = ()
) -> TechniqueId | None:
    """Returns the technique that forces the solution's mark in a cell in one step, given the marks before the move.

    It is one of `prefer` if any of them does, else the easiest. A what-if is tried only if it is preferred.
    """
    if marks[cell] != UNDECIDED or differences(marks, solution):
        return None
    sight = PlayerView(puzzle, marks, solution, cell)
    rungs = ladder(kind_of(puzzle), EXPERT if WHAT_IFS.intersection(prefer) else HARD)
    if preferred := sight.forcing(rungs, prefer, is_thorough=True):
        return min((each.found.technique for each in preferred), key=prefer.index)
    plainest = sight.without_what_ifs()
    return plainest.found.technique if plainest else None
