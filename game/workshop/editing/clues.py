"""Which of a draft's clues clash, and which it could do without."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from game.deadline import OutOfTimeError, time_limit
from game.rules.grid import Cell
from game.rules.judge import meets_rules
from game.rules.puzzle import Puzzle
from game.solve.program import Program
from game.solve.solver import has_several_solutions, solutions

Clue = tuple[Cell, int | str]  # A cell, and its number or letter.
_PROVING_SECONDS = 3


def clues_of(puzzle: Puzzle) -> list[Clue]:
    return [*puzzle.numbers, *puzzle.letters]


def with_only(puzzle: Puzzle, clues: Collection[Clue]) -> Puzzle:
    return replace(
        puzzle,
        numbers=tuple(clue for clue in puzzle.numbers if clue in clues),
        letters=tuple(clue for clue in puzzle.letters if clue in clues),
    )


def without(puzzle: Puzzle, clue: Clue) -> Puzzle:
    return with_only(puzzle, set(clues_of(puzzle)) - {clue})


def _solution(puzzle: Puzzle, clues: Collection[Clue]) -> str | None:
    return next(solutions(with_only(puzzle, clues)), None)


def _left_out(puzzle: Puzzle, solution: str) -> list[Clue]:
    """Returns the clues that cannot be added to those that this solution meets. Every clash holds one of them."""
    clues = clues_of(puzzle)
    met = {clue for clue in clues if meets_rules(with_only(puzzle, [clue]), solution)}
    for clue in clues:
        if clue not in met and _solution(puzzle, {*met, clue}):
            met.add(clue)
    return [clue for clue in clues if clue not in met]


def _fewest_that_touch(groups: list[list[Clue]], clues: list[Clue]) -> list[Clue]:
    """Returns the fewest clues among which is one of each group."""
    atoms = {clue: atom for atom, clue in enumerate(clues, 1)}
    program = Program(len(clues))
    program.choose(atoms.values())
    program.forbid([-atoms[clue] for clue in group] for group in groups)
    program.prefer(-atom for atom in atoms.values())
    taken = program.solve(list(atoms.values())) or ()
    return [clue for clue, is_taken in zip(clues, taken) if is_taken]


def _any_clash(puzzle: Puzzle) -> list[Clue]:
    """Returns a clash that needs every one of its clues."""
    clues = clues_of(puzzle)
    clash = set(clues)
    for clue in clues:
        if _solution(puzzle, clash - {clue}) is None:
            clash.remove(clue)
    return [clue for clue in clues if clue in clash]


def smallest_clash(puzzle: Puzzle) -> list[Clue]:
    """Of a puzzle without a solution, returns the fewest clues that have none. It is empty if the bare board has none.

    If that takes too long to prove, it is a clash that needs every one of its clues.
    """
    clash = _any_clash(puzzle)
    groups: list[list[Clue]] = []  # Every clash holds a clue of each.
    suspects: list[Clue] = []
    with suppress(OutOfTimeError), time_limit(_PROVING_SECONDS):
        while len(suspects) < len(clash):
            solution = _solution(puzzle, suspects)
            if solution is None:
                return suspects
            groups.append(_left_out(puzzle, solution))
            suspects = _fewest_that_touch(groups, clues_of(puzzle))
    return clash


def spare_clues(puzzle: Puzzle) -> list[Clue]:
    """Of a puzzle with one solution, returns the clues of which any one can go without adding another."""
    return [clue for clue in clues_of(puzzle) if not has_several_solutions(without(puzzle, clue))]
