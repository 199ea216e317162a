"""One-move puzzles, from the player's own drills or from shipped boards."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.content.curriculum import curriculum
from game.content.packs import Entry, examples
from game.hints.difficulty import sweeps
from game.hints.engine.technique import BEYOND_EXPERT
from game.hints.hint import Hint
from game.hints.ladder import board_for
from game.hints.wand import hint_by
from game.progression.drills import Drill
from game.review.moments import reasons_for
from game.rules.grid import Cell, has_cell
from game.rules.level import Grade, Level
from game.rules.marks import UNDECIDED, differences
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIERS
from game.rules.turning import Turning
from game.solve.solver import solve


class Question(NamedTuple):
    level: Level
    marks: str
    cell: Cell
    reasons: list[Hint]  # The last decides the cell.

    @property
    def answer(self) -> str:
        return self.level.solution[self.cell]

    @property
    def technique(self) -> str:
        return self.reasons[-1].technique


def _turned_level(puzzle: Puzzle, solution: str, turning: Turning) -> Level:
    return Level(turning.puzzle(puzzle), turning.marks(puzzle.grid, solution), Grade(TIERS[0], 0))


def question_of(drill: Drill, puzzle: Puzzle | None, turning: Turning) -> Question | None:
    """There is none if the drill does not fit the puzzle, as a save can be lost or changed by hand."""
    if puzzle is None:
        return None
    solution = solve(puzzle).solution
    grid = puzzle.grid
    if not solution or len(drill.marks) != grid.size or drill.marks[drill.cell : drill.cell + 1] != UNDECIDED:
        return None
    if differences(drill.marks, solution) or has_cell(puzzle.blocks, drill.cell):
        return None
    level = _turned_level(puzzle, solution, turning)
    marks = turning.marks(grid, drill.marks)
    cell = turning.cell(grid, drill.cell)
    return Question(level, marks, cell, reasons_for(level.puzzle, marks, level.solution, cell))


def _question_on(technique: str, entry: Entry, turning: Turning) -> Question | None:
    """Solves the board by the other techniques, and asks for this one's move as late as there is one."""
    puzzle = entry.puzzle
    level = _turned_level(puzzle, entry.picture("solution"), turning)
    earlier = takewhile(lambda each: each != technique, curriculum(puzzle.kind))
    first = turning.marks(puzzle.grid, entry.picture("marks") or puzzle.blank)
    board = board_for(level.puzzle, first, level.solution).limited_to({*earlier, *entry.needs} - {technique})
    positions = [first]
    for _sweep in sweeps(board, BEYOND_EXPERT):
        marks = (UNDECIDED if has_cell(board.undecided, cell) else mark for cell, mark in enumerate(level.solution))
        positions.append("".join(marks))
    for position in reversed(positions):
        if hint := hint_by(technique, level.puzzle, position, level.solution):
            cell, _mark = hint.moves[0]
            return Question(level, position, cell, [hint])
    return None


def question_on(technique: str, entry: Entry, turning: Turning) -> Question | None:
    """If other techniques take every such move on the board, the help book's example stands in."""
    boards = (entry, *examples(entry.kind, technique))
    return next(filter(None, (_question_on(technique, board, turning) for board in boards)), None)


def all_questions(makers: Sequence[Callable[[], Question | None]]) -> list[Question | None]:
    """A round is one job for a worker."""
    return [make() for make in makers]
