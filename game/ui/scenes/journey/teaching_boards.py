"""The small boards that teach, as games that are not saved."""

from functools import partial
from typing import NamedTuple

from game.content.packs import Entry
from game.modes.practice import PracticeMode
from game.play.game import Game
from game.rules.grid import cells_in
from game.rules.judge import broken_rules
from game.rules.kinds import kind_of
from game.rules.level import Grade, Level
from game.rules.marks import EMPTY, UNDECIDED, Change, cells_with, changed
from game.rules.tiers import TIERS


class Trap(NamedTuple):
    """A trap is a board that lacks one piece, with a move that breaks a rule at once and the move that wins."""

    marks: str
    wrong: Change
    right: Change


def trap_on(entry: Entry) -> Trap:
    puzzle = entry.puzzle
    solution = entry.picture("solution")
    grid = puzzle.grid
    pieces = kind_of(puzzle).pieces
    from_the_middle = partial(grid.distance, grid.rows // 2 * grid.cols + grid.cols // 2)
    gap = min(cells_in(cells_with(solution, pieces) & ~puzzle.blocks), key=from_the_middle)
    marks = changed(solution.replace(EMPTY, UNDECIDED), [(gap, UNDECIDED)])
    free = sorted(cells_in(cells_with(marks, UNDECIDED)), key=partial(grid.distance, gap))
    tries = ((cell, mark) for cell in free for mark in pieces)
    wrong = next(move for move in tries if broken_rules(puzzle, changed(marks, [move])))
    return Trap(marks, wrong, right=(gap, solution[gap]))


def teaching_board(entry: Entry, marks: str = "") -> tuple[Game, Level]:
    level = Level(entry.puzzle, entry.picture("solution"), Grade(TIERS[0], 0))
    return Game(entry.puzzle, PracticeMode(), start=marks or entry.picture("marks")), level
