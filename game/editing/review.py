"""What a setter wants to know of a draft, once its solutions are counted."""

from dataclasses import dataclass

from game.editing.clues import Clue, smallest_clash, spare_clues
from game.hints.difficulty import Grade, grade, sweeps
from game.hints.ladder import EXPERT, HARD, STARTER, board_for
from game.hints.wand import explain
from game.rules.grid import bits, first_bit
from game.rules.kinds import kind_of
from game.rules.marks import changed
from game.rules.puzzle import Puzzle
from game.solve.solver import Verdict, spread

_MOST_BOTTLENECKS = 9


@dataclass(frozen=True)
class Clash:
    clues: tuple[Clue, ...]  # None, if the board itself has no solution.


@dataclass(frozen=True)
class Ambiguity:
    open_cells: int  # On which the solutions differ.
    deduced: str  # The marks that a player could work out.


@dataclass(frozen=True)
class Soundness:
    grade: Grade
    techniques: tuple[str, ...]  # Easiest first.
    needs_a_guess: bool
    bottlenecks: tuple[int, ...]  # The cells where only the hardest reasoning helps, in the order of solving.
    spare: tuple[Clue, ...]


Review = Clash | Ambiguity | Soundness


def _deduced(puzzle: Puzzle, solution: str) -> str:
    decided = sum(sweep[1] for sweep in sweeps(board_for(puzzle, puzzle.blank, solution), HARD))
    return changed(puzzle.blank, ((cell, solution[cell]) for cell in bits(decided)))


def _bottlenecks(puzzle: Puzzle, solution: str) -> tuple[int, ...]:
    board = board_for(puzzle, puzzle.blank, solution)
    steps = [(min(sweep[0].tier, EXPERT), first_bit(sweep[1])) for sweep in sweeps(board, EXPERT + 1)]
    hardest = max((tier for tier, _ in steps), default=STARTER)
    return tuple(cell for tier, cell in steps if tier == hardest > STARTER)[:_MOST_BOTTLENECKS]


def review(puzzle: Puzzle, verdict: Verdict) -> Review:
    if (solution := verdict.solution) is None:
        return Clash(tuple(smallest_clash(puzzle)))
    if verdict.solutions != 1:
        return Ambiguity(spread(puzzle).open_cells, _deduced(puzzle, solution))
    used = {hint.technique for hint in explain(puzzle, verdict)}
    return Soundness(
        grade(puzzle, solution), tuple(name for name in kind_of(puzzle).techniques if name in used), "reveal" in used,
        _bottlenecks(puzzle, solution), tuple(spare_clues(puzzle)),
    )  # fmt: skip
