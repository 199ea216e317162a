"""Settles a transcript on one puzzle, and says where that is in doubt.

A right reading almost always has exactly one solution. That chooses among the readings that the image leaves open;
it never adds what the image does not show.
"""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.deadline import time_limit
from game.rules.grid import CellSet, cell_set
from game.rules.kinds import kind_of
from game.rules.marks import differences
from game.rules.puzzle import Puzzle
from game.solve.solver import Verdict, solve
from game.workshop.photos.transcripts import CLOSE, RULED_OUT, Transcript, Unknown

_MOST_READINGS = 200
_MOST_SOLVED = 24
_UNFIT = Verdict(0)  # For a reading that is not worth solving.
_FIRST_SECONDS = 4
_RIVALS_SECONDS = 2
_MOST_SUSPECTS = 3


@dataclass(frozen=True)
class Settled:
    puzzle: Puzzle
    doubtful: CellSet
    solutions: int | None  # As in `Verdict`.
    solution: str | None = None  # If it has just one, and a place for every number that was seen.


@dataclass(frozen=True)
class _Attempt:
    cost: float
    changes: dict[int, int]  # For each unknown that does not take its best option, the option that it takes.
    puzzle: Puzzle
    homeless: CellSet
    verdict: Verdict

    @property
    def is_sound(self) -> bool:
        return self.verdict.solutions == 1 and not self.homeless


def _cheapest_changes(unknowns: Sequence[Unknown]) -> Iterator[tuple[float, dict[int, int]]]:
    """Every way to depart from the best options, the cheapest first."""
    steps = sorted(
        (cost, at, option)
        for at, unknown in enumerate(unknowns)
        for option, (_, cost) in enumerate(unknown.options)
        if option
    )
    queue: list[tuple[float, tuple[int, ...]]] = [(steps[0][0], (0,))] if steps else []
    while queue:
        cost, taken = heapq.heappop(queue)
        changes = {steps[step][1]: steps[step][2] for step in taken}
        if len(changes) == len(taken):
            yield cost, changes
        if (following := taken[-1] + 1) < len(steps):
            heapq.heappush(queue, (cost + steps[following][0], (*taken, following)))
            heapq.heappush(queue, (cost + steps[following][0] - steps[taken[-1]][0], (*taken[:-1], following)))


def _attempt(transcript: Transcript, cost: float, changes: dict[int, int], may_have_walls: bool) -> _Attempt:
    """A rival that cannot be sound is not solved."""
    values = [unknown.options[changes.get(at, 0)][0] for at, unknown in enumerate(transcript.unknowns)]
    puzzle, homeless = transcript.build(values)
    if (homeless and changes) or (puzzle.walls and not may_have_walls):
        return _Attempt(cost, changes, puzzle, homeless, _UNFIT)
    verdict = solve(puzzle)
    # No image shows which line rule a Heyawacky has.
    for line_rule in kind_of(puzzle).line_rules[1:] if verdict.solutions == 0 and not puzzle.walls else ():
        other = replace(puzzle, line_rule=line_rule)
        if (other_verdict := solve(other)).solutions == 1:
            return _Attempt(cost, changes, other, homeless, other_verdict)
    return _Attempt(cost, changes, puzzle, homeless, verdict)


def _cells_of(unknowns: Sequence[Unknown]) -> CellSet:
    return cell_set(cell for unknown in unknowns for cell in unknown.cells)


def _suspects(transcript: Transcript, first: _Attempt) -> CellSet:
    """Where to look when a reading that seems clear has no solution, or several."""
    unclear = sorted(
        (unknown for unknown in transcript.unknowns if unknown.margin < RULED_OUT), key=lambda it: it.margin
    )
    if unclear:
        return _cells_of(unclear[:_MOST_SUSPECTS])
    if first.verdict.solution and first.verdict.other:
        return cell_set(differences(first.verdict.solution, first.verdict.other))
    return 0


def settle(transcript: Transcript) -> Settled:
    unknowns = transcript.unknowns
    with time_limit(_FIRST_SECONDS):
        first = _attempt(transcript, 0, {}, may_have_walls=True)
    close = _cells_of([unknown for unknown in unknowns if unknown.margin < CLOSE])
    if first.verdict.solutions is None:  # Without the solver's word, only what is beyond all doubt passes.
        unclear = _cells_of([unknown for unknown in unknowns if unknown.margin < RULED_OUT])
        return Settled(first.puzzle, transcript.strange | first.homeless | unclear, None)
    # Loose ends of borders are rare in print and common in a misreading, so a reading with them must be clear.
    has_clear_walls = bool(first.puzzle.walls) and not close & cell_set(sum(first.puzzle.walls, ()))
    sound = [first] if first.is_sound else []
    untried: CellSet = 0
    with time_limit(_RIVALS_SECONDS):
        solved = 0
        for count, (cost, changes) in enumerate(_cheapest_changes(unknowns)):
            if cost >= (sound[0].cost + CLOSE if sound else RULED_OUT):
                break
            rival = _attempt(transcript, cost, changes, has_clear_walls)
            solved += rival.verdict is not _UNFIT
            if solved > _MOST_SOLVED or count == _MOST_READINGS or rival.verdict.solutions is None:
                untried = close
                break
            if rival.is_sound:
                sound.append(rival)
    if not sound:
        doubtful = transcript.strange | first.homeless | close
        return Settled(first.puzzle, doubtful or _suspects(transcript, first), first.verdict.solutions)
    best = sound[0]
    disputed = {
        at for rival in sound if rival.puzzle != best.puzzle for at, _ in rival.changes.items() ^ best.changes.items()
    }
    if best.cost >= CLOSE:
        disputed |= best.changes.keys()
    doubtful = transcript.strange | untried | _cells_of([unknowns[at] for at in disputed])
    return Settled(best.puzzle, doubtful, 1, best.verdict.solution)


def as_akichiwake(settled: Settled) -> Settled | None:
    """An Akichiwake looks just like a Heyawake, so only the solver can tell."""
    for exact in (False, True) if settled.puzzle.numbers and settled.puzzle.rooms else ():
        puzzle = replace(settled.puzzle, kind="akichiwake", exact=exact)
        with time_limit(_RIVALS_SECONDS):
            verdict = solve(puzzle)
        if verdict.solutions == 1:
            return Settled(puzzle, 0, 1, verdict.solution)
    return None
