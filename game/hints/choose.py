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
from game.hints.explaining.explainer import Explainer
from game.hints.explaining.writer import PageWriter, Spacing
from game.hints.hint import Hint
from game.hints.ladder import Rung, findings, ladder, techniques_given_by
from game.hints.rooms.explainer import RoomExplainer
from game.hints.techniques import TECHNIQUES
from game.hints.triangles.explainer import TriangleExplainer
from game.hints.triangles.sides import BOUNCE, EDGE_PARTNER
from game.rules.grid import Cell, CellSet, cells_in
from game.rules.kinds import Family, kind_of
from game.rules.marks import EMPTY, Change
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, EXPERT, HARD, STARTER

FEW_PAGES = 5
LEARNERS_PAGES = 4  # The most for a player who knows only some techniques.
_EXPLAINERS: dict[Family, Explainer] = {Family.TRIANGLES: TriangleExplainer(), Family.ROOMS: RoomExplainer()}


def ordered_moves(puzzle: Puzzle, found: Deduction, near: Cell) -> tuple[Change, ...]:
    """Pieces come before empty cells, and near cells before far ones."""

    def order(move: Change) -> tuple[bool, int]:
        cell, mark = move
        return mark == EMPTY, puzzle.grid.distance(cell, near)

    return tuple(sorted(found.moves, key=order))


def writer_for(puzzle: Puzzle, asked: Cell, cited: CellSet, spacing: Spacing = Spacing.PACKED) -> PageWriter:
    return PageWriter(puzzle, _EXPLAINERS[kind_of(puzzle).family], asked, cited, spacing)


def paged(puzzle: Puzzle, found: Deduction, near: Cell, spacing: Spacing = Spacing.PACKED) -> Hint:
    """Returns the hint for a deduction that is worked out."""
    moves = ordered_moves(puzzle, found, near)
    asked, _mark = moves[0]
    writer = writer_for(puzzle, asked, found.all_used, spacing)
    return Hint(found.technique, moves, writer.pages_of(found), found.marks_used, found.clues_used)


def spread_out(puzzle: Puzzle, found: Deduction, near: Cell, packed: Hint, few_pages: int) -> Hint:
    """Puts fewer steps on a page, as far as that keeps a short hint short and a long one within half as much again."""
    page_count = len(packed.pages)
    if page_count == 1:
        return packed
    most_pages = few_pages if page_count <= few_pages else page_count * 3 // 2
    for spacing in (Spacing.ROOMY, Spacing.CLOSED):
        roomier = paged(puzzle, found, near, spacing)
        if len(roomier.pages) <= most_pages:
            return roomier
    return packed


_EASY_PAGES = 4  # A hint of more gives way to a shorter one from a higher rung.
_NEAREST_COMPARED = 60
_PLAINEST_PAGED = 4
_WAVES_LOOKED_AHEAD = 3
_HOPELESS_LENGTH = 15  # No reason of more steps fits on few pages.
_MOST_PAGED = 24  # So many are paged in search of a hint that is not too long.
# Rungs from an effort on are slow, and seldom improve on a hint of so many pages.
_GOOD_ENOUGH_PAGES = {40: FEW_PAGES, 45: FEW_PAGES + 1, 80: math.inf}


@dataclass
class ChosenMove:
    """A choice is a deduction that is worked out. Its pages are written only when someone asks for them."""

    puzzle: Puzzle
    found: Deduction
    near: Cell
    few_pages: int | None = None  # With this, the steps are spread out as far as so many pages allow.

    @property
    def moves(self) -> tuple[Change, ...]:
        return ordered_moves(self.puzzle, self.found, self.near)

    @cached_property
    def packed(self) -> Hint:
        """This is the hint on as few pages as can be."""
        return paged(self.puzzle, self.found, self.near)

    @cached_property
    def hint(self) -> Hint:
        if self.few_pages is None:
            return self.packed
        return spread_out(self.puzzle, self.found, self.near, self.packed, self.few_pages)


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
    """Returns what a hint asks of the player, in pages."""
    found = choice.found
    cited = found.all_used.bit_count()
    pages = len(choice.packed.pages)
    burden = pages + 0.35 * found.length + 0.05 * cited + 0.1 * TECHNIQUES[found.technique].rank
    burden += _cost_of_leading_nowhere(board, found)
    overflow = 0.0
    if cited > FEW_CELLS:
        overflow += 1.5
    if pages > (choice.few_pages or FEW_PAGES):
        overflow += 4
    return burden + overflow


def _is_short(choice: ChosenMove) -> bool:
    return len(choice.packed.pages) <= _EASY_PAGES and choice.found.all_used.bit_count() <= FEW_CELLS


def _is_not_worth_trying(rung: Rung, best: ChosenMove) -> bool:
    pages = len(best.packed.pages)
    return any(rung.effort >= effort and pages <= enough for effort, enough in _GOOD_ENOUGH_PAGES.items())


def _worth_paging(board: Board, candidates: Iterator[Deduction], near: Cell, few_pages: int) -> Iterator[ChosenMove]:
    """Yields the few plainest candidates and the shortest of the others, and then more until one has few pages."""
    ordered = sorted(candidates, key=_complexity)
    others = sorted(ordered[_PLAINEST_PAGED:], key=lambda candidate: candidate.length)
    has_few_pages = False
    for place, candidate in enumerate([*ordered[:_PLAINEST_PAGED], *others][:_MOST_PAGED]):
        if place > _PLAINEST_PAGED and (has_few_pages or candidate.length > _HOPELESS_LENGTH):
            return
        choice = ChosenMove(board.puzzle, candidate, near, few_pages)
        has_few_pages |= len(choice.packed.pages) <= few_pages
        yield choice


def easiest(
    board: Board, near: Cell, top_tier: int = BEYOND_EXPERT, unmarked: Sequence[Deduction] = ()
) -> ChosenMove | None:
    """Picks the easiest move. `unmarked` are the steps to empty cells on the board that the player has not marked."""
    board.fresh = board.grid.everything
    few_pages = FEW_PAGES if board.taught is None else LEARNERS_PAGES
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
                return ChosenMove(board.puzzle, resting_on(unmarked, plainest), near)
        candidates = (resting_on(unmarked, each) for each in _nearest(board, found, near))
        for choice in _worth_paging(board, candidates, near, few_pages):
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
            return ChosenMove(board.puzzle, min(found, key=_complexity), top_left, FEW_PAGES)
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
            return ChosenMove(board.puzzle, min(candidates, key=_complexity), near)
        for step in sorted((each.worked_out() for each in found), key=_complexity):
            if not step.earlier_steps:
                board.apply(step)
        has_moved_on = any(each.cells & board.marked(EMPTY) for each in found)
        height = 0 if has_moved_on else height + 1
    return easiest(board, near, top_tier, unmarked=tuple(board.trail))
