"""The small boards that teach, as games that are not saved."""

from functools import partial

from game.content.packs import Entry
from game.modes.practice import PracticeMode
from game.play.game import Game
from game.rules.grid import cells_in
from game.rules.kinds import kind_of
from game.rules.level import Grade, Level
from game.rules.marks import EMPTY, UNDECIDED, Change, cells_with, changed
from game.rules.tiers import TIERS


def nearly_solved(entry: Entry) -> tuple[str, Change]:
    """Returns the solved board without the piece nearest to its middle, and the move that puts it back."""
    puzzle = entry.puzzle
    solution = entry.picture("solution")
    grid = puzzle.grid
    from_the_middle = partial(grid.distance, grid.rows // 2 * grid.cols + grid.cols // 2)
    gap = min(cells_in(cells_with(solution, kind_of(puzzle).pieces) & ~puzzle.blocks), key=from_the_middle)
    return changed(solution.replace(EMPTY, UNDECIDED), [(gap, UNDECIDED)]), (gap, solution[gap])


def teaching_board(entry: Entry, marks: str = "") -> tuple[Game, Level]:
    level = Level(entry.puzzle, entry.picture("solution"), Grade(TIERS[0], 0))
    return Game(entry.puzzle, PracticeMode(), start=marks or entry.picture("marks")), level
