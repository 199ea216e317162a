"""A short search finds a random solution of a room puzzle that has few clues or none."""

from random import Random

from game.hints.engine.what_if import TO_THE_END
from game.hints.ladder import board_for
from game.rules.grid import CellSet, Grid, cells_in, first_cell
from game.rules.marks import EMPTY, SHADED, UNDECIDED, changed
from game.rules.puzzle import Puzzle


def solution_with(grid: Grid, shaded: CellSet) -> str:
    return changed(EMPTY * grid.size, ((cell, SHADED) for cell in cells_in(shaded)))


def wiped(marks: str, cells: CellSet) -> str:
    return changed(marks, ((cell, UNDECIDED) for cell in cells_in(cells)))


def random_shading(puzzle: Puzzle, marks: str, random: Random) -> str | None:
    """Returns a solution that fits the marks and shades what it can, if the search finds one soon."""
    grid = puzzle.grid
    stack = [board_for(puzzle, marks)]
    for _step in range(grid.size):
        if not stack:
            break
        board = stack.pop()
        board.follow(TO_THE_END)
        if board.broken:
            continue
        if not board.undecided:
            return solution_with(grid, board.marked(SHADED))
        first_open_row, _col = grid.place(first_cell(board.undecided))
        cell = random.choice(list(cells_in(board.undecided & grid.row_masks[first_open_row])))
        for mark in (EMPTY, SHADED):  # The last is tried first.
            branch = board.copy()
            branch.play(1 << cell, mark)
            stack.append(branch)
    return None
