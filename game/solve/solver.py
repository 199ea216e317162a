"""The solver counts a puzzle's solutions and finds the one nearest to a player's marks."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from game.deadline import OutOfTimeError, time_limit
from game.rules.grid import Cell, CellSet
from game.rules.kinds import Family, kind_of
from game.rules.marks import UNDECIDED, Change, cells_with, changed, differences
from game.rules.puzzle import Puzzle
from game.solve.program import Encoding
from game.solve.rooms import RoomEncoding
from game.solve.triangles import TriangleEncoding

SOLVE_SECONDS = 10

_ENCODINGS: dict[Family, Callable[[Puzzle], Encoding]] = {
    Family.TRIANGLES: TriangleEncoding,
    Family.ROOMS: RoomEncoding,
}


@dataclass(frozen=True)
class Verdict:
    solutions: int | None  # 0, 1, 2 for several, or None when the time ran out.
    solution: str | None = None
    other: str | None = None  # A second one.


class Spread(NamedTuple):
    open_cells: CellSet  # The solutions differ on these.
    samples: list[str]  # Enough solutions to show that.


def encode(puzzle: Puzzle) -> Encoding:
    return _ENCODINGS[kind_of(puzzle).family](puzzle)


def solutions(puzzle: Puzzle) -> Iterator[str]:
    """Yields every solution, however long that takes."""
    encoding = encode(puzzle)
    while (solution := encoding.solve()) is not None:
        yield solution
        encoding.exclude(solution)


def has_several_solutions(puzzle: Puzzle) -> bool:
    """This has no limit in seconds, under which the answer would depend on the machine."""
    return len(list(islice(solutions(puzzle), 2))) == 2


def solve(puzzle: Puzzle) -> Verdict:
    found = solutions(puzzle)
    first = None
    with suppress(OutOfTimeError), time_limit(SOLVE_SECONDS):
        first = next(found, None)
        if first is None:
            return Verdict(0)
        other = next(found, None)
        return Verdict(1 if other is None else 2, first, other)
    return Verdict(None, first)


def spread(puzzle: Puzzle) -> Spread:
    """Finds the cells on which the solutions differ, however long that takes."""
    encoding = encode(puzzle)
    agreed = encoding.solve()
    if agreed is None:
        return Spread(0, [])
    samples = [agreed]
    encoding.exclude(agreed)
    while (solution := encoding.solve()) is not None:
        samples.append(solution)
        agreed = changed(agreed, ((cell, UNDECIDED) for cell in differences(agreed, solution)))
        encoding.exclude(agreed)
    return Spread(cells_with(agreed, UNDECIDED), samples)


def nearest_solution(puzzle: Puzzle, verdict: Verdict, marks: str) -> str | None:
    """Returns the solution that keeps the most marks, or None if there is none or the time ran out."""
    if verdict.solution is None or verdict.solutions == 1 or not differences(marks, verdict.solution):
        return verdict.solution
    with suppress(OutOfTimeError), time_limit(SOLVE_SECONDS):
        encoding = encode(puzzle)
        kept = encoding.literals(marks)
        if fitting := encoding.solve(kept):
            return fitting
        encoding.program.prefer(kept)
        return encoding.solve()
    return None


def wrong_marks(puzzle: Puzzle, verdict: Verdict, marks: str) -> list[Cell]:
    solution = nearest_solution(puzzle, verdict, marks)
    return differences(marks, solution) if solution else []


def is_forced(puzzle: Puzzle, marks: str, move: Change) -> bool:
    """Tells whether all solutions that fit the marks have this move. It raises if the time runs out."""
    with time_limit(SOLVE_SECONDS):
        encoding = encode(puzzle)
        return encoding.solve([*encoding.literals(marks), -encoding.literal(*move)]) is None


def forced_cell(puzzle: Puzzle, marks: str, solution: str) -> Cell | None:
    """Returns an undecided cell on which all solutions that fit the marks agree, if one is found in time."""
    suspects = [cell for cell, mark in enumerate(marks) if mark == UNDECIDED]
    with suppress(OutOfTimeError), time_limit(SOLVE_SECONDS):
        encoding = encode(puzzle)
        kept = encoding.literals(marks)
        while suspects:
            other = encoding.solve([*kept, -encoding.literal(suspects[0], solution[suspects[0]])])
            if other is None:
                return suspects[0]
            suspects = [cell for cell in suspects if other[cell] == solution[cell]]
    return None
