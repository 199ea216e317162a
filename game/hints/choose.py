"""Picks the one hint to offer."""

import math

from game.deadline import check_time
from game.hints.engine.board import Board
from game.hints.engine.deduction import FEW_CELLS, Deduction, resting_on
from game.hints.explaining.pages import FEW_PAGES, LEARNERS_PAGES, paged, spread_out
from game.hints.hint import Hint
from game.hints.ladder import Rung, findings, ladder
from game.hints.techniques import TECHNIQUES
from game.rules.grid import cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY
from game.rules.tiers import EASY, EXPERT, HARD, STARTER

_EASY_PAGES = 4  # A hint of more gives way to a shorter one from a higher rung.
_COMPARED = 60
_PAGED = 4
# Rungs from an effort on are slow, and seldom improve on a hint of so many pages.
_GOOD_ENOUGH = ((40, FEW_PAGES), (45, FEW_PAGES + 1), (80, math.inf))
_TOP_TIERS = {"what-if": EXPERT, "what-if-triangle": EXPERT, "nested-what-if": EXPERT + 1}


def _rungs(board: Board, top_tier: int) -> list[Rung]:
    return [rung for rung in ladder(kind_of(board.puzzle)) if rung.tier <= top_tier]


def _nearest(board: Board, found: list[Deduction], near: int) -> list[Deduction]:
    def distance(each: Deduction) -> int:
        check_time()
        return min(board.grid.distance(cell, near) for cell in cells_in(each.cells))

    return sorted(found, key=distance)[:_COMPARED]


def _cites_many(found: Deduction) -> bool:
    return (found.uses | found.clues).bit_count() > FEW_CELLS


def _plainness(found: Deduction) -> tuple[bool, int, int]:
    return _cites_many(found), found.length, TECHNIQUES[found.technique].rank


def _unlocks(board: Board, found: Deduction) -> bool:
    """Whether a plain step follows that is more than the empty cells beside a shaded one."""
    ahead = board.copy()
    ahead.fresh = 0
    ahead.apply(found)
    ahead.follow(1)
    return any(not step.reason.at_a_glance for step in ahead.trail[1:])


def _burden(board: Board, found: Deduction, hint: Hint) -> float:
    """What a hint asks of the player, in pages."""
    cited = (hint.marks | hint.clues).bit_count()
    pages = len(hint.pages)
    rank = TECHNIQUES[hint.technique].rank
    follow_up = not _unlocks(board, found)
    overflow = 1.5 * (cited > FEW_CELLS) + 2 * (pages > FEW_PAGES)
    return pages + 0.35 * found.length + 0.05 * cited + 0.1 * rank + 0.8 * follow_up + overflow


def _plainest(board: Board, found: list[Deduction], near: int) -> Deduction:
    """Of equally plain ones the nearest. Few need to be worked out for that."""
    best = None
    for each in _nearest(board, found, near):
        if best and _plainness(best) <= (False, 1, TECHNIQUES[each.technique].rank - (each.technique == "bounce")):
            continue
        exact = each.exact()
        best = exact if best is None or _plainness(exact) < _plainness(best) else best
    assert best
    return best


def easiest(board: Board, near: int, top_tier: int = EXPERT + 1, unmarked: tuple[Deduction, ...] = ()) -> Hint | None:
    """`unmarked` are the steps to those empty cells on the board that the player has not marked."""
    board.fresh = board.grid.everything
    best: tuple[float, Hint, Deduction] | None = None
    for rung in _rungs(board, top_tier):
        if best and any(rung.effort >= effort and len(best[1].pages) <= pages for effort, pages in _GOOD_ENOUGH):
            break
        if not (found := findings(board, rung)):
            continue
        if rung.tier <= EASY and not best:
            plain = _plainest(board, found, near)
            if rung.tier == STARTER or plain.length <= 2:
                return paged(board.puzzle, resting_on(unmarked, plain), near)
        candidates = sorted((resting_on(unmarked, each) for each in _nearest(board, found, near)), key=_plainness)
        for each in candidates[:_PAGED] + sorted(candidates[_PAGED:], key=lambda each: each.length)[:1]:
            hint = paged(board.puzzle, each, near)
            if (burden := _burden(board, each, hint)) < (best[0] if best else burden + 1):
                best = burden, hint, each
        assert best
        hint = best[1]
        if rung.tier <= EASY or (len(hint.pages) <= _EASY_PAGES and (hint.marks | hint.clues).bit_count() <= FEW_CELLS):
            break
    few_pages = FEW_PAGES if board.taught is None else LEARNERS_PAGES
    return spread_out(board.puzzle, best[2], near, best[1], few_pages) if best else None


def easiest_by(board: Board, technique: str) -> Hint | None:
    for rung in _rungs(board, _TOP_TIERS.get(technique, HARD)):
        board.fresh = board.grid.everything
        worked_out = (each.exact() for each in _nearest(board, findings(board, rung), 0))
        if found := [each for each in worked_out if each.technique == technique]:
            plainest = min(found, key=_plainness)
            return spread_out(board.puzzle, plainest, 0, paged(board.puzzle, plainest, 0))
    return None


def towards_a_piece(board: Board, near: int, top_tier: int) -> Hint | None:
    """For a player who marks no empty cells: the easiest piece, after the empty cells that its reason needs."""
    board, rungs, at = board.copy(), _rungs(board, EASY), 0
    while at < len(rungs):
        board.fresh = board.grid.everything
        found = findings(board, rungs[at])
        if pieces := _nearest(board, [each.only(each.pieces) for each in found if each.pieces], near):
            return paged(board.puzzle, min((resting_on(board.trail, each) for each in pieces), key=_plainness), near)
        for step in sorted(map(Deduction.exact, found), key=_plainness):
            if not step.after:
                board.apply(step)
        at = 0 if any(each.cells & board.marked(EMPTY) for each in found) else at + 1
    return easiest(board, near, top_tier, tuple(board.trail))
