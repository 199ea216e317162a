"""How long hints take."""

import pickle
from collections.abc import Callable, Iterator
from statistics import median
from time import perf_counter, process_time

from game.content.packs import levels
from game.hints.move_verdicts import review
from game.hints.wand import explain, hint_for
from game.rules.kinds import KINDS
from game.rules.marks import Change, changed
from game.rules.puzzle import Puzzle
from game.solve.solver import Verdict
from tools.benchmarks.figures import FRAME, Row, ms, percentile
from tools.published import LARGEST_ORDINARY, Published

_REVIEW_SECONDS = {(10, 10): 1, (24, 14): 5}
_REVIEWED_OF_A_SIZE = 20


def hint_times(puzzle: Puzzle, solution: str, clock: Callable[[], float] = perf_counter) -> Iterator[float]:
    """Times each hint up to the win. The puzzle is unpickled each time, as when it arrives in the worker."""
    marks = puzzle.blank
    near = 0
    sent = pickle.dumps(puzzle)
    while True:
        start = clock()
        hint = hint_for(pickle.loads(sent), marks, Verdict(1, solution), near, len(marks))
        if hint is None:
            return
        yield clock() - start
        marks = changed(marks, hint.moves)
        near, _mark = hint.moves[0]


def hints(puzzles: list[Published]) -> Iterator[Row]:
    solved = [(entry.puzzle, entry.picture("solution")) for kind in KINDS for entry in levels(kind)[::10]]
    solved += [(each.puzzle, each.solution) for each in puzzles if len(each.solution) <= LARGEST_ORDINARY]
    times = [seconds for puzzle, solution in solved for seconds in hint_times(puzzle, solution)]
    middle = median(times)
    slow = percentile(times, 0.99)
    yield Row(
        f"A hint, over {len(times):,} steps",
        f"median {ms(middle)}, 99th percentile {ms(slow)}, longest {max(times):.1f} s",
        f"a frame: {ms(FRAME)}", "1 frame; 10 frames", middle <= FRAME and slow <= 10 * FRAME,
    )  # fmt: skip


def slowest_hint(puzzles: list[Published]) -> Iterator[Row]:
    ordinary = [each for each in puzzles if len(each.solution) <= LARGEST_ORDINARY]
    times = [seconds for each in ordinary for seconds in hint_times(each.puzzle, each.solution, process_time)]
    yield Row(
        what=f"The slowest hint on {len(ordinary)} published puzzles",
        measured=f"{max(times):.1f} s",
        reference=f"all their hints together: {sum(times):.0f} s",
        target="2 s",
        is_met=max(times) <= 2,
    )


def _review_seconds(each: Published, played: list[Change]) -> float:
    start = process_time()
    review(each.puzzle, each.solution, played)
    return process_time() - start


def _by_the_hints(each: Published) -> list[Change]:
    return [move for hint in explain(each.puzzle, Verdict(1, each.solution)) for move in hint.moves]


def reviews(puzzles: list[Published]) -> Iterator[Row]:
    """A solve in reading order is full of leaps, for each of which every technique is tried."""
    for (long_side, short_side), target in _REVIEW_SECONDS.items():
        of_the_size = [each for each in puzzles if len(each.solution) == long_side * short_side]
        sample = of_the_size[:: 1 + len(of_the_size) // _REVIEWED_OF_A_SIZE]
        reasoned = [_review_seconds(each, _by_the_hints(each)) for each in sample]
        guessed = [_review_seconds(each, sorted(_by_the_hints(each))) for each in sample]
        yield Row(
            what=f"Reviewing {len(sample)} solves of {long_side}x{short_side}",
            measured=f"median {median(reasoned):.2f} s, longest {max(reasoned):.2f} s",
            reference=f"marked in reading order: median {median(guessed):.2f} s, longest {max(guessed):.2f} s",
            target=f"{target} s",
            is_met=max(reasoned) <= target,
        )
