"""How the cost of solving, hints and drawing grows from about 100 cells to about 1,000."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from statistics import median

from game.solve.solver import solve
from game.ui.board.picture import thumbnail
from game.ui.graphics.theme import THEMES
from tools.benchmarks.figures import Row, ms, timed
from tools.benchmarks.reasoning import hint_times
from tools.published import Published

_COSTS: dict[str, Callable[[Published], float]] = {
    "solving": lambda each: timed(partial(solve, each.puzzle)),
    "a hint": lambda each: median(islice(hint_times(each.puzzle, each.solution), 60)),
    "drawing anew": lambda each: timed(partial(thumbnail, each.puzzle, each.solution, (600, 600), THEMES["light"])),
}
_SLACK = 1.5


def _three_nearest(puzzles: list[Published], cells: int) -> list[Published]:
    return sorted(puzzles, key=lambda each: abs(len(each.solution) - cells))[:3]


def growth(puzzles: list[Published]) -> Iterator[Row]:
    for kind in ("shakashaka", "heyawake"):
        of_kind = [each for each in puzzles if each.record["kind"] == kind]
        small = _three_nearest(of_kind, 100)
        large = _three_nearest(of_kind, 1000)
        few = median(len(each.solution) for each in small)
        many = median(len(each.solution) for each in large)
        most = int(_SLACK * many / few)
        for name, cost in _COSTS.items():
            before = median(map(cost, small))
            after = median(map(cost, large))
            yield Row(
                f"Growth of {name}, {kind.capitalize()}", f"{ms(after)} at {many} cells: {after / before:.1f} times",
                f"{ms(before)} at {few} cells", f"{most} times", after / before <= most,
            )  # fmt: skip
