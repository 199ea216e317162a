"""Anneals a sketch until it stalls just as often as the plan says, and looks pleasant.

A large one may start from a generated board. That alone will not do: it seldom needs a rare technique twice.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import NamedTuple

from game.content.chapters import Chapter
from game.generate.generator import make
from game.generate.themes import PuzzleTheme, themes_of
from game.hints.difficulty import grade, sweeps
from game.hints.engine.board import Board
from game.rules.grid import cells_in
from game.rules.kinds import KINDS, Family
from game.rules.level import Level
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, HARD
from tools.journey.designer import Designer
from tools.journey.plan import WISHED_ROOMS, BoardPlan
from tools.journey.proofs import Trace, faults, trace
from tools.journey.rooms import RoomDesigner
from tools.journey.triangles import TriangleDesigner

# What a sketch pays, besides its flaws.
_UNFINISHED = 1.5
_AN_OPEN_CELL = 0.45
_A_STALL_OFF = 5.0
_BOSS_LEEWAY = 2  # In stalls above the plan.
_GENERATED_FROM, _GENERATED_STARTS, _GENERATOR_BUDGET = 42, 3, 1000  # Cells, boards and steps.
_FREE_SHARE = 0.5
_TEMPERATURE = 0.45
# In steps for each cell: without a gain until a fresh start, and for the look once a board is found.
_PATIENCE = 25
_POLISH = 6
_FEW_FLAWS = 0.015  # For each cell.

_CELLS_FOR_RUNS = 90  # The best of several runs is taken, unless one has few flaws. A larger board gets fewer.
_THEMED_NUMBERS = 3  # Fewer do not show that they are all alike.
_FIRST_PIECES = 4  # On the very first board of a kind.

_DESIGNERS: dict[Family, Callable[[BoardPlan, Random], Designer]] = {
    Family.TRIANGLES: TriangleDesigner,
    Family.ROOMS: RoomDesigner,
}

IsNew = Callable[[Puzzle, str], bool]


class _Found(NamedTuple):
    flaws: float
    puzzle: Puzzle
    solution: str


def _is_pleasant(found: _Found | None) -> bool:
    return found is not None and found.flaws <= _FEW_FLAWS * found.puzzle.grid.size


def _own_flaws(order: BoardPlan, puzzle: Puzzle, solution: str) -> int:
    """Those that only a first board or a boss can have."""
    is_very_first = order.place == 0 and order.chapter.place == 1
    pieces = len(solution) - solution.count(EMPTY) - puzzle.blocks.bit_count()
    lacking = max(0, _THEMED_NUMBERS - len(puzzle.numbers)) if order.theme is PuzzleTheme.ONE_NUMBER else 0
    return 2 * (is_very_first * max(0, pieces - _FIRST_PIECES) + lacking)


def _miss(order: BoardPlan, traced: Trace) -> float:
    """How far a board's logic is from the plan. The named technique must end at least half of the stalls."""
    named_lacks = max(0, math.ceil(order.stalls / 2) - traced.stalls.count(order.chapter.technique))
    surplus = len(traced.stalls) - order.stalls - (_BOSS_LEEWAY if order.is_boss else 0)
    # New stalls turn up where a board is stuck, so while some lack, a share of it may stay open for free.
    lacking = max(order.stalls - len(traced.stalls), named_lacks)
    off = max(lacking, surplus) + 0.3 * named_lacks
    too_open = max(0, traced.left.bit_count() - _FREE_SHARE * order.cols * order.rows * lacking / order.stalls)
    return _UNFINISHED * bool(too_open) + _AN_OPEN_CELL * too_open + _A_STALL_OFF * off


def _is_sound(order: BoardPlan, puzzle: Puzzle, solution: str) -> bool:
    has_theme = order.theme is None or order.theme in themes_of(puzzle, solution)
    return has_theme and bool(puzzle.clue_texts) and not any(faults(puzzle, solution, order.chapter))


@dataclass(frozen=True)
class _ChapterGoal:
    chapter: Chapter
    tier: int = EASY

    def play(self, board: Board) -> Iterator[object]:
        board.taught = frozenset(self.chapter.taught)
        return sweeps(board, HARD, hasty=True)

    def is_needed(self, puzzle: Puzzle, solution: str) -> bool:
        return bool(trace(puzzle, solution, self.chapter).stalls)


def _generated(order: BoardPlan, random: Random) -> Level | None:
    """Of a few boards that the chapter finishes, the one nearest to the plan."""
    kind = KINDS[order.chapter.kind]
    goal = _ChapterGoal(order.chapter)
    made = (
        make(kind, order.rows, order.cols, goal, random, order.theme, budget=_GENERATOR_BUDGET)
        for _ in range(_GENERATED_STARTS)
    )
    return min(
        filter(None, made), key=lambda each: _miss(order, trace(each.puzzle, each.solution, goal.chapter)), default=None
    )


def _annealed(order: BoardPlan, random: Random, is_new: IsNew) -> _Found | None:
    designer = _DESIGNERS[KINDS[order.chapter.kind].family](order, random)
    # The generator neither plants rare rooms nor mirrors a whole solution.
    grid = designer.grid
    is_ours = order.chapter.technique in WISHED_ROOMS or order.theme is PuzzleTheme.SYMMETRIC
    is_generated = grid.size >= _GENERATED_FROM and not is_ours and random.random() < 0.5
    level = _generated(order, random) if is_generated else None
    design = (level and designer.adopt(level)) or next(filter(None, (designer.start() for _ in count())))
    cost = math.inf
    lowest = math.inf
    left = 0
    steps = _PATIENCE * grid.size
    best: _Found | None = None
    while steps and not _is_pleasant(best):
        steps -= 1
        focus = grid.around(left) | left if left and random.random() < 0.7 else grid.everything
        if left and random.random() < 0.5:
            focus = focus & grid.around(~left & grid.everything) or focus
        other = design if cost == math.inf else designer.changed(design, random.choice(list(cells_in(focus))))
        if other is None or (other == design and cost < math.inf):
            continue
        puzzle, solution = designer.solved(other)
        bearable = cost - _TEMPERATURE * math.log(1 - random.random())
        # Looks cost far less to judge than logic.
        if (flaws := designer.flaws(other, puzzle, solution) + _own_flaws(order, puzzle, solution)) > bearable:
            continue
        traced = trace(puzzle, solution, order.chapter)
        if not (miss := _miss(order, traced)) and (best is None or flaws < best.flaws):
            if is_new(puzzle, solution) and _is_sound(order, puzzle, solution):
                steps = steps if best else _POLISH * grid.size
                best = _Found(flaws, puzzle, solution)
            else:
                miss = _A_STALL_OFF
        if flaws + miss <= bearable:
            design = other
            cost = flaws + miss
            left = traced.left
            if cost < lowest and not best:
                lowest = cost
                steps = _PATIENCE * grid.size
    return best


def is_as_ordered(order: BoardPlan, level: Level) -> bool:
    puzzle = level.puzzle
    solution = level.solution
    return (
        (puzzle.cols, puzzle.rows) == (order.cols, order.rows)
        and not _miss(order, trace(puzzle, solution, order.chapter))
        and _is_sound(order, puzzle, solution)
    )


def find_board(order: BoardPlan, seed: str, is_new: IsNew) -> Level:
    random = Random(f"{order.chapter.kind} {order.chapter.technique} {order.place} {seed}")
    found: list[_Found] = []
    for run in count(1):
        found += filter(None, [_annealed(order, random, is_new)])
        if found and ((run + 1) * order.cols * order.rows > _CELLS_FOR_RUNS or _is_pleasant(found[-1])):
            break
    _, puzzle, solution = min(found, key=lambda each: each.flaws)
    return Level(puzzle, solution, grade(puzzle, solution))
