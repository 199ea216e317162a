"""A Journey picture is annealed until its chapter finishes it and it needs the trick, and then for its looks."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

from game.content.chapters import Chapter
from game.generate.drafter import Candidate, Order
from game.generate.generator import attempt
from game.generate.goal import TierGoal
from game.hints.difficulty import grade, is_won, sweeps
from game.hints.ladder import board_for
from game.rules.grid import CellSet
from game.rules.kinds import KINDS, Family
from game.rules.level import Level
from game.rules.tiers import HARD
from tools.journey.designer import excess
from tools.journey.plan import BoardPlan
from tools.journey.proofs import faults, played_out, trace
from tools.journey.search import cell_to_change
from tools.pictures.counting import counting_board
from tools.pictures.designers import GlassDesigner, GlassRoomDesigner, GlassTriangleDesigner
from tools.pictures.glass import Glass
from tools.pictures.proofs import fit_faults
from tools.pictures.rooms import GlassClueSetter, GlassCutter, has_published_rooms

_RUNS = 60
_STEPS_A_CELL = 40  # Until a run gives up.
_POLISH_A_CELL = 15
_MOST_WHAT_IFS = 4
_TEMPERATURE = 0.45
# Looks count for less and less until a board is found, as few techniques finish few boards.
_LEAST_WEIGHT_OF_LOOKS = 0.25
# A design pays these costs besides its flaws.
_COST_OF_A_BREACH = 3
_COST_OF_UNFINISHED = 1.5
_COST_OF_AN_OPEN_CELL = 0.45
_COST_OF_NO_STALL = 6
_COST_OF_A_LACKING_STALL = 2.5
_FREE_SHARE = 0.3  # New stalls turn up where a board is stuck, so one without any may leave so much open for free.


class _Logic(NamedTuple):
    stalls: int
    left_open: CellSet

    def miss(self, size: int) -> float:
        too_open = excess(self.left_open.bit_count(), 0 if self.stalls else _FREE_SHARE * size)
        unfinished = _COST_OF_UNFINISHED + _COST_OF_AN_OPEN_CELL * too_open if too_open else 0
        return unfinished + (0 if self.stalls else _COST_OF_NO_STALL)


def _logic_of(candidate: Candidate, chapter: Chapter) -> _Logic:
    """Counts how often a player is stuck who has all that was taught but the named trick. `trace` costs far more."""
    puzzle, solution = candidate
    others = set(chapter.taught) - {chapter.technique}
    board = played_out(board_for(puzzle, puzzle.blank, solution), others)
    stalls = 0
    while board.undecided:
        is_stall = not is_won(board)
        board = board.limited_to(chapter.teaches)
        board.fresh = puzzle.grid.everything
        sweep = next(sweeps(board, HARD), None)
        if sweep is None:
            break
        stalls += is_stall
        board.fresh = sweep.decided
        board = played_out(board, others)
    return _Logic(stalls, board.undecided)


def _annealed(designer: GlassDesigner) -> Candidate | None:
    plan, grid, random = designer.plan, designer.grid, designer.random
    design = None
    while design is None:
        design = designer.start()
    logic_of = cache(_logic_of)  # The search often comes back to a board.
    best = None
    fewest_flaws = flaws = miss = math.inf
    left_open: CellSet = 0
    step = 0
    last_step = _STEPS_A_CELL * grid.size
    while (step := step + 1) < last_step:
        other = design if step == 1 else designer.changed(design, cell_to_change(grid, left_open, random))
        if other is None or (other == design and step > 1):
            continue
        weight = 1 if best else _LEAST_WEIGHT_OF_LOOKS ** min(1, 2 * step / last_step)
        bearable_cost = weight * flaws + miss - _TEMPERATURE * math.log(1 - random.random())
        if other.unnumbered & ~design.unnumbered and left_open and not other.rooms:
            continue
        candidate = designer.solved(other)
        new_flaws = designer.flaws(other, candidate.puzzle)
        new_miss = _COST_OF_A_BREACH * designer.breaches(other)
        if weight * new_flaws + new_miss > bearable_cost or (best and new_miss):  # Looks cost far less than logic.
            continue
        logic = logic_of(candidate, plan.chapter)
        new_miss += logic.miss(grid.size)
        new_flaws += _COST_OF_A_LACKING_STALL * excess(plan.stalls, logic.stalls)
        if new_miss == 0 and new_flaws < fewest_flaws:
            if any(faults(*candidate, plan.chapter)):
                new_miss = _COST_OF_NO_STALL / 2
            else:
                last_step = last_step if best else step + _POLISH_A_CELL * grid.size
                best, fewest_flaws = candidate, new_flaws
        if weight * new_flaws + new_miss <= bearable_cost and not (best and new_miss):
            design, flaws, miss, left_open = other, new_flaws, new_miss, logic.left_open
    return best


def _with_few_what_ifs(chapter: Chapter, glass: Glass, random: Random) -> Candidate | None:
    """Annealing would bridge every gap with a what-if, so this sets the board clue by clue."""
    kind = KINDS[chapter.kind]
    order = Order(kind, glass.grid, TierGoal(HARD, techniques=frozenset(chapter.taught)), None)
    level = attempt(GlassClueSetter(GlassCutter(glass, kind, random), order, random, 0.6), order, leeway=0)
    if level is None or not has_published_rooms([room.cells for room in level.puzzle.rooms]):
        return None
    stalls = trace(level.puzzle, level.solution, chapter).stalls
    return Candidate(level.puzzle, level.solution) if len(stalls) <= _MOST_WHAT_IFS else None


def _attempt(plan: BoardPlan, glass: Glass, random: Random) -> Candidate | None:
    chapter = plan.chapter
    if KINDS[chapter.kind].family is Family.TRIANGLES:
        return _annealed(GlassTriangleDesigner(glass, plan, random))
    if "long-run" not in chapter.taught:
        return counting_board(glass, random)
    if chapter.technique == "what-if":
        return _with_few_what_ifs(chapter, glass, random)
    return _annealed(GlassRoomDesigner(glass, plan, random))


def chapter_board(chapter: Chapter, picture: int, glass: Glass, random: Random) -> Level | None:
    """Sets a house's picture 1, 2 or 3. It needs the trick at least once, and so often if it can."""
    grid = glass.grid
    plan = BoardPlan(chapter, picture, grid.cols, grid.rows, stalls=picture, theme=None, is_boss=picture == 3)
    for _run in range(_RUNS):
        found = _attempt(plan, glass, random)
        if found and not any(fit_faults(glass, *found)) and not any(faults(*found, chapter)):
            return Level(*found, grade(*found))
    return None
