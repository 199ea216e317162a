"""Picks the one deduction to offer."""

from dataclasses import replace

from game.hints.board import Board
from game.hints.deduction import Deduction, clues_of, needed_steps
from game.hints.ladder import EASY, EXPERT, HARD, MEDIUM, Rung, findings, ladder
from game.hints.techniques import TECHNIQUES
from game.rules.grid import bits
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY

SHORT_CHAIN, FEW_CELLS = 6, 12
_COMPARED = 80
_TOP_TIERS = {"what-if": EXPERT, "what-if-triangle": EXPERT, "nested-what-if": EXPERT + 1}
_AT_A_GLANCE = ("neighbours", "star-space")


def distance(board: Board, cells: int, near: int) -> int:
    return min(board.puzzle.grid.distance(cell, near) for cell in bits(cells))


def _is_long(found: Deduction) -> bool:
    return found.length > SHORT_CHAIN or (found.uses | found.clues).bit_count() > FEW_CELLS


def _nearest(board: Board, found: list[Deduction], near: int) -> list[Deduction]:
    return [each.exact() for each in sorted(found, key=lambda each: distance(board, each.cells, near))[:_COMPARED]]


def _simplest(candidates: list[Deduction]) -> Deduction:
    """Of equally simple ones the first, which is the nearest."""
    return min(candidates, key=lambda each: (_is_long(each), each.length, TECHNIQUES[each.name].rank))


def _rungs(board: Board, top_tier: int) -> list[Rung]:
    return [rung for rung in ladder(kind_of(board.puzzle)) if rung.tier <= top_tier]


def easiest(board: Board, near: int, top_tier: int = EXPERT + 1) -> Deduction | None:
    board.fresh = board.puzzle.grid.everything
    best: list[Deduction] = []
    for rung in _rungs(board, top_tier):
        if best and rung.tier > EXPERT:
            break
        if found := findings(board, rung):
            best = [_simplest(best + _nearest(board, found, near))]
            # A long reason of several steps is no easier than a short one from a higher rung.
            if rung.tier < MEDIUM or not _is_long(best[0]):
                break
    return best[0] if best else None


def easiest_by(board: Board, technique: str) -> Deduction | None:
    for rung in _rungs(board, _TOP_TIERS.get(technique, HARD)):
        board.fresh = board.puzzle.grid.everything
        if found := [each for each in _nearest(board, findings(board, rung), 0) if each.name == technique]:
            return _simplest(found)
    return None


def _with_prelude(found: Deduction, unmarked: list[Deduction]) -> tuple[Deduction, list[Deduction]]:
    """A deduction made on a board with extra empties, and the steps that show the ones that it needs."""
    steps, uses = needed_steps(unmarked, found.uses)
    glances = [step for step in steps if step.name in _AT_A_GLANCE]
    if len(glances) > 1:
        cells = sources = 0
        for step in glances:
            cells, sources = cells | step.cells, sources | step.uses
        steps = [
            replace(glances[0], cells=cells, uses=sources),
            *(step for step in steps if step not in glances),
        ]
    return replace(found, uses=uses, clues=found.clues | clues_of(steps)), steps


def towards_a_piece(board: Board, near: int, top_tier: int) -> tuple[Deduction, list[Deduction]] | None:
    """For a player who marks no empties: the easiest move beyond the obvious ones, and those that it needs."""
    board, rungs, at = board.copy(), _rungs(board, EASY), 0
    unmarked: list[Deduction] = []
    while at < len(rungs):
        board.fresh = board.puzzle.grid.everything
        found = findings(board, rungs[at])
        if pieces := _nearest(board, [each for each in found if each.mark != EMPTY], near):
            options = [_with_prelude(each, unmarked) for each in pieces]
            return min(options, key=lambda pair: (len(pair[1]) + pair[0].length, TECHNIQUES[pair[0].name].rank))
        obvious = [each for each in map(Deduction.exact, found) if not each.chain]
        for step in sorted(obvious, key=lambda each: TECHNIQUES[each.name].rank):
            if cells := step.cells & board.undecided:
                unmarked.append(replace(step, cells=cells, gives=cells))
                board.play(cells, EMPTY)
        at = 0 if obvious else at + 1
    harder = easiest(board, near, top_tier)
    return _with_prelude(harder, unmarked) if harder else None
