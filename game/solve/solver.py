"""Counts a puzzle's solutions and finds the one nearest to a player's marks."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from game.rules.kinds import Family, kind_of
from game.rules.marks import UNDECIDED, differences
from game.rules.puzzle import Puzzle
from game.solve.encoding import Encoding
from game.solve.formula import TooHardError
from game.solve.rooms import RoomEncoding
from game.solve.triangles import TriangleEncoding

_ENCODINGS: dict[Family, Callable[[Puzzle], Encoding]] = {
    Family.TRIANGLES: TriangleEncoding,
    Family.ROOMS: RoomEncoding,
}


@dataclass(frozen=True)
class Verdict:
    solutions: int | None  # 0, 1, 2 for several, or None when the budget ran out.
    solution: str | None = None


def encode(puzzle: Puzzle) -> Encoding:
    return _ENCODINGS[kind_of(puzzle).family](puzzle)


def solve(puzzle: Puzzle) -> Verdict:
    encoding, solution = encode(puzzle), None
    try:
        solution = encoding.solve()
        if solution is None:
            return Verdict(0)
        encoding.exclude(solution)
        return Verdict(1 if encoding.solve() is None else 2, solution)
    except TooHardError:
        return Verdict(None, solution)


def nearest_solution(puzzle: Puzzle, verdict: Verdict, marks: str) -> str | None:
    """The solution that keeps the most marks; None if there is none, or the budget ran out."""
    best = verdict.solution
    if best is None or verdict.solutions == 1 or not differences(marks, best):
        return best
    encoding = encode(puzzle)
    kept = [encoding.literal(cell, mark) for cell, mark in enumerate(marks) if mark != UNDECIDED]
    try:
        if fitting := encoding.solve(kept):
            return fitting
        # The allowance doubles, as counting to a high number takes many clauses and few marks are wrong.
        allowed, most = 1, len(differences(marks, best))
        while allowed < most:
            dropped = encoding.formula.tally([[-literal] for literal in kept], min(2 * allowed, most))
            for at_least in dropped[allowed:]:
                if nearer := encoding.solve([-at_least]):
                    return nearer
            allowed *= 2
    except TooHardError:
        return None
    return best


def wrong_marks(puzzle: Puzzle, verdict: Verdict, marks: str) -> list[int]:
    solution = nearest_solution(puzzle, verdict, marks)
    return differences(marks, solution) if solution else []


def forced_cell(puzzle: Puzzle, marks: str, solution: str) -> int | None:
    """An undecided cell on which all solutions that fit the marks agree, if the budget finds one."""
    encoding = encode(puzzle)
    kept = [encoding.literal(cell, mark) for cell, mark in enumerate(marks) if mark != UNDECIDED]
    suspects = [cell for cell, mark in enumerate(marks) if mark == UNDECIDED]
    with suppress(TooHardError):
        while suspects:
            other = encoding.solve([*kept, -encoding.literal(suspects[0], solution[suspects[0]])])
            if other is None:
                return suspects[0]
            suspects = [cell for cell in suspects if other[cell] == solution[cell]]
    return None
