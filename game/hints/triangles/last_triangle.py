"""A number lacks one triangle, and the rectangle rule shows on which of its sides that must lie."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import ClassVar

from game.hints.engine.board import Board
from game.hints.engine.deduction import SOME_TRIANGLE, Deduction, Fills, WhatIf, cells_of, decide, deferred, resting_on
from game.hints.engine.technique import Search, Technique
from game.hints.engine.what_if import attempt_on, failed_way, refuted
from game.hints.explaining.wording import Wording, word_step
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.clues import clues_near, rest_is_empty
from game.hints.triangles.drawings import spokes
from game.hints.triangles.plain_steps import broken_clues, corner_steps, moves_from, with_needed_triangles
from game.rules.grid import Cell, CellSet, cell_set, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EASY, MEDIUM
from game.words import _


@dataclass(slots=True)
class PairTakesIt(WhatIf):
    """Two sides of a number that lacks one triangle cannot both be empty."""

    decides: ClassVar[bool] = False
    clue: Cell


def either_or(board: TriangleBoard) -> Iterator[Deduction]:
    """One of the number's blank sides cannot stay empty, so the others do."""
    start = board.with_finders(corner_steps)
    for clue, triangles, blank, missing in clues_near(board, board.near_fresh):
        if missing != 1 or blank.bit_count() < 2:
            continue
        for cell in cells_in(blank):
            trial = attempt_on(start, 1, ((1 << cell, EMPTY),))
            if trial and trial.broken:
                not_empty = refuted(EITHER_OR.id, cell, EMPTY, SOME_TRIANGLE, trial)
                met = rest_is_empty(clue, triangles | 1 << cell, blank & ~(1 << cell))
                yield resting_on([not_empty], replace(met, technique=EITHER_OR.id))


def _pair_takes_it(clue: Cell, triangles: CellSet, others: CellSet, both_empty: Fills, trial: Board) -> Deduction:
    way = failed_way(both_empty, trial)
    technique = GENERAL_ONE_TRICK if way.steps else ONE_TRICK
    reason = PairTakesIt(way, clue)
    return decide(technique.id, reason, others, EMPTY, triangles | way.marks_used, 1 << clue | way.clues_used)


def _pairs_not_both_empty(board: TriangleBoard) -> Iterator[Deduction]:
    start = board.with_finders(corner_steps, broken_clues)
    for clue, triangles, blank, missing in clues_near(board, board.near_fresh):
        if missing != 1 or blank.bit_count() < 3:
            continue
        for one, other in combinations(cells_in(blank), 2):
            if not board.grid.diagonal(1 << one) >> other & 1:
                continue
            pair = cell_set((one, other))
            both_empty = ((pair, EMPTY),)
            trial = attempt_on(start, 1, both_empty)
            if trial and trial.broken:
                others = blank & ~pair
                work_out = partial(_pair_takes_it, clue, triangles, others, both_empty, trial)
                yield deferred(GENERAL_ONE_TRICK.id, ((others, EMPTY),), work_out)


def one_trick(board: TriangleBoard) -> Iterator[Deduction]:
    """Two adjacent sides of the number cannot both be empty, so they take its last triangle."""
    board = with_needed_triangles(board)
    return moves_from(board, _pairs_not_both_empty(board))


@word_step.register
def _word_pair(reason: PairTakesIt, step: Deduction, puzzle: Puzzle) -> Wording:
    sentence = _("So one of them takes this {number}'s last triangle, and {result}.")
    pair = cells_of(reason.way.fills)
    return Wording(sentence.filled(number=puzzle.number_at[reason.clue]), (spokes(reason.clue, pair),))


EITHER_OR = Technique(
    id=TechniqueId("either-or"),
    code="Alg_11",
    title=_("One or the other"),
    lesson=_(
        "A number lacks one triangle and has two blank neighbours. If one of them cannot be empty, it takes the "
        "triangle and the other stays empty."
    ),
    rank=2,
    searches=(Search(either_or, EASY, effort=4),),
    family=Family.TRIANGLES,
)
_ONE_TRICKS = (Search(one_trick, MEDIUM, effort=6),)
ONE_TRICK = Technique(
    id=TechniqueId("one-trick"),
    code="Alg_15",
    title=_("The 1 trick"),
    lesson=_(
        "If a cell diagonal to a 1 is empty, the two cells that touch both cannot both be empty: that would make an "
        "L. One takes the triangle, so the 1's other neighbours are empty."
    ),
    rank=2,
    searches=_ONE_TRICKS,
    family=Family.TRIANGLES,
)
GENERAL_ONE_TRICK = Technique(
    id=TechniqueId("general-one-trick"),
    code="Alg_20",
    title=_("The general 1 trick"),
    lesson=_(
        "Two empty sides round a number's corner need a triangle between them. If it does not fit, one of the two "
        "takes the number's last triangle, and its other sides are empty."
    ),
    rank=2,
    searches=_ONE_TRICKS,
    family=Family.TRIANGLES,
)
