"""Anneals a sketch until it stalls just as often as the plan says, and looks pleasant.

The generator asks only whether a technique is needed at all, and seldom meets a rare one twice on a board.
"""

import math
from collections.abc import Callable
from itertools import count
from random import Random
from typing import NamedTuple

from game.generate.themes import themes_of
from game.hints.difficulty import grade
from game.rules.grid import bits
from game.rules.level import Level
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from tools.journey.plan import Order
from tools.journey.proofs import Trace, faults, trace
from tools.journey.sketches import sketcher_for

# What a sketch pays, besides its flaws.
_UNFINISHED, _AN_OPEN_CELL, _A_STALL_OFF = 2.0, 0.5, 3.0
_TEMPERATURE = 0.45
# In steps for each cell: until a fresh start, and for the look once a board is found.
_PATIENCE, _POLISH = 120, 20
_FEW_FLAWS = 0.015  # For each cell.

_CELLS_FOR_RUNS = 90  # The best of several runs is taken, unless one has few flaws. A larger board gets fewer.
_FIRST_PIECES = 4  # On the very first board of a kind.

IsNew = Callable[[Puzzle, str], bool]


class _Found(NamedTuple):
    flaws: float
    puzzle: Puzzle
    solution: str


def _is_pleasant(found: _Found | None) -> bool:
    return found is not None and found.flaws <= _FEW_FLAWS * found.puzzle.grid.size


def _excess(order: Order, puzzle: Puzzle, solution: str) -> int:
    is_very_first = order.place == 0 and order.chapter.place == 1
    pieces = len(solution) - solution.count(EMPTY) - puzzle.blocks.bit_count()
    return is_very_first * 2 * max(0, pieces - _FIRST_PIECES)


def _miss(order: Order, traced: Trace) -> float:
    """How far a board's logic is from the plan. The named technique must end at least half of the stalls."""
    named_lacks = max(0, math.ceil(order.stalls / 2) - traced.stalls.count(order.chapter.technique))
    off = max(abs(len(traced.stalls) - order.stalls), named_lacks) + 0.3 * named_lacks
    return _UNFINISHED * bool(traced.left) + _AN_OPEN_CELL * traced.left.bit_count() + _A_STALL_OFF * off


def _is_sound(order: Order, puzzle: Puzzle, solution: str) -> bool:
    has_theme = order.theme is None or order.theme in themes_of(puzzle, solution)
    return has_theme and bool(puzzle.clue_texts) and not any(faults(puzzle, solution, order.chapter))


def _annealed(order: Order, random: Random, is_new: IsNew) -> _Found | None:
    sketcher = sketcher_for(order, random)
    grid, sketch = sketcher.grid, next(filter(None, (sketcher.start() for _ in count())))
    cost, left, steps = math.inf, 0, _PATIENCE * grid.size
    best: _Found | None = None
    while steps and not _is_pleasant(best):
        steps -= 1
        focus = grid.around(left) | left if left and random.random() < 0.7 else grid.everything
        if left and random.random() < 0.5:
            focus = focus & grid.around(~left & grid.everything) or focus
        if (other := sketcher.changed(sketch, random.choice(list(bits(focus))))) in (None, sketch):
            continue
        assert other
        puzzle, solution = sketcher.solved(other)
        bearable = cost - _TEMPERATURE * math.log(1 - random.random())
        # Looks cost far less to judge than logic.
        if (flaws := sketcher.flaws(other, puzzle, solution) + _excess(order, puzzle, solution)) > bearable:
            continue
        traced = trace(puzzle, solution, order.chapter)
        if not (miss := _miss(order, traced)) and (best is None or flaws < best.flaws):
            if is_new(puzzle, solution) and _is_sound(order, puzzle, solution):
                steps = steps if best else _POLISH * grid.size
                best = _Found(flaws, puzzle, solution)
            else:
                miss = _A_STALL_OFF
        if flaws + miss <= bearable:
            sketch, cost, left = other, flaws + miss, traced.left
    return best


def is_as_ordered(order: Order, level: Level) -> bool:
    puzzle, solution = level.puzzle, level.solution
    return (
        (puzzle.cols, puzzle.rows) == (order.cols, order.rows)
        and not _miss(order, trace(puzzle, solution, order.chapter))
        and _is_sound(order, puzzle, solution)
    )


def find_board(order: Order, seed: str, is_new: IsNew) -> Level:
    random = Random(f"{order.chapter.kind} {order.chapter.technique} {order.place} {seed}")
    found: list[_Found] = []
    for run in count(1):
        found += filter(None, [_annealed(order, random, is_new)])
        if found and ((run + 1) * order.cols * order.rows > _CELLS_FOR_RUNS or _is_pleasant(found[-1])):
            break
    _, puzzle, solution = min(found, key=lambda each: each.flaws)
    return Level(puzzle, solution, grade(puzzle, solution))
