"""What a setter wants to know of a draft, once its solutions are counted."""

from dataclasses import dataclass

from game.editing.clues import Clue, smallest_clash, spare_clues
from game.hints.difficulty import grade, sweeps
from game.hints.ladder import board_for
from game.hints.techniques import techniques_of
from game.hints.wand import explain
from game.rules.grid import cells_in
from game.rules.kinds import kind_of
from game.rules.level import Grade
from game.rules.marks import changed
from game.rules.puzzle import Puzzle
from game.rules.tiers import HARD, TIERS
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
    bottlenecks: tuple[int, ...]  # The cells that take its hardest technique, in the order of solving.
    spare: tuple[Clue, ...]


Diagnosis = Clash | Ambiguity | Soundness


def _deduced(puzzle: Puzzle, solution: str) -> str:
    decided = sum(sweep[1] for sweep in sweeps(board_for(puzzle, puzzle.blank, solution), HARD))
    return changed(puzzle.blank, ((cell, solution[cell]) for cell in cells_in(decided)))


def diagnose(puzzle: Puzzle, verdict: Verdict) -> Diagnosis:
    if (solution := verdict.solution) is None:
        return Clash(tuple(smallest_clash(puzzle)))
    if verdict.solutions != 1:
        return Ambiguity(spread(puzzle).open_cells, _deduced(puzzle, solution))
    hints = list(explain(puzzle, verdict))
    found = grade(puzzle, solution)
    used = {hint.technique for hint in hints}
    techniques = tuple(name for name in techniques_of(kind_of(puzzle)) if name in used)
    hardest = () if found.tier == TIERS[0] else (*techniques[-1:], "reveal")
    bottlenecks = tuple(hint.moves[0][0] for hint in hints if hint.technique in hardest and hint.moves)
    return Soundness(found, techniques, "reveal" in used, bottlenecks[:_MOST_BOTTLENECKS], tuple(spare_clues(puzzle)))
