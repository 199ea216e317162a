"""What a setter wants to know of a draft, once its solutions are counted."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from game.hints.difficulty import grade, sweeps
from game.hints.hint import Hint
from game.hints.ladder import board_for
from game.hints.techniques import techniques_of
from game.hints.wand import explain
from game.rules.grid import Cell, CellSet, cells_in, union
from game.rules.kinds import kind_of
from game.rules.level import Grade
from game.rules.marks import changed
from game.rules.puzzle import Puzzle
from game.rules.tiers import HARD, STARTER, TIERS
from game.solve.solver import Verdict, spread
from game.workshop.editing.clues import Clue, smallest_clash, spare_clues

_MOST_BOTTLENECKS = 9


@dataclass(frozen=True)
class Clash:
    clues: tuple[Clue, ...]  # It is empty if the board itself has no solution.


@dataclass(frozen=True)
class Ambiguity:
    open_cells: CellSet  # On which the solutions differ.
    deduced: str  # The marks that a player could work out.


class Bottleneck(NamedTuple):
    cell: Cell
    marks: str  # What a solver has found by then.


@dataclass(frozen=True)
class Soundness:
    grade: Grade
    techniques: tuple[str, ...]  # Easiest first.
    needs_a_guess: bool
    bottlenecks: tuple[Bottleneck, ...]  # The cells that take its hardest technique, in the order of solving.
    spare: tuple[Clue, ...]


Diagnosis = Clash | Ambiguity | Soundness


def _deduced(puzzle: Puzzle, solution: str) -> str:
    board = board_for(puzzle, puzzle.blank, solution)
    decided = union(sweep.decided for sweep in sweeps(board, HARD))
    return changed(puzzle.blank, ((cell, solution[cell]) for cell in cells_in(decided)))


def _bottlenecks(puzzle: Puzzle, hints: list[Hint], techniques: Collection[str]) -> Iterator[Bottleneck]:
    marks = puzzle.blank
    for hint in hints:
        if hint.technique in techniques and hint.moves:
            cell, _mark = hint.moves[0]
            yield Bottleneck(cell, marks)
        marks = changed(marks, hint.moves)


def _soundness(puzzle: Puzzle, verdict: Verdict) -> Soundness:
    hints = list(explain(puzzle, verdict))
    found = grade(puzzle, verdict.solution)
    used = {hint.technique for hint in hints}
    techniques = tuple(name for name in techniques_of(kind_of(puzzle)) if name in used)
    hardest = () if found.tier == TIERS[STARTER] else (*techniques[-1:], "reveal")
    bottlenecks = tuple(islice(_bottlenecks(puzzle, hints, hardest), _MOST_BOTTLENECKS))
    return Soundness(found, techniques, "reveal" in used, bottlenecks, tuple(spare_clues(puzzle)))


def diagnose(puzzle: Puzzle, verdict: Verdict) -> Diagnosis:
    if verdict.solution is None:
        return Clash(tuple(smallest_clash(puzzle)))
    if verdict.solutions != 1:
        return Ambiguity(spread(puzzle).open_cells, _deduced(puzzle, verdict.solution))
    return _soundness(puzzle, verdict)
