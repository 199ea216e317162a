"""A board's needs are the techniques of a player who always tries first what was learnt first."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from game.hints.difficulty import climb, is_won
from game.hints.engine.board import Board
from game.hints.ladder import Rung, board_for, ladder, may_give_moves, techniques_given_by
from game.hints.techniques import WHAT_IFS, techniques_of
from game.rules.kinds import Kind, kind_of
from game.rules.puzzle import Puzzle
from game.rules.technique_id import REVEAL, TechniqueId
from game.rules.tiers import HARD

Stage = tuple[TechniqueId, ...]
Stages = tuple[Stage, ...]


def tier_of(kind: Kind, technique: TechniqueId) -> int:
    """Returns the tier on which a technique first gives a move."""
    return next(_rungs_of(kind, technique)).tier


def techniques_by_tier(kind: Kind) -> Stages:
    tiers: dict[int, list[TechniqueId]] = {}
    for technique in techniques_of(kind):
        tiers.setdefault(tier_of(kind, technique), []).append(technique)
    return tuple(tuple(tiers[tier]) for tier in sorted(tiers))


def _rungs_of(kind: Kind, technique: TechniqueId) -> Iterator[Rung]:
    """Yields the parts of the ladder on which one technique gives moves."""
    for rung in ladder(kind):
        for find in rung.finders:
            given = techniques_given_by(find)
            if may_give_moves(find, frozenset({technique})):
                yield Rung(rung.tier, rung.effort, (find,), frozenset({technique}))
                if technique in WHAT_IFS and len(given) > 1:  # Some of its chains go by a name of their own.
                    yield Rung(rung.tier, rung.effort, (find,), given.intersection(techniques_of(kind)))


@cache
def _learners_ladder(kind: Kind, stages: Stages) -> tuple[Rung, ...]:
    """A what-if can stand in for almost anything, so it comes last in its stage, and a long one last of all."""
    order = (technique for stage in stages for technique in sorted(stage, key=WHAT_IFS.__contains__))
    rungs = [rung for technique in order for rung in _rungs_of(kind, technique)]
    return tuple(sorted(rungs, key=lambda rung: max(rung.tier, HARD)))


def _uses(board: Board, rungs: Sequence[Rung]) -> Counter[Rung]:
    """Plays until the last piece is placed or no rung helps, and returns how often each was used."""
    uses: Counter[Rung] = Counter()
    board.fresh = board.grid.everything
    moves = climb(board, rungs)
    while not is_won(board) and (sweep := next(moves, None)):
        uses[sweep.rung] += 1
    return uses


def _uses_above(uses: Counter[Rung], tier: int) -> int:
    return sum(count for rung, count in uses.items() if rung.tier > tier)


def _techniques_in(rungs: Iterable[Rung]) -> frozenset[TechniqueId]:
    return frozenset(technique for rung in rungs for technique in rung.only or ())


def _without_detours(blank: Board, uses: Counter[Rung], rungs: Sequence[Rung], basics: Stage) -> Counter[Rung]:
    """Drops each technique without which the board is won, unless harder ones would have to do its work."""
    *earlier, _latest = (rung for rung in rungs if rung in uses)
    for spared in reversed(earlier):
        if spared in uses and _techniques_in([spared]).isdisjoint(basics):
            board = blank.copy()
            other_uses = _uses(board, [rung for rung in rungs if rung in uses and rung != spared])
            if is_won(board) and _uses_above(other_uses, spared.tier) <= _uses_above(uses, spared.tier):
                uses = other_uses
    return uses


def techniques_needed(puzzle: Puzzle, solution: str, stages: Stages) -> frozenset[TechniqueId]:
    """Returns techniques that win the board. If none do, a revealed cell is among them."""
    kind = kind_of(puzzle)
    rungs = _learners_ladder(kind, stages)
    blank = board_for(puzzle, puzzle.blank, solution)
    board = blank.copy()
    uses = _uses(board, rungs)
    if not is_won(board):
        return _techniques_in(uses) | {REVEAL}
    # Each further solve of a hard board is slow, and its player knows the easier techniques anyway.
    if not uses or any(rung.tier >= HARD for rung in uses):
        return _techniques_in(uses)
    needed = _techniques_in(_without_detours(blank, uses, rungs, basics=stages[0]))
    # A move can go by another name if other cells are marked first, so the set must also do in the hints' order.
    while True:
        board = blank.limited_to(needed)
        _uses(board, ladder(kind))
        lacking = _techniques_in(_uses(board, rungs)) - needed
        if not lacking:
            return needed
        needed |= lacking
