"""A change that brings a draft nearer to having one solution."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from game.deadline import OutOfTimeError, time_limit
from game.editing.clues import Clue, smallest_clash, with_only, without
from game.editing.edits import largest_number, with_black, with_letter, with_number
from game.rules import rooms
from game.rules.grid import CellSet, cells_in, first_cell
from game.rules.judge import meets_rules
from game.rules.kinds import kind_of
from game.rules.marks import SHADED, TRIANGLES, cells_with
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle
from game.solve.solver import Spread, spread
from game.solve.triangles import TriangleEncoding

SUGGESTING_SECONDS = 6
_TRIED = 8
_NEW_BLACK_CELLS_TRIED = 12


class Suggestion(NamedTuple):
    puzzle: Puzzle  # The draft with the change.
    cells: CellSet  # Where it changes.
    open_cells: int | None  # How many the solutions then differ on. None while there is still no solution.


def _suggestion(puzzle: Puzzle, cells: CellSet) -> Suggestion:
    then = spread(puzzle)
    return Suggestion(puzzle, cells, then.open_cells.bit_count() if then.samples else None)


def with_clue(puzzle: Puzzle, clue: Clue) -> Puzzle:
    cell, sign = clue
    return with_letter(puzzle, cell, sign) if isinstance(sign, str) else with_number(puzzle, cell, sign)


def _unwritten_clues(puzzle: Puzzle, solution: str) -> Iterator[Clue]:
    """Yields what this solution would write into the black cells and rooms that have no clue."""
    kind = kind_of(puzzle)
    shaded = cells_with(solution, SHADED)
    for cell in cells_in(puzzle.blocks):
        if cell not in puzzle.number_at:
            yield cell, sum(solution[other] in TRIANGLES for other in puzzle.grid.neighbours[cell])
    for room in puzzle.rooms:
        if room.number is None:
            yield room.clue_cell, rooms.number_for(puzzle, room, shaded, kind.uses(rooms.room_counts))
        if room.letter is None and room.opposite_sum is not None and kind.uses(rooms.room_letters):
            yield room.clue_cell, rooms.letter_for(room, shaded)


def _new_black_cells(puzzle: Puzzle, open_cells: CellSet) -> Iterator[tuple[int, int]]:
    random = Random(puzzle.key)
    cells = [] if puzzle.rooms else list(cells_in(open_cells))
    for cell in random.sample(cells, len(cells)):
        yield from ((cell, number) for number in random.sample(range(5), 2))


def _further_clues(puzzle: Puzzle, now: Spread, mirror: Mirror) -> Iterator[Suggestion]:
    """A clue that keeps a solution and rules another out always helps. A new black cell has to prove that."""
    counts = Counter(clue for solution in now.samples for clue in _unwritten_clues(puzzle, solution))
    rarest_first = sorted(counts, key=counts.__getitem__)
    telling = (
        clue for clue in rarest_first if not all(map(partial(meets_rules, with_clue(puzzle, clue)), now.samples))
    )
    for clue in islice(telling, _TRIED):
        yield _suggestion(with_clue(puzzle, clue), 1 << clue[0])
    blackened = (with_number(puzzle, *clue, mirror) for clue in _new_black_cells(puzzle, now.open_cells))
    tried = (_suggestion(each, each.blocks ^ puzzle.blocks) for each in blackened)
    helpful = (each for each in tried if each.open_cells is not None and each.open_cells < now.open_cells.bit_count())
    yield from islice(helpful, _NEW_BLACK_CELLS_TRIED)


def _fewest_black_cells(puzzle: Puzzle, mirror: Mirror) -> CellSet:
    """Returns the fewest new black cells that give a Shakashaka board a solution, its numbers aside."""
    grid = puzzle.grid
    encoding = TriangleEncoding(with_only(puzzle, ()), may_blacken=True)
    black = {cell: encoding.literal(cell, SHADED) for cell in cells_in(grid.everything & ~puzzle.blocks)}
    images = {cell: first_cell(mirror.image(grid, 1 << cell)) for cell in black}
    encoding.program.forbid((black[cell], -black[image]) for cell, image in images.items() if image in black)
    encoding.program.prefer(-literal for literal in black.values())
    return cells_with(encoding.solve() or puzzle.blank, SHADED) & ~puzzle.blocks


def _repairs(puzzle: Puzzle, mirror: Mirror) -> Iterator[Suggestion]:
    clash = smallest_clash(puzzle)
    if not clash and not puzzle.rooms:
        cells = _fewest_black_cells(puzzle, mirror)
        yield _suggestion(with_black(puzzle, cells, True, Mirror.NONE), cells)
    for cell, sign in clash:
        near = (sign - 1, sign + 1, sign - 2, sign + 2) if isinstance(sign, int) else ()
        for number in (number for number in near if 0 <= number <= largest_number(puzzle, cell)):
            # Another number that mends nothing could go round in circles; a clue less never does.
            if (found := _suggestion(with_number(puzzle, cell, number), 1 << cell)).open_cells is not None:
                yield found
        yield _suggestion(without(puzzle, (cell, sign)), 1 << cell)


def suggest(puzzle: Puzzle, mirror: Mirror = Mirror.NONE) -> Suggestion | None:
    """Of the changes that are tried, returns the one that leaves the fewest cells open. None if none helps."""
    found = []
    with suppress(OutOfTimeError), time_limit(SUGGESTING_SECONDS):
        now = spread(puzzle)
        for each in _further_clues(puzzle, now, mirror) if now.samples else _repairs(puzzle, mirror):
            found.append(each)
            if each.open_cells == 0:
                break
    return min(found, key=lambda each: math.inf if each.open_cells is None else each.open_cells, default=None)
