"""Of all the moves that a board allows, this module picks the one to offer, and makes a hint of it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.deadline import check_time
from game.hints.engine.board import Board
from game.hints.engine.deduction import FEW_CELLS, Deduction, resting_on
from game.hints.engine.technique import BEYOND_EXPERT, Technique
from game.hints.explaining.folding import BRIEF_STEPS, FEW_STEPS, MOST_STEPS, Telling, is_brief, telling_of, words_in
from game.hints.explaining.narrator import Folding, blanks_for
from game.hints.explaining.picture import HintPicture
from game.hints.hint import Hint
from game.hints.ladder import Rung, findings, ladder, techniques_given_by
from game.hints.techniques import TECHNIQUES
from game.hints.triangles.sides import BOUNCE, EDGE_PARTNER
from game.rules.grid import Cell, cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, Change
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, EXPERT, HARD, STARTER

_SHORT_WORDS = 46  # A hint of more gives way to a shorter one from a higher rung.
_SHORT_BURDEN = 10  # So does one whose words and pictures weigh more, in sentences.
_NEAREST_COMPARED = 60
_PLAINEST_TOLD = 8
_WAVES_LOOKED_AHEAD = 3
_HOPELESS_LENGTH = 15  # No longer reason can be told briefly.
_MOST_TOLD = 24  # So many are told in search of a brief one.
# Rungs from an effort on are slow, and seldom improve on a hint of so many steps.
_GOOD_ENOUGH_STEPS = {40: BRIEF_STEPS + 1, 45: FEW_STEPS, 80: math.inf}


@dataclass
class ChosenMove:
    """A deduction that is worked out. It is told only when someone asks."""

    puzzle: Puzzle
    found: Deduction
    near: Cell
    is_for_a_learner: bool = False
    played: tuple[Change, ...] = ()  # These marks have come onto the board since it was found.

    @cached_property
    def moves(self) -> tuple[Change, ...]:
        """Pieces come before empty cells, and near cells before far ones."""
        distance = self.puzzle.grid.distance
        return tuple(sorted(self.found.moves, key=lambda move: (move[1] == EMPTY, distance(move[0], self.near))))

    @cached_property
    def telling(self) -> Telling:
        asked, _mark = self.moves[0]
        start = HintPicture(self.puzzle, 1 << asked, known=dict(self.played))
        return telling_of(start, lambda narrator, picture: narrator.tell(picture, self.found), self.is_for_a_learner)

    @cached_property
    def hint(self) -> Hint:
        found = self.found
        steps = self.telling.in_full([found], blanks_for(self.telling.start, found, is_last=True)["result"])
        return Hint(found.technique, self.moves, steps, found.marks_used, found.clues_used, self.telling.is_search)


class _Complexity(NamedTuple):
    """Of two deductions, the one that sorts first by this is the plainer."""

    cites_many: bool
    length: int
    rank: int


def _complexity(found: Deduction) -> _Complexity:
    return _Complexity(found.all_used.bit_count() > FEW_CELLS, found.length, TECHNIQUES[found.technique].rank)


def _least_complexity(found: Deduction) -> _Complexity:
    """Returns the best that a deferred deduction is expected to turn out."""
    technique = EDGE_PARTNER if found.technique == BOUNCE.id else TECHNIQUES[found.technique]
    return _Complexity(cites_many=False, length=1, rank=technique.rank)


def _nearest(board: Board, found: list[Deduction], near: Cell) -> list[Deduction]:
    def distance(deduction: Deduction) -> int:
        check_time()
        return min(board.grid.distance(cell, near) for cell in cells_in(deduction.cells))

    return sorted(found, key=distance)[:_NEAREST_COMPARED]


def _plainest(board: Board, found: list[Deduction], near: Cell) -> Deduction:
    """Returns the nearest of the plainest deductions. Few need to be worked out for that."""
    nearest, *others = _nearest(board, found, near)
    best = nearest.worked_out()
    for other in others:
        if _least_complexity(other) < _complexity(best):
            best = min(best, other.worked_out(), key=_complexity)
    return best


def _follow_ups(board: Board, found: Deduction, waves: int) -> int:
    """Counts the plain steps that follow within some waves, but not the empty cells beside a shaded one."""
    ahead = board.copy()
    ahead.fresh = 0
    ahead.apply(found)
    ahead.follow(waves)
    return sum(not step.reason.at_a_glance for step in ahead.trail[1:])


def _cost_of_leading_nowhere(board: Board, found: Deduction) -> float:
    if board.taught is not None:  # A chapter's board is there to show its technique, however little that opens.
        return 0 if _follow_ups(board, found, waves=1) else 0.8
    # After a what-if that opens little, the player must sit through another.
    most = 4 if TECHNIQUES[found.technique].is_what_if else 0.8
    return most / (1 + _follow_ups(board, found, _WAVES_LOOKED_AHEAD))


def _burden(board: Board, choice: ChosenMove) -> float:
    """Returns what a hint asks of the player, in sentences."""
    found = choice.found
    cited = found.all_used.bit_count()
    burden = choice.telling.burden + 0.35 * found.length + 0.05 * cited + 0.1 * TECHNIQUES[found.technique].rank
    # Folding hides work, so it is no gain. For a learner even short trials are folded, which counts only once.
    folding = choice.telling.folding
    burden += 4 * (folding > Folding.TIGHT if choice.is_for_a_learner else folding - Folding.ROOMY)
    if cited > FEW_CELLS:
        burden += 1.5
    if choice.is_for_a_learner and not is_brief(choice.telling.steps):
        burden += 8
    return burden + _cost_of_leading_nowhere(board, found)


def _is_short(choice: ChosenMove) -> bool:
    telling = choice.telling
    is_unfolded = telling.folding <= Folding.TIGHT
    is_quick = words_in(telling.steps) <= _SHORT_WORDS and telling.burden <= _SHORT_BURDEN
    return is_unfolded and is_quick and choice.found.all_used.bit_count() <= FEW_CELLS


def _is_not_worth_trying(rung: Rung, best: ChosenMove) -> bool:
    steps = len(best.telling.steps) if best.telling.folding <= Folding.TIGHT else MOST_STEPS
    return any(rung.effort >= effort and steps <= enough for effort, enough in _GOOD_ENOUGH_STEPS.items())


def _worth_telling(board: Board, candidates: Iterator[Deduction], near: Cell) -> Iterator[ChosenMove]:
    """Yields the few plainest candidates and the shortest of the others, and then more until one is brief."""
    ordered = sorted(candidates, key=_complexity)
    others = sorted(ordered[_PLAINEST_TOLD:], key=lambda candidate: candidate.length)
    has_a_brief_one = False
    for place, candidate in enumerate([*ordered[:_PLAINEST_TOLD], *others][:_MOST_TOLD]):
        if place > _PLAINEST_TOLD and (has_a_brief_one or candidate.length > _HOPELESS_LENGTH):
            return
        choice = ChosenMove(board.puzzle, candidate, near, board.taught is not None)
        has_a_brief_one |= choice.telling.is_plain
        yield choice


def easiest(
    board: Board, near: Cell, top_tier: int = BEYOND_EXPERT, unmarked: Sequence[Deduction] = ()
) -> ChosenMove | None:
    """Picks the easiest move. `unmarked` are the steps to empty cells on the board that the player has not marked."""
    board.fresh = board.grid.everything
    best: ChosenMove | None = None
    least_burden = math.inf
    for rung in ladder(kind_of(board.puzzle), top_tier):
        if best and _is_not_worth_trying(rung, best):
            break
        found = findings(board, rung)
        if not found:
            continue
        if rung.tier <= EASY and not best:
            plainest = _plainest(board, found, near)
            if rung.tier == STARTER or plainest.length <= 2:
                return ChosenMove(board.puzzle, resting_on(unmarked, plainest), near, board.taught is not None)
        candidates = (resting_on(unmarked, each) for each in _nearest(board, found, near))
        for choice in _worth_telling(board, candidates, near):
            burden = _burden(board, choice)
            if burden < least_burden:
                best = choice
                least_burden = burden
        assert best
        if rung.tier <= EASY or _is_short(best):
            break
    return best


def _top_tier_for(technique: Technique) -> int:
    """A technique is looked for up to the hard tier and a what-if up to the expert one, unless it starts higher."""
    lowest_tier = min((search.tier for search in technique.searches), default=STARTER)
    return max(lowest_tier, EXPERT if technique.is_what_if else HARD)


def easiest_by(board: Board, technique: Technique) -> ChosenMove | None:
    """Picks the plainest move by one technique, even if easier ones apply."""
    top_left: Cell = 0
    for rung in ladder(kind_of(board.puzzle), _top_tier_for(technique)):
        if not any(technique.id in techniques_given_by(find) for find in rung.finders):
            continue
        board.fresh = board.grid.everything
        worked_out = (each.worked_out() for each in _nearest(board, findings(board, rung), top_left))
        if found := [each for each in worked_out if each.technique == technique.id]:
            return ChosenMove(board.puzzle, min(found, key=_complexity), top_left)
    return None


def towards_a_piece(board: Board, near: Cell, top_tier: int) -> ChosenMove | None:
    """Picks the easiest piece, after the empty cells that its reason needs, for a player who marks no empty cells."""
    board = board.copy()
    rungs = ladder(kind_of(board.puzzle), EASY)
    height = 0
    while height < len(rungs):
        board.fresh = board.grid.everything
        found = findings(board, rungs[height])
        if pieces := [each.only(each.pieces) for each in found if each.pieces]:
            candidates = (resting_on(board.trail, each) for each in _nearest(board, pieces, near))
            return ChosenMove(board.puzzle, min(candidates, key=_complexity), near, board.taught is not None)
        for step in sorted((each.worked_out() for each in found), key=_complexity):
            if not step.earlier_steps:
                board.apply(step)
        has_moved_on = any(each.cells & board.marked(EMPTY) for each in found)
        height = 0 if has_moved_on else height + 1
    return easiest(board, near, top_tier, unmarked=tuple(board.trail))
