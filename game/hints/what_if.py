"""What if: suppose one mark and follow it to a broken rule."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from game.hints.board import Board
from game.hints.deduction import Deduction, clues_of, needed_steps
from game.rules.grid import bits

TO_THE_END = -1  # As a count of rounds.
_INNER_ROUNDS = 5
# Counted in suppositions, not seconds, so that a board gets the same hint on any machine.
_NESTED_BUDGET = 60_000
_BUDGET_FOR_A_SHORTER_ONE = 4_000

AnyBoard = TypeVar("AnyBoard", bound=Board)


def supposing(board: AnyBoard, supposition: Deduction, rounds: int) -> AnyBoard:
    trial = board.copy()
    trial.fresh, trial.guide = 0, None
    trial.apply(supposition)
    trial.follow(rounds)
    return trial


def refutation(board: Board, trial: Board) -> Deduction | None:
    """What `board` learns from a trial in which a rule broke, with the shortest chain to it."""
    supposition = trial.trail[0]
    denial, proofs = board.denial(supposition), []
    for broken in trial.broken[:4]:
        end = broken.exact()
        steps, uses = needed_steps(trial.trail, end.uses)
        if steps and steps[0] is supposition:
            proofs.append(replace(denial, uses=uses, clues=clues_of([*steps, end]), chain=(*steps, end)))
    return min(proofs, key=lambda proof: (proof.length, proof.uses.bit_count()), default=None)


def refutations(board: Board, cells: Iterable[int], rounds: int) -> Iterator[Deduction]:
    for cell in cells:
        for supposition in board.suppositions(cell):
            trial = supposing(board, supposition, rounds)
            if trial.broken and (found := refutation(board, trial)):
                yield found
                break


def nested_refutations(board: Board) -> Iterator[Deduction]:
    """Suppositions that fail once further what-ifs are tried inside them."""
    grid = board.puzzle.grid
    # Boards are not kept between the two passes: on a giant puzzle they would fill the memory.
    reach = [
        (len(supposing(board, supposition, TO_THE_END).trail), supposition)
        for cell in bits(board.undecided)
        for supposition in board.suppositions(cell)
    ]
    budget = _NESTED_BUDGET
    for _, supposition in sorted(reach, key=lambda pair: -pair[0]):
        trial, learnt = supposing(board, supposition, TO_THE_END), True
        while learnt and not trial.broken and budget > 0:
            touched = 0
            for step in trial.trail:
                touched |= step.cells | step.area
            nearby = grid.around(grid.around(touched)) & trial.undecided
            budget -= 2 * nearby.bit_count()
            inner = sorted(refutations(trial, bits(nearby), _INNER_ROUNDS), key=lambda step: step.length)
            learnt = bool(inner)
            for step in inner:
                if not trial.broken:
                    trial.apply(step)
                    trial.follow(TO_THE_END)
        if trial.broken and (found := refutation(board, trial)):
            yield replace(found, name="nested-what-if")
            budget = min(budget, _BUDGET_FOR_A_SHORTER_ONE)
        if budget <= 0:
            return
