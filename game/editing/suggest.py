"""A clue that brings a draft with several solutions nearer to one."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from game.deadline import OutOfTimeError, time_limit
from game.editing.clues import Clue
from game.editing.edits import with_letter, with_number
from game.rules import rooms
from game.rules.grid import bits
from game.rules.judge import meets_rules
from game.rules.kinds import kind_of
from game.rules.marks import SHADED, TRIANGLES, cells_with
from game.rules.puzzle import Puzzle
from game.solve.solver import spread

SUGGESTING_SECONDS = 6
_TRIED, _NEW_BLACK_CELLS_TRIED = 8, 12


class Suggestion(NamedTuple):
    clue: Clue
    open_cells: int  # How many the solutions then still differ on.


def with_clue(puzzle: Puzzle, clue: Clue) -> Puzzle:
    cell, sign = clue
    return with_letter(puzzle, cell, sign) if isinstance(sign, str) else with_number(puzzle, cell, sign)


def _unwritten_clues(puzzle: Puzzle, solution: str) -> Iterator[Clue]:
    """What this solution would write into the black cells and rooms that have no clue."""
    kind, shaded = kind_of(puzzle), cells_with(solution, SHADED)
    for cell in bits(puzzle.blocks):
        if cell not in puzzle.number_at:
            yield cell, sum(solution[other] in TRIANGLES for other in puzzle.grid.neighbours[cell])
    for room in puzzle.rooms:
        if room.number is None:
            yield room.clue_cell, rooms.number_for(puzzle, room, shaded, kind.uses(rooms.room_counts))
        if room.letter is None and room.turn is not None and kind.uses(rooms.room_letters):
            yield room.clue_cell, rooms.letter_for(room, shaded)


def _new_black_cells(puzzle: Puzzle, open_cells: int) -> Iterator[Clue]:
    random, cells = Random(puzzle.key), [] if puzzle.rooms else list(bits(open_cells))
    for cell in random.sample(cells, len(cells)):
        yield from ((cell, number) for number in random.sample(range(5), 2))


def suggest(puzzle: Puzzle) -> Suggestion | None:
    """Of the clues that are tried, the one that leaves the fewest cells open. None if no clue helps."""
    best = None
    with suppress(OutOfTimeError), time_limit(SUGGESTING_SECONDS):
        now = spread(puzzle)
        kept = Counter(clue for solution in now.samples for clue in _unwritten_clues(puzzle, solution))
        # A clue that keeps a solution and rules another out always helps. A new black cell has to prove that.
        rarest_first = sorted(kept, key=kept.__getitem__)
        telling = (
            clue for clue in rarest_first if not all(map(partial(meets_rules, with_clue(puzzle, clue)), now.samples))
        )
        fresh = _new_black_cells(puzzle, now.open_cells)
        for tried, clue in enumerate(chain(islice(telling, _TRIED), fresh), 1):
            then = spread(with_clue(puzzle, clue))
            left = then.open_cells.bit_count()
            if (
                then.samples
                and (clue in kept or left < now.open_cells.bit_count())
                and (not best or left < best.open_cells)
            ):
                best = Suggestion(clue, left)
            if best and (not best.open_cells or tried >= _TRIED + _NEW_BLACK_CELLS_TRIED):
                break
    return best
