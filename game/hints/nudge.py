"""The free nudge: where the next step lies, but not what it is."""

from collections.abc import Collection
from contextlib import suppress

from game.deadline import OutOfTimeError, time_limit
from game.hints.wand import EVERY_TIER, HINT_SECONDS, laid_out, marks_empties, reasoned_hint
from game.rules.grid import Grid, cells_in
from game.rules.judge import broken_rules, is_won
from game.rules.marks import UNDECIDED, cells_with
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY
from game.solve.solver import Verdict


def _area_round(grid: Grid, cell: int, evidence: int) -> int:
    """A box that holds the cell and the evidence near it. It is not centred on the cell, which would give it away."""
    row, col = grid.place(cell)
    top, left, height, width = grid.bounds(1 << cell | evidence & grid.box(row - 2, col - 2, 5, 5))
    spare_rows, spare_cols = max(0, 3 - height), max(0, 3 - width)
    top = max(0, min(top - row % (spare_rows + 1), grid.rows - height - spare_rows))
    left = max(0, min(left - col % (spare_cols + 1), grid.cols - width - spare_cols))
    return grid.box(top, left, height + spare_rows, width + spare_cols)


def nudge_for(
    puzzle: Puzzle,
    marks: str,
    verdict: Verdict,
    near: int = 0,
    own_empties: int | None = None,
    taught: Collection[str] = (),
) -> int:
    """The cells of the area to look at; none if the board is won or the puzzle has no solution.

    It takes the marks as they stand and never sees the solution, so it cannot tell a wrong mark from a right one.
    """
    puzzle = laid_out(puzzle)
    if verdict.solutions == 0 or is_won(puzzle, marks):
        return 0
    grid = puzzle.grid
    if broken := broken_rules(puzzle, marks):  # The player can see these anyway.
        cell = min((cell for each in broken for cell in cells_in(each.cells)), key=lambda at: grid.distance(at, near))
        return _area_round(grid, cell, next(each.cells for each in broken if each.cells >> cell & 1))
    with suppress(OutOfTimeError), time_limit(HINT_SECONDS):
        top_tier = EVERY_TIER if verdict.solutions == 1 else EASY
        with_empties = marks_empties(puzzle, marks, own_empties)
        if hint := reasoned_hint(puzzle, marks, None, near, with_empties, top_tier, taught):
            return _area_round(grid, hint.moves[0][0], hint.marks | hint.clues)
    undecided = sorted(cells_in(cells_with(marks, UNDECIDED)), key=lambda cell: grid.distance(cell, near))
    return _area_round(grid, undecided[0], 0) if undecided else 0
