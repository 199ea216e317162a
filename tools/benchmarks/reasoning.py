"""Hints."""

import pickle
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from game.content.packs import levels
from game.hints.wand import hint_for
from game.rules.kinds import KINDS
from game.rules.marks import changed
from game.rules.puzzle import Puzzle
from game.solve.solver import Verdict
from tools.benchmarks.figures import FRAME, Row, ms, percentile
from tools.published import LARGEST_ORDINARY, Published


def hint_times(puzzle: Puzzle, solution: str) -> Iterator[float]:
    """Each hint up to the win, on a puzzle that has just arrived in the worker."""
    marks = puzzle.blank
    near = 0
    sent = pickle.dumps(puzzle)
    while True:
        start = perf_counter()
        hint = hint_for(pickle.loads(sent), marks, Verdict(1, solution), near, len(marks))
        if hint is None:
            return
        yield perf_counter() - start
        marks = changed(marks, hint.moves)
        near = hint.moves[0][0]


def hints(puzzles: list[Published]) -> Iterator[Row]:
    solved = [(entry.puzzle, entry.picture("solution")) for kind in KINDS for entry in levels(kind)[::10]]
    solved += [(each.puzzle, each.solution) for each in puzzles if len(each.solution) <= LARGEST_ORDINARY]
    times = [seconds for puzzle, solution in solved for seconds in hint_times(puzzle, solution)]
    middle = median(times)
    slow = percentile(times, 0.99)
    yield Row(
        f"A hint, over {len(times):,} steps",
        f"median {ms(middle)}, 99th percentile {ms(slow)}, longest {max(times):.0f} s",
        f"a frame: {ms(FRAME)}", "1 frame; 10 frames", middle <= FRAME and slow <= 10 * FRAME,
    )  # fmt: skip
