"""A change that brings a draft nearer to having one solution, and to the tier that its setter wants."""

import math
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from game.deadline import OutOfTimeError, time_limit
from game.hints.difficulty import grade, sweeps
from game.hints.ladder import board_for
from game.rules.grid import CellSet, cell_set, cells_in, union
from game.rules.judge import meets_rules
from game.rules.kinds import kind_of
from game.rules.level import Grade
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIERS
from game.solve.solver import Spread, solutions, spread
from game.workshop.editing import changes
from game.workshop.editing.changes import Change
from game.workshop.editing.clues import Clue, clues_of, smallest_clash, spare_clues, with_only, without
from game.workshop.editing.edits import clue_cell
from game.workshop.editing.wishes import NO_WISHES, Wishes

SUGGESTING_SECONDS = 6
# Of each sort of change, so many that help are compared.
_CLUES_COMPARED = 8
_BLACK_CELLS_COMPARED = 12
_CUTS_COMPARED = 30


class Suggestion(NamedTuple):
    puzzle: Puzzle  # The draft with the change.
    cells: CellSet  # Where it changes.
    open_cells: int | None  # How many the solutions then differ on. None while there is still no solution.
    grade: Grade | None = None  # If a tier is wished for, and there is one solution.
    too_hard: int = 0  # Likewise, how many cells that tier's techniques cannot decide.


def _cells_short_of_rectangles(puzzle: Puzzle) -> int:
    """This is 0 where the kind allows rooms of any shape."""
    grid = puzzle.grid
    rooms = () if kind_of(puzzle).odd_rooms else puzzle.rooms
    return sum((grid.box(*grid.bounds(room.cells)) & ~room.cells).bit_count() for room in rooms)


class _Search:
    def __init__(self, puzzle: Puzzle, mirror: Mirror, wishes: Wishes, declined: Collection[Puzzle]) -> None:
        self._puzzle = puzzle
        self._mirror = mirror
        self._wishes = wishes
        self._declined = declined

    def _too_hard(self, puzzle: Puzzle, solution: str) -> CellSet:
        board = board_for(puzzle, puzzle.blank, solution)
        undecided = board.undecided
        return undecided & ~union(sweep.decided for sweep in sweeps(board, TIERS.index(self._wishes.tier)))

    def _judged(self, change: Change, then: Spread) -> Suggestion:
        puzzle = change.puzzle
        found = Suggestion(puzzle, change.cells, then.open_cells.bit_count() if then.samples else None)
        if found.open_cells != 0 or not self._wishes.tier:
            return found
        (solution,) = then.samples
        graded = grade(puzzle, solution)
        is_too_hard = TIERS.index(graded.tier) > TIERS.index(self._wishes.tier)
        return found._replace(grade=graded, too_hard=self._too_hard(puzzle, solution).bit_count() if is_too_hard else 0)

    def _tried(self, candidates: Iterable[Change]) -> Iterator[Suggestion]:
        for change in candidates:
            if change.puzzle not in self._declined and self._wishes.keeps_locks(self._puzzle, change.puzzle):
                yield self._judged(change, spread(change.puzzle))

    def _solvable(self, candidates: Iterable[Change]) -> Iterator[Suggestion]:
        return (found for found in self._tried(candidates) if found.open_cells is not None)

    def shortfall(self, found: Suggestion) -> tuple[float, ...]:
        """Says how far a draft is from the goal: first from its kind's rooms, then one solution, and then the tier."""
        if found.open_cells is None:
            return (math.inf,)
        tiers_off = abs(TIERS.index(found.grade.tier) - TIERS.index(self._wishes.tier)) if found.grade else 0
        return _cells_short_of_rectangles(found.puzzle), found.open_cells, tiers_off, found.too_hard

    def suggestions(self) -> Iterator[Suggestion]:
        now = spread(self._puzzle)
        if not now.samples:
            return self._repairs()
        onwards = self._with_fewer_solutions(now) if now.open_cells else self._nearer_to_the_tier(now)
        return chain(self._squarer(), onwards)

    def _squarer(self) -> Iterator[Suggestion]:
        puzzle = self._puzzle
        if short := _cells_short_of_rectangles(puzzle):
            cuts = self._cuts_near(puzzle.grid.everything)
            squarer = (cut for cut in cuts if _cells_short_of_rectangles(cut.puzzle) < short)
            yield from islice(self._solvable(squarer), _CUTS_COMPARED)

    def _repairs(self) -> Iterator[Suggestion]:
        puzzle = self._puzzle
        clash = smallest_clash(puzzle)
        if not clash and not puzzle.rooms:
            yield from self._tried([changes.fewest_black_cells(puzzle, self._mirror)])
        for clue in clash:
            cell, _sign = clue
            # Another number that mends nothing could go round in circles; a clue less never does.
            yield from self._solvable(changes.other_numbers(puzzle, clue, self._wishes))
            yield from self._tried([Change(without(puzzle, clue), 1 << cell)])
        if clash and (self._wishes.locked_numbers or self._wishes.locked_shapes):
            yield from self._room_for(clash)

    def _room_for(self, clash: list[Clue]) -> Iterator[Suggestion]:
        """Numbers that may not change need another board round them. It must at least end this clash."""
        puzzle = self._puzzle
        cells = cell_set(cell for cell, _sign in clash)
        near = union(puzzle.room_of(cell).cells for cell in cells_in(cells)) if puzzle.rooms else cells
        candidates = chain(
            changes.grown_rooms(puzzle, near, self._mirror),
            self._cuts_near(near),
            changes.other_black_cells(puzzle, puzzle.grid.around(puzzle.grid.around(near)) & ~near, self._mirror),
        )

        def ends_the_clash(change: Change) -> bool:
            clue_cells = {clue_cell(change.puzzle, cell) for cell in cells_in(cells)}
            same_clues = [clue for clue in clues_of(change.puzzle) if clue[0] in clue_cells]
            return next(solutions(with_only(change.puzzle, same_clues)), None) is not None

        yield from islice(self._tried(filter(ends_the_clash, candidates)), _CUTS_COMPARED)

    def _with_fewer_solutions(self, now: Spread) -> Iterator[Suggestion]:
        """A clue that keeps a solution and rules another out always helps. A new black cell has to prove that."""
        puzzle = self._puzzle

        def rules_one_out(change: Change) -> bool:
            return not all(meets_rules(change.puzzle, solution) for solution in now.samples)

        clues = filter(rules_one_out, changes.new_clues(puzzle, now.samples, self._wishes))
        yield from islice(self._solvable(clues), _CLUES_COMPARED)
        blackened = self._solvable(self._black_cells_near(now.open_cells))
        helpful = (found for found in blackened if (found.open_cells or 0) < now.open_cells.bit_count())
        yield from islice(helpful, _BLACK_CELLS_COMPARED)
        if self._wishes.holds_anything:
            cuts = filter(rules_one_out, self._cuts_near(now.open_cells))
            yield from islice(self._solvable(cuts), _CUTS_COMPARED)

    def _black_cells_near(self, cells: CellSet) -> Iterator[Change]:
        puzzle = self._puzzle
        for among in (cells, puzzle.grid.around(cells) & ~cells & ~puzzle.blocks):
            yield from changes.new_black_cells(puzzle, among, self._wishes, self._mirror)

    def _cuts_near(self, cells: CellSet) -> Iterator[Change]:
        return changes.new_rooms(self._puzzle, cells | self._puzzle.grid.around(cells), self._wishes, self._mirror)

    def _nearer_to_the_tier(self, now: Spread) -> Iterator[Suggestion]:
        """A further clue makes a draft easier. A spare clue less may make it harder, and so may other rooms."""
        puzzle = self._puzzle
        present = self._judged(Change(puzzle, 0), now)
        if present.grade is None or present.grade.tier == self._wishes.tier:
            return
        candidates: Iterable[Change]
        if present.too_hard:
            stuck = self._too_hard(puzzle, now.samples[0])
            clues = changes.new_clues(puzzle, now.samples, self._wishes)
            candidates = chain(clues, self._black_cells_near(stuck), self._cuts_near(stuck))
        else:
            fewer = (Change(without(puzzle, (cell, sign)), 1 << cell) for cell, sign in spare_clues(puzzle))
            # One spare clue less seldom changes the tier, but it is a step towards that.
            yield from (each for each in self._solvable(fewer) if not each.too_hard)
            white = puzzle.grid.everything & ~puzzle.blocks
            joined = changes.joined_rooms(puzzle, self._mirror)
            candidates = chain(joined, self._black_cells_near(white), self._cuts_near(white))
        yield from (each for each in self._solvable(candidates) if self.shortfall(each) < self.shortfall(present))


def suggest(
    puzzle: Puzzle, mirror: Mirror = Mirror.NONE, wishes: Wishes = NO_WISHES, declined: Collection[Puzzle] = ()
) -> Suggestion | None:
    """Of the changes that are tried, returns the one that comes nearest to the goal, or None if none helps."""
    search = _Search(puzzle, mirror, wishes, declined)
    found = []
    with suppress(OutOfTimeError), time_limit(SUGGESTING_SECONDS):
        for suggestion in search.suggestions():
            found.append(suggestion)
            if not any(search.shortfall(suggestion)):
                break
    return min(found, key=search.shortfall, default=None)
