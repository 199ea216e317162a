"""The search anneals a design until it stalls just as often as the plan says, and looks pleasant.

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
from game.generate.goal import Goal
from game.generate.themes import PuzzleTheme, themes_of
from game.hints.difficulty import Sweep, grade, sweeps
from game.hints.engine.board import Board
from game.rules.grid import Cell, CellSet, Grid, cells_in
from game.rules.kinds import KINDS, Family
from game.rules.level import Level
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, HARD
from tools.journey.designer import Design, Designer, excess
from tools.journey.plan import WISHED_ROOMS, BoardPlan
from tools.journey.proofs import Trace, faults, trace
from tools.journey.rooms import RoomDesigner
from tools.journey.triangles import TriangleDesigner

# A design pays these costs besides its flaws.
_COST_OF_UNFINISHED = 1.5
_COST_OF_AN_OPEN_CELL = 0.45
_COST_OF_A_STALL_OFF = 5.0
_BOSS_LEEWAY = 2  # In stalls above the plan.
_FREE_SHARE = 0.5  # Of a board that has none of its stalls yet, so much may stay open at no cost.
_GENERATED_FROM_CELLS = 42
_GENERATED_STARTS = 3
_GENERATOR_BUDGET = 1000
_TEMPERATURE = 0.45
# In steps for each cell: without a gain until a fresh start, and for the look once a board is found.
_PATIENCE = 25
_POLISH = 6
_FEW_FLAWS_A_CELL = 0.015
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

    @property
    def is_pleasant(self) -> bool:
        return self.flaws <= _FEW_FLAWS_A_CELL * self.puzzle.grid.size


def _flaws_of_its_place(plan: BoardPlan, puzzle: Puzzle, solution: str) -> float:
    """Counts the flaws that only a first board or a boss can have."""
    flaws = 0.0
    if plan.place == 0 and plan.chapter.place == 1:
        pieces = len(solution) - solution.count(EMPTY) - puzzle.blocks.bit_count()
        flaws += 2 * excess(pieces, _FIRST_PIECES)
    if plan.theme is PuzzleTheme.ONE_NUMBER:
        flaws += 2 * excess(_THEMED_NUMBERS, len(puzzle.numbers))
    return flaws


def _miss(plan: BoardPlan, traced: Trace) -> float:
    """Returns how far a board's logic is from the plan. The named technique must end at least half of the stalls."""
    lacking_by_name = excess(math.ceil(plan.stalls / 2), traced.stalls.count(plan.chapter.technique))
    lacking = max(plan.stalls - len(traced.stalls), lacking_by_name)
    surplus = len(traced.stalls) - plan.stalls - (_BOSS_LEEWAY if plan.is_boss else 0)
    miss = _COST_OF_A_STALL_OFF * (max(lacking, surplus) + 0.3 * lacking_by_name)
    # New stalls turn up where a board is stuck, so while some lack, a share of it may stay open for free.
    too_open = excess(traced.left_open.bit_count(), _FREE_SHARE * plan.cols * plan.rows * lacking / plan.stalls)
    if too_open > 0:
        miss += _COST_OF_UNFINISHED + _COST_OF_AN_OPEN_CELL * too_open
    return miss


def _is_sound(plan: BoardPlan, puzzle: Puzzle, solution: str) -> bool:
    has_theme = plan.theme is None or plan.theme in themes_of(puzzle, solution)
    return has_theme and bool(puzzle.clue_texts) and not any(faults(puzzle, solution, plan.chapter))


@dataclass(frozen=True)
class _ChapterGoal(Goal):
    chapter: Chapter
    tier: int = EASY

    def play(self, board: Board) -> Iterator[Sweep]:
        board.taught = frozenset(self.chapter.taught)
        return sweeps(board, HARD, hasty=True)

    def is_hard_enough(self, puzzle: Puzzle, solution: str) -> bool:
        return bool(trace(puzzle, solution, self.chapter).stalls)


def _generated(plan: BoardPlan, random: Random) -> Level | None:
    """Of a few boards that the chapter finishes, returns the one nearest to the plan."""
    kind = KINDS[plan.chapter.kind]
    goal = _ChapterGoal(plan.chapter)
    made = (
        make(kind, plan.rows, plan.cols, goal, random, plan.theme, budget=_GENERATOR_BUDGET)
        for _start in range(_GENERATED_STARTS)
    )

    def miss(level: Level) -> float:
        return _miss(plan, trace(level.puzzle, level.solution, plan.chapter))

    return min(filter(None, made), key=miss, default=None)


def _first_design(designer: Designer, plan: BoardPlan, random: Random) -> Design:
    # The generator neither plants rare rooms nor mirrors a whole solution.
    suits_the_generator = plan.chapter.technique not in WISHED_ROOMS and plan.theme is not PuzzleTheme.SYMMETRIC
    design = None
    if designer.grid.size >= _GENERATED_FROM_CELLS and suits_the_generator and random.random() < 0.5:
        level = _generated(plan, random)
        design = designer.adopt(level) if level else None
    while design is None:
        design = designer.start()
    return design


def cell_to_change(grid: Grid, left_open: CellSet, random: Random) -> Cell:
    """Most changes go where the solving stops, and half of those to the rim of that part."""
    focus = grid.everything
    if left_open and random.random() < 0.7:
        focus = left_open | grid.around(left_open)
    if left_open and random.random() < 0.5:
        focus = (focus & grid.around(grid.everything & ~left_open)) or focus
    return random.choice(list(cells_in(focus)))


def _annealed(plan: BoardPlan, random: Random, is_new: IsNew) -> _Found | None:
    designer = _DESIGNERS[KINDS[plan.chapter.kind].family](plan, random)
    grid = designer.grid
    design = _first_design(designer, plan, random)
    cost = math.inf
    lowest_cost = math.inf
    left_open: CellSet = 0
    steps_left = _PATIENCE * grid.size
    best: _Found | None = None
    while steps_left > 0 and not (best and best.is_pleasant):
        steps_left -= 1
        is_first_step = cost == math.inf
        other = design if is_first_step else designer.changed(design, cell_to_change(grid, left_open, random))
        if other is None or (other == design and not is_first_step):
            continue
        puzzle, solution = designer.solved(other)
        bearable_cost = cost - _TEMPERATURE * math.log(1 - random.random())
        flaws = designer.flaws(other, puzzle) + _flaws_of_its_place(plan, puzzle, solution)
        if flaws > bearable_cost:  # Looks cost far less to judge than logic.
            continue
        traced = trace(puzzle, solution, plan.chapter)
        miss = _miss(plan, traced)
        if miss == 0 and (best is None or flaws < best.flaws):
            if is_new(puzzle, solution) and _is_sound(plan, puzzle, solution):
                if best is None:
                    steps_left = _POLISH * grid.size
                best = _Found(flaws, puzzle, solution)
            else:
                miss = _COST_OF_A_STALL_OFF
        if flaws + miss <= bearable_cost:
            design = other
            cost = flaws + miss
            left_open = traced.left_open
            if cost < lowest_cost and best is None:
                lowest_cost = cost
                steps_left = _PATIENCE * grid.size
    return best


def is_as_planned(plan: BoardPlan, level: Level) -> bool:
    puzzle = level.puzzle
    return (
        (puzzle.cols, puzzle.rows) == (plan.cols, plan.rows)
        and _miss(plan, trace(puzzle, level.solution, plan.chapter)) == 0
        and _is_sound(plan, puzzle, level.solution)
    )


def find_board(plan: BoardPlan, seed: str, is_new: IsNew) -> Level:
    random = Random(f"{plan.chapter.kind} {plan.chapter.technique} {plan.place} {seed}")
    found: list[_Found] = []
    for run in count(1):
        if board := _annealed(plan, random, is_new):
            found.append(board)
        has_had_its_runs = (run + 1) * plan.cols * plan.rows > _CELLS_FOR_RUNS
        if found and (has_had_its_runs or found[-1].is_pleasant):
            break
    best = min(found, key=lambda board: board.flaws)
    return Level(best.puzzle, best.solution, grade(best.puzzle, best.solution))
