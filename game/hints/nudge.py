"""The free nudge shows where the next step lies, but not what it is."""

from collections.abc import Collection
from contextlib import suppress

from game.deadline import OutOfTimeError, time_limit
from game.hints.engine.technique import BEYOND_EXPERT
from game.hints.wand import HINT_SECONDS, marks_empties, reasoned_choice, with_cached_layout
from game.rules.grid import Cell, CellSet, Grid, cells_in
from game.rules.judge import broken_rules, is_won
from game.rules.marks import UNDECIDED, cells_with, differences
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY
from game.solve.solver import Verdict

_SMALLEST_SIDE = 3


def _widened(start: int, length: int, position: int, board_length: int) -> tuple[int, int]:
    """Returns the start and length of a box's side. It is not centred on the cell, which would give that away."""
    added = max(0, _SMALLEST_SIDE - length)
    added_before = position % (added + 1)
    last_start = board_length - length - added
    return max(0, min(start - added_before, last_start)), length + added


def _area_round(grid: Grid, cell: Cell, evidence: CellSet) -> CellSet:
    """Returns a box that holds the cell and the evidence within two steps of it."""
    row, col = grid.place(cell)
    near_evidence = evidence & grid.box(row - 2, col - 2, 5, 5)
    top, left, height, width = grid.bounds(1 << cell | near_evidence)
    top, height = _widened(top, height, row, grid.rows)
    left, width = _widened(left, width, col, grid.cols)
    return grid.box(top, left, height, width)


def nudge_for(
    puzzle: Puzzle,
    marks: str,
    verdict: Verdict,
    near: Cell = 0,
    own_empties: int | None = None,
    taught: Collection[str] = (),
) -> CellSet:
    """Returns the area to look at, which is empty if the board is won or the puzzle has no solution.

    It takes the marks as they stand and never sees the solution, so it cannot tell a wrong mark from a right one.
    """
    puzzle = with_cached_layout(puzzle)
    if verdict.solutions == 0 or is_won(puzzle, marks):
        return 0
    grid = puzzle.grid

    def distance(cell: Cell) -> int:
        return grid.distance(cell, near)

    if faults := [broken.cells for broken in broken_rules(puzzle, marks)]:  # The player can see these anyway.
        nearest = min((cell for fault in faults for cell in cells_in(fault)), key=distance)
        return _area_round(grid, nearest, next(fault for fault in faults if fault >> nearest & 1))
    with suppress(OutOfTimeError), time_limit(HINT_SECONDS):
        top_tier = BEYOND_EXPERT if verdict.solutions == 1 else EASY
        with_empties = marks_empties(puzzle, marks, own_empties)
        if choice := reasoned_choice(puzzle, marks, None, near, with_empties, top_tier, taught):
            asked, _mark = choice.moves[0]
            return _area_round(grid, asked, choice.found.all_used)
    if undecided := cells_with(marks, UNDECIDED):
        return _area_round(grid, min(cells_in(undecided), key=distance), evidence=0)
    return 0


def nudge_at_a_mistake(puzzle: Puzzle, marks: str, solution: str, near: Cell) -> CellSet:
    """Returns the area round the nearest wrong mark, which is empty if there is none."""
    grid = puzzle.grid
    wrong = sorted(differences(marks, solution), key=lambda cell: grid.distance(cell, near))
    return _area_round(grid, wrong[0], evidence=0) if wrong else 0
