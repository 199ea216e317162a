"""What a picture may show at each place, and how likely each reading of it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from game.rules.grid import Cell, CellSet
from game.rules.puzzle import Puzzle

# A cost is the natural logarithm of how much less likely an option is than the best one.
RULED_OUT = 9.0


@dataclass(frozen=True)
class Choice:
    """One thing to decide: whether a cell is black, whether a side is a border, or what is written in a cell."""

    cells: tuple[Cell, ...]
    options: tuple[tuple[int | None, float], ...]  # Each value with its cost, the best first.

    @property
    def best(self) -> int | None:
        return self.options[0][0]

    @property
    def margin(self) -> float:
        return self.options[1][1] if len(self.options) > 1 else RULED_OUT


def choice_of(cells: tuple[Cell, ...], costs: Mapping[int | None, float]) -> Choice:
    least = min(costs.values())
    ranked = sorted(costs.items(), key=lambda option: option[1])
    return Choice(cells, tuple((value, cost - least) for value, cost in ranked if cost - least < RULED_OUT))


def yes_or_no(cells: tuple[Cell, ...], evidence: float) -> Choice:
    """Evidence above 0 speaks for yes, which is the value 1."""
    return choice_of(cells, {1: -evidence, 0: 0})


@dataclass(frozen=True)
class Transcript:
    """All that was seen on a board, taken as one family of puzzles."""

    choices: Sequence[Choice]
    # From a value for each choice to a puzzle, and the cells whose numbers found no place in it.
    build: Callable[[Sequence[int | None]], tuple[Puzzle, CellSet]]
    strange: CellSet  # These cells hold what no unsolved puzzle has, such as a player's marks.
