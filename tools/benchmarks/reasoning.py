"""How long hints and reviews take."""

import pickle
from collections.abc import Iterator
from functools import partial
from statistics import median
from time import process_time

from game.hints.move_verdicts import review
from game.hints.wand import explain, hint_for
from game.rules.marks import changed
from game.rules.puzzle import Puzzle
from game.solve.solver import Verdict, solve
from tools.benchmarks.figures import FRAME, Row, ms, percentile, timed
from tools.published import LARGEST_ORDINARY, Published

_REVIEWED = 20
_WIDE = 24 * 14


def _hint_times(puzzle: Puzzle, solution: str) -> Iterator[float]:
    """Times each hint up to the win. The puzzle is unpickled each time, as when it arrives in the worker."""
    marks = puzzle.blank
    near = 0
    sent = pickle.dumps(puzzle)
    while True:
        start = process_time()
        hint = hint_for(pickle.loads(sent), marks, Verdict(1, solution), near, len(marks))
        if hint is None:
            return
        yield process_time() - start
        marks = changed(marks, hint.moves)
        near, _mark = hint.moves[0]


def hints(puzzles: list[Published]) -> Iterator[Row]:
    sample = [each for each in puzzles if len(each.solution) <= LARGEST_ORDINARY][::4]
    times = [seconds for each in sample for seconds in _hint_times(each.puzzle, each.solution)]
    proofs = [timed(partial(solve, each.puzzle)) for each in sample]
    slow = percentile(times, 0.99)
    yield Row(
        what="A hint",
        measured=f"median {ms(median(times))}, 99th percentile {ms(slow)}",
        reference=f"solving: median {ms(median(proofs))}",
        target="1 frame; 10",
        is_met=median(times) <= FRAME and slow <= 10 * FRAME,
    )


def reviews(puzzles: list[Published]) -> Iterator[Row]:
    """The solves follow the hints."""
    wide = [each for each in puzzles if len(each.solution) == _WIDE]
    explained = []
    reviewed = []
    for each in wide[:: 1 + len(wide) // _REVIEWED]:
        start = process_time()
        played = [move for hint in explain(each.puzzle, Verdict(1, each.solution)) for move in hint.moves]
        middle = process_time()
        review(each.puzzle, each.solution, played)
        explained.append(middle - start)
        reviewed.append(process_time() - middle)
    yield Row(
        what="Reviewing a 24x14",
        measured=f"slowest {max(reviewed):.2f} s",
        reference=f"all its hints: {max(explained):.2f} s",
        target="5 s",
        is_met=max(reviewed) <= 5,
    )
